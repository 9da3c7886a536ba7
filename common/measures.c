#include "common/measures.h"

#include <string.h>

#define UNIT_COUNT ROLLUP_QUANTUM, ""
#define UNIT_MESSAGES ROLLUP_QUANTUM, "messages"
#define UNIT_BYTES COARSE_QUANTUM, "bytes"
#define UNIT_MICROSECONDS COARSE_QUANTUM, "microseconds"
#define UNIT_SECONDS COARSE_QUANTUM, "seconds"

#define ROW(name, version, rule, unit, formula, meaning)                                           \
    {RULE_##rule, version, UNIT_##unit, #name, formula, meaning},

static const struct measure queue_measures[] = {
#define QUEUE ROW
#define TASK(...)
#define INTERVAL(...)
#include "common/measures.def"
};

static const struct measure task_measures[] = {
#define QUEUE(...)
#define TASK ROW
#define INTERVAL(...)
#include "common/measures.def"
};

static const struct measure interval_measures[] = {
#define QUEUE(...)
#define TASK(...)
#define INTERVAL ROW
#include "common/measures.def"
};

const struct measure_table measure_tables[MEASURE_SUBJECTS] = {
    {"queue", queue_measures, QUEUE_MEASURES, QUEUE_puts, QUEUE_deepest + 1},
    {"task", task_measures, TASK_MEASURES, TASK_messages + 1, TASK_messages + 1},
    {"interval", interval_measures, INTERVAL_MEASURES, 0, INTERVAL_oldest_age_us + 1},
};

int measure_find(enum measure_subject subject, const char *name)
{
    const struct measure_table *table = &measure_tables[subject];
    int index = table->count - 1;

    while (index >= 0 && strcmp(table->measures[index].name, name) != 0)
        index--;
    return index;
}
