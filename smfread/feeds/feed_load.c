#include "smfread/feeds/feed_load.h"

#include "common/embedded.h"
#include "smfread/store/dimensions.h"

#include <stdlib.h>
#include <string.h>

enum {
    RECORDS_PER_COMMIT = 50000,
    DAMAGE_MESSAGE_LIMIT = 10,
    MEMO_COUNT = 1 << 18,
    MEMO_PROBES = 8,
};

bool feed_open(struct feed_load *load, struct store *store, const struct feed_file *file,
               struct feed_counts *counts)
{
    const struct database *database = store_database(store);

    *load = (struct feed_load){.store = store,
                               .database = database,
                               .qmgr = file->qmgr,
                               .counts = counts,
                               .statements = VECTOR_OF(sqlite3_stmt *)};
    if (!text_input_open(&load->input, file->path, file->codepage, database->notifier))
        return false;
    load->memos = calloc(MEMO_COUNT, sizeof *load->memos);
    return load->memos ? store_begin(store) : notify_no_memory(database->notifier);
}

static void sum_up(const struct feed_load *load)
{
    const struct notifier *notifier = load->database->notifier;
    const char *name = load->input.name;

    if (load->damaged > DAMAGE_MESSAGE_LIMIT)
        notify(notifier, "MQC0521W", "%s: %lld more records were damaged and skipped", name,
               (long long)(load->damaged - DAMAGE_MESSAGE_LIMIT));
    if (load->other_lines)
        notify(notifier, "MQC0522I", "%s, line %lld: other text was skipped (lines in all: %lld)",
               name, (long long)load->first_other_line, (long long)load->other_lines);
    if (load->pruned)
        notify(
            notifier, "MQC0523W",
            "%s: records from a time that has been pruned were skipped: %lld; to report on them, "
            "load them into another database",
            name, (long long)load->pruned);
}

/* A quiet night leaves an empty file, or only the tool's remarks. Anything else is a mistake. */
static bool check_yield(const struct feed_load *load, const char *tool)
{
    if (load->records || load->pruned || load->damaged || load->saw_tool || !load->other_lines)
        return true;
    notify(load->database->notifier, "MQC0524E",
           "%s holds no output of %s; give its saved standard output, as uncompressed text",
           load->input.name, tool);
    return false;
}

bool feed_close(struct feed_load *load, bool sound, const char *tool)
{
    for (size_t i = 0; i < load->statements.count; i++)
        sqlite3_finalize(*(sqlite3_stmt **)vector_at(&load->statements, i));
    if (!sqlite3_get_autocommit(load->database->sqlite) &&
        !((sound || load->abandoned) && store_commit(load->store))) {
        store_rollback(load->store);
        sound = false;
    }
    sound = sound && !load->input.failed && check_yield(load, tool);
    if (sound || load->records)
        sum_up(load);
    vector_free(&load->statements);
    free(load->memos);
    text_input_close(&load->input);
    return sound;
}

bool feed_prepare(struct feed_load *load, const char *name, sqlite3_stmt **statement)
{
    sqlite3_stmt **kept = vector_push(&load->statements);
    char path[64];

    if (!kept)
        return notify_no_memory(load->database->notifier);
    snprintf(path, sizeof path, "smfread/feeds/sql/%s.sql", name);
    *statement = *kept = sql_prepare(load->database, embedded_find(path)->text);
    return *statement != NULL;
}

bool feed_choose_origin(struct feed_load *load, const char *qmgr)
{
    if (load->origin_id && strcmp(load->origin_name, qmgr) == 0)
        return true;
    snprintf(load->origin_name, sizeof load->origin_name, "%s", qmgr);
    load->origin_id = store_origin_id(load->store, "", qmgr);
    load->pruned_before_us = INT64_MIN;
    return load->origin_id &&
           sql_integerf(load->database, &load->pruned_before_us,
                        "SELECT before_us FROM pruned WHERE origin_id = %lld AND what = 'all'",
                        (long long)load->origin_id);
}

bool feed_count(struct feed_load *load, bool is_new, int64_t first_us, int64_t last_us)
{
    struct feed_counts *counts = load->counts;

    counts->stored += is_new;
    counts->duplicates += !is_new;
    counts->first_us = counts->first_us ? least(counts->first_us, first_us) : first_us;
    counts->last_us = greatest(counts->last_us, last_us);
    const struct dated_records dated = {load->origin_id, first_us, last_us,
                                        last_us,         1,        first_us == last_us};
    if (counts->days && !dated_records_add(counts->days, &dated))
        return notify_no_memory(load->database->notifier);
    if (++load->records % RECORDS_PER_COMMIT != 0)
        return true;
    load->origin_id = 0; /* another job may prune before the next transaction */
    return store_commit(load->store) && store_begin(load->store);
}

bool feed_is_pruned(struct feed_load *load, int64_t time_us)
{
    bool pruned = time_us < load->pruned_before_us;

    load->pruned += pruned;
    load->counts->pruned += pruned;
    return pruned;
}

void feed_damage(struct feed_load *load, int64_t line, const char *what)
{
    load->counts->damaged++;
    if (++load->damaged <= DAMAGE_MESSAGE_LIMIT)
        notify(load->database->notifier, "MQC0520W",
               "%s, line %lld: %s, and was skipped; if a whole copy turns up, load that too",
               load->input.name, (long long)line, what);
}

void feed_other_line(struct feed_load *load, int64_t line, const char *text)
{
    static const char *const remarks[] = {"AMQSEVT", "o more messages", "ended with reason code",
                                          "Enter Class selection"};

    if (!load->other_lines++)
        load->first_other_line = line;
    for (size_t i = 0; i < COUNT_OF(remarks) && !load->saw_tool; i++)
        load->saw_tool = strstr(text, remarks[i]) != NULL;
}

struct memo *feed_memo(struct feed_load *load, uint64_t key)
{
    size_t home = (size_t)((key ^ key >> 32) % (MEMO_COUNT - MEMO_PROBES));
    struct memo *chosen = &load->memos[home];

    /* values[0] is a time or a rising count, so the memo with the lowest is the oldest. */
    for (struct memo *memo = chosen; memo < load->memos + home + MEMO_PROBES; memo++) {
        if (memo->key == key)
            return memo;
        if (memo->values[0] < chosen->values[0])
            chosen = memo;
    }
    *chosen = (struct memo){.key = key};
    return chosen;
}

/* FNV-1a, with the NUL, so that "ab", "c" differs from "a", "bc". */
uint64_t feed_hash(uint64_t hash, const char *text)
{
    hash ^= UINT64_C(0xCBF29CE484222325);
    do
        hash = (hash ^ (unsigned char)*text) * UINT64_C(0x100000001B3);
    while (*text++);
    return hash;
}
