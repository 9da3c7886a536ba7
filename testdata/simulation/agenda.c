/* A binary heap of alarms that knows where each one is. */
#include "testdata/simulation/agenda.h"

#include "testdata/simulation/timetable.h"

static bool earlier(struct alarm a, struct alarm b)
{
    return a.time_us < b.time_us || (a.time_us == b.time_us && a.actor < b.actor);
}

static void place_alarm(struct agenda *agenda, size_t place, struct alarm alarm)
{
    agenda->heap[place] = alarm;
    agenda->place[alarm.actor] = place;
}

void agenda_start(struct agenda *agenda, size_t count)
{
    agenda->count = count;
    for (size_t actor = 0; actor < count; actor++)
        place_alarm(agenda, actor, (struct alarm){NEVER, actor});
}

void agenda_set(struct agenda *agenda, size_t actor, int64_t time_us)
{
    struct alarm alarm = {time_us, actor};
    size_t place = agenda->place[actor];
    while (place > 0 && earlier(alarm, agenda->heap[(place - 1) / 2])) {
        place_alarm(agenda, place, agenda->heap[(place - 1) / 2]);
        place = (place - 1) / 2;
    }
    for (size_t child = 2 * place + 1; child < agenda->count; child = 2 * place + 1) {
        if (child + 1 < agenda->count && earlier(agenda->heap[child + 1], agenda->heap[child]))
            child++;
        if (!earlier(agenda->heap[child], alarm))
            break;
        place_alarm(agenda, place, agenda->heap[child]);
        place = child;
    }
    place_alarm(agenda, place, alarm);
}
