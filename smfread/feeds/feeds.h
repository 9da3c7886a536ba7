/* What is not SMF: the site's small tables, saved events and saved metrics. */
#ifndef SMFREAD_FEEDS_FEEDS_H
#define SMFREAD_FEEDS_FEEDS_H

#include "common/strays.h"
#include "smfread/store/store.h"

struct feed_file {
    const char *path;     /* "-" is standard input; it is read once, so a pipe will do */
    const char *qmgr;     /* --source-qmgr, or NULL */
    const char *codepage; /* for a data set: --codepage, or NULL */
};

/* The small tables that one call was given. They are held in memory and need no database. */
struct site_tables;

enum site_table {
    SITE_QUEUES,
    SITE_APPS,
    SITE_STRUCTURES,
    SITE_SETTINGS,
    SITE_THRESHOLDS,
};

/* `notifier` must outlive the result, which is NULL when memory has run out. */
struct site_tables *site_tables_new(const struct notifier *notifier);
void site_tables_free(struct site_tables *tables);

/* Takes over a list from sqlite3_malloc, with a blank after each id. Any other id is an error. */
void site_tables_limit_thresholds(struct site_tables *tables, char *ids);

/* Adds a file to those already read. One with an error adds nothing. */
bool site_tables_read(struct site_tables *tables, enum site_table table,
                      const struct feed_file *file);

int64_t site_tables_rows(const struct site_tables *tables, enum site_table table);

/*
 * Stores all but the thresholds, in a transaction of its own. Definitions and settings
 * hold from `valid_from_us`, in UTC; an application map replaces the stored one.
 */
bool site_tables_store(const struct site_tables *tables, struct store *store,
                       int64_t valid_from_us);

/* Makes the temp.call_* tables afresh, for reports. The connection may be read-only. */
bool site_tables_lend(const struct site_tables *tables, const struct database *database);

/* Start it zeroed; each load adds to it. */
struct feed_counts {
    int64_t stored;     /* events, or blocks of metrics */
    int64_t duplicates; /* already in the database */
    int64_t damaged;    /* cut off or unreadable, and skipped */
    int64_t pruned;     /* older than what the database keeps, and skipped */
    /* What the stored and the duplicates cover, in UTC; both 0 where there are none. */
    int64_t first_us;
    int64_t last_us;
    struct map *days; /* if not NULL, the same records are added to it; see dated_records_add */
};

/* Each makes its own transactions. False where the file was refused or the database failed. */
bool feed_events(struct store *store, const struct feed_file *file, struct feed_counts *counts);
bool feed_metrics(struct store *store, const struct feed_file *file, struct feed_counts *counts);

#endif
