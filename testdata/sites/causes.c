/* The sizes are those that a site would notice. They owe nothing to the reports' thresholds. */
#include "testdata/sites/causes.h"

#include "testdata/sites/sites.h"

#include <assert.h>

/* One cause, while it is being chosen. */
struct planting {
    struct watched *watched;
    struct random *random;
    struct manager *manager;
    const struct watched_queue *online; /* a queue of that manager, read as it is put to */
    struct planted_cause cause;
};

static struct spell size_cause(struct planting *planting, double size, const char *unit)
{
    planting->cause.spell.value = size;
    planting->cause.unit = unit;
    return planting->cause.spell;
}

/* At the cause's middle. */
static double put_rate(const struct planting *planting)
{
    const struct spell *spell = &planting->cause.spell;
    const struct program *putter = planting->online->putter;
    return putter->per_second *
           program_pace(putter, spell->from_us + (spell->until_us - spell->from_us) / 2).value;
}

static void hang_getter(struct planting *planting)
{
    planting->cause.queue = planting->online->queue;
    program_upset(planting->online->getter, size_cause(planting, 0, "of its speed"));
}

static void end_getter(struct planting *planting)
{
    hang_getter(planting);
    planting->online->getter->ends_when_stopped = true;
}

static void stop_channel(struct planting *planting)
{
    planting->online = &planting->watched->replies;
    end_getter(planting);
}

static void slow_getter(struct planting *planting)
{
    struct program *getter = planting->online->getter;
    planting->cause.queue = planting->online->queue;
    struct spell upset =
        size_cause(planting, random_between(planting->random, 0.3, 0.75), "of the put rate");
    upset.value *= put_rate(planting) / getter->per_second;
    program_upset(getter, upset);
}

/* The backlog is more than the pool holds, or than MAXDEPTH if the queue is shared. */
static void flood_queue(struct planting *planting)
{
    const struct watched_queue *on = planting->online;
    const struct spell *spell = &planting->cause.spell;
    int64_t room = on->queue->structure ? on->queue->maxdepth : planting->manager->pools[1].buffers;
    double backlog = (double)room * random_between(planting->random, 1.2, 2.5);
    double per_second =
        on->getter->per_second + backlog * SECOND_US / (double)(spell->until_us - spell->from_us);
    planting->cause.queue = on->queue;
    program_upset(on->putter,
                  size_cause(planting, per_second / put_rate(planting), "times the usual puts"));
}

/* Someone lowers MAXDEPTH to what the queue will hold when the cause starts. */
static void lower_maxdepth(struct planting *planting)
{
    const struct watched_queue *on = &planting->watched->postings;
    int64_t day_us = planting->watched->site->recent_us;
    double messages = 0;
    for (int64_t at_us = day_us - HOUR_US; at_us < planting->cause.spell.from_us;
         at_us += MINUTE_US)
        messages += 60 * on->putter->per_second * program_pace(on->putter, at_us).value;
    on->queue->maxdepth = (int64_t)messages;
    on->queue->maxdepth_from_us = day_us;
    on->putter->steps[0].retries = (int)random_below(planting->random, 3);
    planting->cause.spell.until_us = program_pace(on->getter, day_us + 12 * HOUR_US).until_us;
    planting->cause.queue = on->queue;
    size_cause(planting, (double)on->queue->maxdepth, "as MAXDEPTH");
}

static void slow_log(struct planting *planting)
{
    planting->manager->slow_log =
        size_cause(planting, random_skewed(planting->random, 5, 60), "times the log's write time");
}

static void contend_latch(struct planting *planting)
{
    static const int classes[] = {11, 16, 19, 21, 24, 31};
    planting->manager->contended_latch = RANDOM_ITEM(planting->random, classes);
    planting->manager->contention =
        size_cause(planting, random_skewed(planting->random, 4000, 20000), "us a call");
}

static void slow_page_set(struct planting *planting)
{
    struct manager *manager = planting->manager;
    manager->slow_disk =
        size_cause(planting, random_skewed(planting->random, 25, 100), "times the read time");
    manager->pool_misses = manager->slow_disk;
    manager->pool_misses.value = random_between(planting->random, 0.7, 1);
}

/* A partner sends to a queue that does not exist. */
static void misaddress(struct planting *planting)
{
    struct site *site = planting->watched->site;
    struct spell spell =
        size_cause(planting, random_skewed(planting->random, 0.02, 2), "messages a second");
    struct timetable *sending = site_add_timetable(site);
    timetable_spell(sending, spell.from_us, spell.until_us, 1);
    planting->cause.queue = planting->watched->dead_letters;
    site_add_program(site, &(struct program){.manager = planting->manager,
                                             .connection = CONNECTION_CHANNEL,
                                             .channel = "DEPOT.TO.MQW1",
                                             .channel_type = CHANNEL_RECEIVER,
                                             .life = TASK_PER_SPELL,
                                             .per_second = spell.value,
                                             .timetable = sending,
                                             .steps = {PUT(planting->watched->dead_letters)}});
}

static void take_buffers(struct planting *planting)
{
    planting->manager->pools[0].taken =
        size_cause(planting, random_between(planting->random, 0.82, 0.89), "of pool 0");
    planting->cause.resource = "pool 0";
}

static const struct {
    const char *name;
    const char *kind;
    void (*plant)(struct planting *);
    bool on_first_manager;
} varieties[CAUSE_VARIETIES] = {
    {"getter-hangs", "getter-stopped", hang_getter, false},
    {"getter-ends", "getter-stopped", end_getter, false},
    {"channel-stops", "getter-stopped", stop_channel, true},
    {"getter-slows", "getter-behind", slow_getter, false},
    {"flood", "burst", flood_queue, false},
    {"maxdepth-lowered", "queue-full", lower_maxdepth, true},
    {"slow-log", "slow-calls", slow_log, false},
    {"latch", "slow-calls", contend_latch, false},
    {"slow-page-set", "slow-calls", slow_page_set, true},
    {"misaddressed", "dead-letters", misaddress, true},
    {"buffers-taken", "unexplained", take_buffers, false},
};

const char *cause_variety_name(size_t variety)
{
    return varieties[variety].name;
}

/* Within office hours, and long enough for the site's accounting to see. */
static struct spell choose_time(struct watched *watched)
{
    int64_t length_us = watched->shortest_seen_us + random_below(&watched->random, 60) * MINUTE_US;
    int64_t from_us =
        watched->site->recent_us + 9 * HOUR_US +
        random_below(&watched->random, (8 * HOUR_US - length_us) / SECOND_US) * SECOND_US;
    return (struct spell){.from_us = from_us, .until_us = from_us + length_us};
}

void plant_cause(struct watched *watched, size_t variety)
{
    struct site *site = watched->site;
    assert(site->cause_count < CAUSE_LIMIT);
    bool on_first = site->cause_count ? site->causes[0].manager != site->managers
                                      : varieties[variety].on_first_manager ||
                                            random_chance(&watched->random, 0.5);
    if (varieties[variety].on_first_manager && !on_first)
        return;
    struct planting planting = {.watched = watched,
                                .random = &watched->random,
                                .manager = &site->managers[on_first ? 0 : 1],
                                .online = on_first ? &watched->requests : &watched->feed};
    planting.cause = (struct planted_cause){.kind = varieties[variety].kind,
                                            .variety = varieties[variety].name,
                                            .manager = planting.manager,
                                            .spell = choose_time(watched)};
    varieties[variety].plant(&planting);
    site->causes[site->cause_count++] = planting.cause;
}
