#include "smfread/store/rollup/summed_tables.h"

#include "common/vector.h"

#include <string.h>

#define MINUTE_OF(extreme)                                                                         \
    "CASE WHEN #" extreme " = " extreme " THEN min(@, #@) WHEN #" extreme " > " extreme            \
    " OR " extreme " IS NULL THEN #@ ELSE @ END"

/* The functions are those of combine.c. */
static const struct combining sum = {"@ + #@", "@ - #@"};
static const struct combining least = {"coalesce(min(@, #@), @, #@)", NULL};
static const struct combining greatest = {"coalesce(max(@, #@), @, #@)", NULL};
static const struct combining minute_of_wait = {MINUTE_OF("max_wait_us"), NULL};
static const struct combining minute_of_depth = {MINUTE_OF("deepest"), NULL};
static const struct combining profile = {"profile_combine(@, #@, 1)", "profile_combine(@, #@, -1)"};
static const struct combining queue_measures = {"measures_combine('queue', @, #@, 1)",
                                                "measures_combine('queue', @, #@, -1)"};
static const struct combining task_measures = {"measures_combine('task', @, #@, 1)",
                                               "measures_combine('task', @, #@, -1)"};
static const struct combining queue_parts = {"parts_combine('queue', @, #@)", NULL};
static const struct combining task_parts = {"parts_combine('task', @, #@)", NULL};

#define COLUMNS(...) ((const struct summed_column[]){__VA_ARGS__, {0}})

static const struct summed_column queue_hour_columns[] = {{"max_wait_minute", &minute_of_wait},
                                                          {"deepest_minute", &minute_of_depth},
                                                          {"puts_profile", &profile},
                                                          {"gets_profile", &profile},
                                                          {"known_measures", &least},
                                                          {"more_measures", &queue_measures},
                                                          {0}};

static const struct summed_table summed_tables[] = {
    {"queue_minute_v1", COLUMNS({0}), &measure_tables[QUEUE_SUBJECT]},
    {"packed_queue_minutes", COLUMNS({"parts", &queue_parts}), NULL},
    {"packed_task_minutes", COLUMNS({"parts", &task_parts}), NULL},
    {"queue_hour", queue_hour_columns, &measure_tables[QUEUE_SUBJECT]},
    {"queue_task_hour", queue_hour_columns, &measure_tables[QUEUE_SUBJECT]},
    {"task_hour",
     COLUMNS({"cpu_profile", &profile}, {"messages_profile", &profile}, {"known_measures", &least},
             {"more_measures", &task_measures}),
     &measure_tables[TASK_SUBJECT]},
    {"queue_interval", COLUMNS({"start_us", &least}, {"utc_offset", &greatest}),
     &measure_tables[INTERVAL_SUBJECT]},
    {"opened_name_hour", COLUMNS({"puts", &sum}, {"gets", &sum}, {"sections", &sum}), NULL},
    {"flush_vote", COLUMNS({"records", &sum}, {"start_us", &least}, {"end_us", &greatest}), NULL},
    {"record_minute",
     COLUMNS({"records", &sum}, {"bytes", &sum}, {"first_us", &least}, {"last_us", &greatest},
             {"utc_offset", &greatest}, {"release", &greatest}),
     NULL},
    {"membership", COLUMNS({"last_us", &greatest}), NULL},
    {"sequence_run", COLUMNS({"last_us", &greatest}), NULL},
};

const struct summed_table *summed_table_named(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(summed_tables); i++)
        if (strcmp(summed_tables[i].name, name) == 0)
            return &summed_tables[i];
    return NULL;
}

const struct combining *summed_column_combining(const struct summed_table *table,
                                                const char *column)
{
    static const struct combining *const by_rule[] = {[RULE_SUM] = &sum,
                                                      [RULE_SUM_AT_END] = &sum,
                                                      [RULE_LEAST] = &least,
                                                      [RULE_GREATEST] = &greatest};

    for (const struct summed_column *listed = table->columns; listed->name; listed++)
        if (strcmp(listed->name, column) == 0)
            return listed->combining;
    for (int i = 0; table->measures && i < table->measures->count; i++)
        if (strcmp(table->measures->measures[i].name, column) == 0)
            return by_rule[table->measures->measures[i].rule];
    return NULL;
}
