#include "smfread/store/history.h"

const struct history_table history_tables[] = {
    {"queue_minute", true, "minute_us", PRUNE_MINUTES, .sums = true},
    {"queue_hour", true, "hour_us", PRUNE_ALL, .sums = true},
    {"queue_task_hour", true, "hour_us", PRUNE_ALL, .sums = true},
    {"opened_name_hour", true, "hour_us", PRUNE_ALL, .sums = true},
    {"queue_span", true, "start_us", PRUNE_ALL, .sums = false},
    {"queue_interval", true, "end_us", PRUNE_ALL, .sums = false},
    {"task_hour", false, "hour_us", PRUNE_ALL, .sums = true},
    {"record_minute", false, "minute_us", PRUNE_ALL, .sums = true, .is_witness = true},
    {"flush_vote", false, "end_us", PRUNE_ALL, .sums = true, .is_witness = true},
    {"sequence_run", false, "first_us", PRUNE_ALL, .sums = false, .is_witness = true},
    {"overflow_task", false, "time_us", PRUNE_ALL, .sums = false},
    {"overflow_orphan", false, "time_us", PRUNE_ALL, .sums = false},
    {"event", false, "time_us", PRUNE_ALL, .sums = false},
    {"publication", false, "time_us", PRUNE_ALL, .sums = false},
    {"statistics_interval", false, "end_us", PRUNE_ALL, .sums = false},
    {0},
};
