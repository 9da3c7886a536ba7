/* The table of measures, whose rows are in measures.def. QUEUE_puts is the place of a queue's puts.
 */
#ifndef COMMON_MEASURES_H
#define COMMON_MEASURES_H

#include <math.h>
#include <stdbool.h>
#include <stddef.h>

enum measure_subject {
    QUEUE_SUBJECT,
    TASK_SUBJECT,
    INTERVAL_SUBJECT,
    MEASURE_SUBJECTS
};

enum queue_measure {
#define QUEUE(name, ...) QUEUE_##name,
#define TASK(...)
#define INTERVAL(...)
#include "common/measures.def"
    QUEUE_MEASURES
};

enum task_measure {
#define QUEUE(...)
#define TASK(name, ...) TASK_##name,
#define INTERVAL(...)
#include "common/measures.def"
    TASK_MEASURES
};

enum interval_measure {
#define QUEUE(...)
#define TASK(...)
#define INTERVAL(name, ...) INTERVAL_##name,
#include "common/measures.def"
    INTERVAL_MEASURES
};

/* A union is as large as its largest member, which lets the compiler find a maximum. */
union measure_versions {
#define QUEUE(name, version, ...) char queue_##name[version];
#define TASK(name, version, ...) char task_##name[version];
#define INTERVAL(name, version, ...) char interval_##name[version];
#include "common/measures.def"
};

union measure_counts {
    char queue[QUEUE_MEASURES];
    char task[TASK_MEASURES];
    char interval[INTERVAL_MEASURES];
};

enum {
    NEWEST_MEASURE_VERSION = sizeof(union measure_versions),
    MEASURE_LIMIT = sizeof(union measure_counts), /* of any one subject */
    LATCH_CLASSES = TASK_latch_32_us - TASK_latch_1_us + 1
};

enum measure_rule {
    RULE_SUM,
    RULE_SUM_AT_END,
    RULE_LEAST,
    RULE_GREATEST
};

/*
 * Sums are multiples of a quantum, so they are exact in whatever order they are taken. Bytes and
 * times can grow large, and have the coarser one.
 */
#define ROLLUP_QUANTUM (1.0 / 16777216)
#define COARSE_QUANTUM (1.0 / 4096)

struct measure {
    enum measure_rule rule;
    int version;
    double quantum;
    const char *unit; /* "" for a count */
    const char *name;
    const char *formula;
    const char *meaning;
};

struct measure_table {
    const char *subject; /* its name in the database */
    const struct measure *measures;
    int count;
    int first_by_minute; /* those before it are kept only by the hour */
    int version_1_count; /* in the hourly roll-ups these have columns, and the rest are packed */
};

extern const struct measure_table measure_tables[MEASURE_SUBJECTS];

/* Its place in the table, or -1. */
int measure_find(enum measure_subject subject, const char *name);

static inline bool is_extreme(const struct measure *measure)
{
    return measure->rule >= RULE_LEAST;
}

/* Whether `value` takes the place of an extreme so far, which is NAN where there is none yet. */
static inline bool is_more_extreme(const struct measure *measure, double value, double so_far)
{
    return isnan(so_far) || (measure->rule == RULE_LEAST ? value < so_far : value > so_far);
}

#endif
