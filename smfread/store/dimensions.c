#include "smfread/store/dimensions.h"

#include "smfread/store/state.h"

#include <stdio.h>
#include <string.h>

/* Rows remembered of each kind, which bounds memory however many names a dump holds. */
enum {
    REMEMBERED_LIMIT = 100000
};

/* A row's values, which are both its key in memory and the parameters of its two statements. */
struct natural_key {
    size_t number_count;
    int64_t numbers[4];
    size_t text_count;
    const char *texts[3];
};

struct dimension_sql {
    const char *find;
    const char *add;
};

static void *remembered(struct store *store, struct map *map, const struct natural_key *key)
{
    char bytes[sizeof key->numbers + 3 * QUEUE_NAME_SIZE];
    size_t length = key->number_count * sizeof key->numbers[0];

    memcpy(bytes, key->numbers, sizeof key->numbers);
    for (size_t i = 0; i < key->text_count; i++) {
        size_t count = strlen(key->texts[i]);
        count = count < QUEUE_NAME_SIZE ? count : QUEUE_NAME_SIZE - 1;
        memcpy(bytes + length, key->texts[i], count);
        length += count;
        bytes[length++] = '\0';
    }
    if (map->values.count >= REMEMBERED_LIMIT)
        map_clear(map);
    void *entry = map_entry(map, bytes, length);
    if (!entry)
        notify_no_memory(store->database.notifier);
    return entry;
}

static sqlite3_stmt *bound_to(struct store *store, const char *sql, const struct natural_key *key)
{
    sqlite3_stmt *statement = store_bound(store, sql, key->numbers, key->number_count);

    for (size_t i = 0; statement && i < key->text_count; i++)
        sqlite3_bind_text(statement, (int)(key->number_count + i) + 1, key->texts[i], -1,
                          SQLITE_STATIC);
    return statement;
}

static int64_t find_or_add(struct store *store, const struct dimension_sql *sql,
                           const struct natural_key *key)
{
    sqlite3_stmt *find = bound_to(store, sql->find, key);
    int found = store_step(store, find);

    if (found > 0) {
        int64_t id = sqlite3_column_int64(find, 0);
        sqlite3_reset(find);
        return id;
    }
    if (found < 0 || !store_execute(store, bound_to(store, sql->add, key)))
        return 0;
    return sqlite3_last_insert_rowid(store->database.sqlite);
}

static int64_t id_of(struct store *store, struct map *map, const struct dimension_sql *sql,
                     const struct natural_key *key)
{
    int64_t *id = remembered(store, map, key);

    if (id && !*id)
        *id = find_or_add(store, sql, key);
    return id ? *id : 0;
}

static bool read_pruned(struct store *store, struct stored_origin *origin)
{
    static const char sql[] =
        "SELECT coalesce(max(CASE WHEN what = 'all' THEN before_us END), ?2),"
        "       coalesce(max(CASE WHEN what IN ('all', 'keys') THEN before_us END), ?2),"
        "       coalesce(max(CASE WHEN what IN ('all', 'minutes') THEN before_us END), ?2),"
        "       coalesce(max(CASE WHEN what = 'all' THEN before_us + utc_offset * 1000000 END), ?2)"
        " FROM main.pruned WHERE origin_id = ?1";
    sqlite3_stmt *query = STORE_BOUND(store, sql, origin->id, INT64_MIN);

    if (store_step(store, query) <= 0)
        return false;
    origin->kept_from_us = sqlite3_column_int64(query, 0);
    origin->keys_from_us = sqlite3_column_int64(query, 1);
    origin->minutes_from_us = sqlite3_column_int64(query, 2);
    origin->kept_from_local_us = sqlite3_column_int64(query, 3);
    sqlite3_reset(query);
    return true;
}

const struct stored_origin *store_origin(struct store *store, const char *system, const char *qmgr)
{
    static const struct dimension_sql sql = {
        "SELECT origin_id FROM main.origin WHERE system = ?1 AND qmgr = ?2",
        "INSERT INTO main.origin (system, qmgr) VALUES (?1, ?2)"};
    const struct natural_key key = {.text_count = 2, .texts = {system, qmgr}};
    struct stored_origin *origin = remembered(store, &store->origins, &key);

    if (origin && !origin->id) {
        origin->id = find_or_add(store, &sql, &key);
        if (origin->id && !read_pruned(store, origin))
            origin->id = 0;
    }
    return origin && origin->id ? origin : NULL;
}

int64_t store_origin_id(struct store *store, const char *system, const char *qmgr)
{
    const struct stored_origin *origin = store_origin(store, system, qmgr);

    return origin ? origin->id : 0;
}

int64_t store_source_id(struct store *store, const char *name)
{
    static const struct dimension_sql sql = {"SELECT source_id FROM main.source WHERE name = ?1",
                                             "INSERT INTO main.source (name) VALUES (?1)"};

    return find_or_add(store, &sql, &(struct natural_key){.text_count = 1, .texts = {name}});
}

int64_t store_place_id(struct store *store, int64_t origin_id, const struct queue_place *place)
{
    static const struct dimension_sql sql = {
        "SELECT queue_id FROM main.queue WHERE origin_id = ?1 AND name = ?5 AND shared = ?2"
        " AND page_set IS nullif(?3, -1) AND pool IS nullif(?4, -1)"
        " AND structure IS nullif(?6, '')",
        "INSERT INTO main.queue (origin_id, shared, page_set, pool, name, structure)"
        " VALUES (?1, ?2, nullif(?3, -1), nullif(?4, -1), ?5, nullif(?6, ''))"};
    const struct natural_key key = {
        .number_count = 4,
        .numbers = {origin_id, place->shared, place->page_set, place->pool},
        .text_count = 2,
        .texts = {place->name, place->structure}};

    return id_of(store, &store->queues, &sql, &key);
}

int64_t store_queue_id(struct store *store, int64_t origin_id, const char *name)
{
    struct queue_place place = {.page_set = NO_PLACE, .pool = NO_PLACE};

    snprintf(place.name, sizeof place.name, "%s", name);
    fold_generated_name(place.name);
    return store_place_id(store, origin_id, &place);
}

int64_t store_identity_id(struct store *store, int64_t origin_id,
                          const struct task_identity *identity)
{
    static const struct dimension_sql sql = {
        "SELECT identity_id FROM main.task_identity WHERE origin_id = ?1 AND connection_type = ?2"
        " AND job = ?3 AND transaction_name = ?4 AND channel = ?5",
        "INSERT INTO main.task_identity (origin_id, connection_type, job, transaction_name,"
        " channel) VALUES (?1, ?2, ?3, ?4, ?5)"};
    const struct natural_key key = {
        .number_count = 2,
        .numbers = {origin_id, identity->connection_type},
        .text_count = 3,
        .texts = {identity->job, identity->transaction, identity->channel}};

    return id_of(store, &store->identities, &sql, &key);
}

/*
 * MQ ends the name with 16 hex digits. On z/OS they are a STCK, which starts with C to F from 2007
 * to 2042; that tells them from an account number. Elsewhere only MQ's own prefixes are trusted.
 */
void fold_generated_name(char *name)
{
    enum {
        DIGITS = 16
    };
    size_t length = strlen(name);

    if (length < DIGITS)
        return;
    char *digits = name + length - DIGITS;
    bool likely = (*digits >= 'C' && *digits <= 'F') || strncmp(name, "AMQ.", 4) == 0 ||
                  strncmp(name, "SYSTEM.MANAGED.", 15) == 0;
    if (likely && strspn(digits, "0123456789ABCDEF") == DIGITS)
        memcpy(digits, "*", 2);
}

void dimensions_start(struct store *store)
{
    store->origins = MAP_OF(struct stored_origin);
    store->queues = MAP_OF(int64_t);
    store->identities = MAP_OF(int64_t);
}

void dimensions_forget(struct store *store)
{
    map_clear(&store->origins);
    map_clear(&store->queues);
    map_clear(&store->identities);
}

void dimensions_free(struct store *store)
{
    map_free(&store->origins);
    map_free(&store->queues);
    map_free(&store->identities);
}
