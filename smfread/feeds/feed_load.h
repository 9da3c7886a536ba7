/* What loading events and loading metrics share: the file, transactions, counts and complaints. */
#ifndef SMFREAD_FEEDS_FEED_LOAD_H
#define SMFREAD_FEEDS_FEED_LOAD_H

#include "common/calendar.h"
#include "smfread/feeds/feeds.h"
#include "smfread/feeds/text_input.h"

/* Times outside the years 1990 to 2199 are damage. */
#define FEED_FIRST_US (INT64_C(631152000) * SECOND_US)
#define FEED_LAST_US (INT64_C(7258118400) * SECOND_US)

struct feed_load {
    struct store *store;
    const struct database *database;
    struct text_input input;
    const char *qmgr; /* --source-qmgr, or NULL */
    struct feed_counts *counts;
    int64_t records; /* in this file, as are the next four */
    int64_t damaged;
    int64_t pruned;
    int64_t other_lines;
    int64_t first_other_line;
    bool saw_tool;  /* a line was the tool's own, so a file with no record is merely quiet */
    bool abandoned; /* the rest of the file is refused, but what came before is kept */
    char origin_name[MQ_NAME_SIZE];
    int64_t origin_id;
    int64_t pruned_before_us;
    struct memo *memos;
    struct vector statements;
};

/* Something remembered about a recent record. Old ones are overwritten, so memory stays flat. */
struct memo {
    uint64_t key;
    int64_t values[3];
};

/* Opens the file and begins a transaction. Whatever it returns, feed_close must follow. */
bool feed_open(struct feed_load *load, struct store *store, const struct feed_file *file,
               struct feed_counts *counts);

/* Commits what is sound. `tool` is amqsevt or amqsrua. Returns whether all went well. */
bool feed_close(struct feed_load *load, bool sound, const char *tool);

/* The statement in sql/NAME.sql; feed_close finalizes it. */
bool feed_prepare(struct feed_load *load, const char *name, sqlite3_stmt **statement);

/* Sets origin_id and pruned_before_us. */
bool feed_choose_origin(struct feed_load *load, const char *qmgr);

/* Counts a record that covers these times, and commits now and then. */
bool feed_count(struct feed_load *load, bool is_new, int64_t first_us, int64_t last_us);

/* Counts the record, where it is older than the database keeps. */
bool feed_is_pruned(struct feed_load *load, int64_t time_us);

void feed_damage(struct feed_load *load, int64_t line, const char *what);
void feed_other_line(struct feed_load *load, int64_t line, const char *text);

/* The memo with this key. Its values are 0 where it is new or was overwritten. */
struct memo *feed_memo(struct feed_load *load, uint64_t key);

/* Adds text to a hash, which starts at 0. Stored, so it must never change. */
uint64_t feed_hash(uint64_t hash, const char *text);

#endif
