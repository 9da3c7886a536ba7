#include "smfread/store/timed_tables.h"

const struct timed_table timed_tables[] = {
    {"queue_minute_v1", "minute_us", PRUNE_MINUTES, .by_queue = true, .sums = true},
    {"packed_queue_minutes", "hour_us", PRUNE_MINUTES, .by_queue = true, .sums = true},
    {"packed_task_minutes", "hour_us", PRUNE_MINUTES, .sums = true},
    {"queue_hour", "hour_us", PRUNE_ALL, .by_queue = true, .sums = true},
    {"queue_task_hour", "hour_us", PRUNE_ALL, .by_queue = true, .sums = true},
    {"opened_name_hour", "hour_us", PRUNE_ALL, .by_queue = true, .sums = true},
    {"queue_span", "start_us", PRUNE_ALL, .by_queue = true, .sums = false},
    {"queue_interval", "end_us", PRUNE_ALL, .by_queue = true, .sums = false},
    {"task_hour", "hour_us", PRUNE_ALL, .sums = true},
    {"slow_task", "hour_us", PRUNE_ALL, .sums = false},
    {"record_minute", "minute_us", PRUNE_ALL, .sums = true, .shows_coverage = true},
    {"flush_vote", "end_us", PRUNE_ALL, .sums = true, .shows_coverage = true},
    {"sequence_run", "first_us", PRUNE_ALL, .sums = false, .shows_coverage = true},
    {"overflow_task", "time_us", PRUNE_ALL, .sums = false},
    {"overflow_orphan", "time_us", PRUNE_ALL, .sums = false},
    {"event", "time_us", PRUNE_ALL, .sums = false},
    {"publication", "time_us", PRUNE_ALL, .sums = false},
    {"statistics_interval", "end_us", PRUNE_ALL, .sums = false},
    {0},
};
