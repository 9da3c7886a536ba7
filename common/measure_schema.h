/* What a database has of the table of measures, and how an older one is made to look current. */
#ifndef COMMON_MEASURE_SCHEMA_H
#define COMMON_MEASURE_SCHEMA_H

#include "common/measures.h"
#include "common/sql.h"

/* How many of each subject's measures a database keeps. They are the first ones of the table. */
struct kept_measures {
    int count[MEASURE_SUBJECTS];
    bool is_version_1; /* or newly made: its table `measure` is absent or empty */
    bool is_current;
};

/* Refuses a database whose measures are not the first ones of this program's. */
bool kept_measures_read(const struct database *database, const char *schema,
                        struct kept_measures *kept);

/* Fills the table `measure`. */
bool measure_rows_write(const struct database *database);

/* The type of its column in queue_interval. */
const char *measure_column_type(const struct measure *measure);

/* Whether its column in queue_minute is an INTEGER. */
bool is_whole_by_minute(const struct measure *measure);

/* A view with a column for each of a subject's measures that an hourly roll-up keeps packed. */
struct measure_view {
    const char *name;
    const char *table;
    const char *key;
    enum measure_subject subject;
    const char *meaning;
};

enum {
    MEASURE_VIEWS = 2
};

extern const struct measure_view measure_views[MEASURE_VIEWS];

/* `kind` is "VIEW" or "TEMP VIEW". */
bool measure_views_create(const struct database *database, const char *kind);

/* The work of database_present. */
bool measures_present(const struct database *database);

#endif
