/* A value that changes in steps over time. */
#include "testdata/simulation/timetable.h"

struct change {
    int64_t from_us;
    double value;
};

void timetable_set(struct timetable *timetable, int64_t from_us, double value)
{
    timetable->changes.item_size = sizeof(struct change);
    struct change *change = vector_push(&timetable->changes);
    if (change)
        *change = (struct change){from_us, value};
    else
        timetable->out_of_memory = true;
}

void timetable_spell(struct timetable *timetable, int64_t from_us, int64_t until_us, double value)
{
    timetable_set(timetable, from_us, value);
    timetable_set(timetable, until_us, 0);
}

struct stretch timetable_at(const struct timetable *timetable, int64_t time_us)
{
    if (!timetable)
        return (struct stretch){1, NEVER};
    const struct change *changes = timetable->changes.items;
    size_t past = 0;
    size_t future = timetable->changes.count;
    while (past < future) {
        size_t middle = past + (future - past) / 2;
        if (changes[middle].from_us <= time_us)
            past = middle + 1;
        else
            future = middle;
    }
    return (struct stretch){past ? changes[past - 1].value : 0,
                            past < timetable->changes.count ? changes[past].from_us : NEVER};
}
