#include "smfread/store/rollup/slow_tasks.h"

enum {
    SLOW_TASKS_AN_HOUR = 5,
    SLOW_TASK_MEASURES = TASK_commits + 1 /* slow_task has columns for some of these first ones */
};

struct slow_task {
    double us_per_call;
    int64_t time_us;
    int64_t hash;
    int64_t identity_id;
    int32_t cics_task;
    double queue_us;
    char user[TEXT_SIZE(8)];
    char queue[QUEUE_NAME_SIZE];
    double of[SLOW_TASK_MEASURES];
};

/* The slowest comes first. */
struct slow_hour {
    int64_t origin_id;
    int64_t hour_us;
    size_t count;
    struct slow_task tasks[SLOW_TASKS_AN_HOUR];
};

void slow_tasks_start(struct slow_tasks *slow)
{
    *slow = (struct slow_tasks){MAP_OF(struct slow_hour), {.table = "slow_task"}};
}

void slow_tasks_free(struct slow_tasks *slow)
{
    map_free(&slow->hours);
    accumulator_free(&slow->table);
}

static bool comes_before(const struct task_record *record, const struct slow_task *other)
{
    if (record->task->us_per_call != other->us_per_call)
        return record->task->us_per_call > other->us_per_call;
    return record->time_us != other->time_us ? record->time_us < other->time_us
                                             : record->hash < other->hash;
}

static void take_task(struct slow_task *slow, const struct task_record *record, int64_t identity_id)
{
    const struct task_facts *task = record->task;

    *slow = (struct slow_task){.us_per_call = task->us_per_call,
                               .time_us = record->time_us,
                               .hash = record->hash,
                               .identity_id = identity_id,
                               .cics_task = task->cics_task,
                               .queue_us = NAN};
    copy_text(slow->user, sizeof slow->user, task->user);
    for (int i = 0; i < task->measures.count; i++)
        if (task->measures.index[i] < SLOW_TASK_MEASURES)
            slow->of[task->measures.index[i]] = task->measures.value[i];
    for (size_t i = 0; i < record->use_count; i++) {
        const struct queue_use *use = &record->uses[i];
        if (use->opened_as != OPENED_TOPIC && !(use->elapsed_us <= slow->queue_us)) {
            slow->queue_us = use->elapsed_us;
            copy_text(slow->queue, sizeof slow->queue, use->place.name);
        }
    }
}

bool slow_tasks_offer(struct slow_tasks *slow, const struct hour_key *key,
                      const struct task_record *record)
{
    const int64_t where[] = {key->owner_id, key->hour_us};

    if (record->task->us_per_call == 0)
        return true;
    struct slow_hour *hour = map_entry(&slow->hours, where, sizeof where);
    if (!hour)
        return false;
    hour->origin_id = key->owner_id;
    hour->hour_us = key->hour_us;

    size_t place = hour->count;
    for (; place > 0 && comes_before(record, &hour->tasks[place - 1]); place--)
        if (place < SLOW_TASKS_AN_HOUR)
            hour->tasks[place] = hour->tasks[place - 1];
    if (place < SLOW_TASKS_AN_HOUR)
        take_task(&hour->tasks[place], record, key->identity_id);
    hour->count += hour->count < SLOW_TASKS_AN_HOUR;
    return true;
}

static bool trim_hour(struct store *store, int64_t origin_id, int64_t hour_us)
{
    static const char sql[] =
        "DELETE FROM main.slow_task WHERE origin_id = ?1 AND hour_us = ?2 AND (time_us, hash) IN ("
        " SELECT time_us, hash FROM main.slow_task WHERE origin_id = ?1 AND hour_us = ?2"
        " ORDER BY elapsed_us / calls DESC, time_us, hash LIMIT -1 OFFSET ?3)";

    return store_execute(store, STORE_BOUND(store, sql, origin_id, hour_us, SLOW_TASKS_AN_HOUR));
}

static bool write_task(struct slow_tasks *slow, struct store *store, const struct slow_hour *hour,
                       const struct slow_task *task)
{
    struct row row;

    row_start_with_key(&row, TASK_SUBJECT,
                       &(struct hour_key){hour->origin_id, hour->hour_us, task->identity_id});
    row_integer(&row, "time_us", task->time_us);
    row_integer(&row, "hash", task->hash);
    row_text(&row, "user_id", task->user);
    row_number(&row, "cics_task", task->cics_task ? (double)task->cics_task : NAN);
    row_text(&row, "queue", task->queue);
    row_number(&row, "queue_us", task->queue_us);
    row_measures(&row, TASK_SUBJECT, task->of, SLOW_TASK_MEASURES);
    return accumulate(&store->database, &slow->table, &row);
}

bool slow_tasks_write(struct slow_tasks *slow, struct store *store)
{
    for (size_t i = 0; i < slow->hours.values.count; i++) {
        const struct slow_hour *hour = vector_at(&slow->hours.values, i);
        for (size_t task = 0; task < hour->count; task++)
            if (!write_task(slow, store, hour, &hour->tasks[task]))
                return false;
        if (!trim_hour(store, hour->origin_id, hour->hour_us))
            return false;
    }
    map_clear(&slow->hours);
    return true;
}

static bool trim_listed_hour(void *store, sqlite3_stmt *row)
{
    return trim_hour(store, sqlite3_column_int64(row, 0), sqlite3_column_int64(row, 1));
}

bool slow_tasks_trim_all(struct store *store)
{
    static const char sql[] =
        "SELECT origin_id, hour_us FROM main.slow_task GROUP BY 1, 2 HAVING count(*) > ?1";

    return rows_each(&store->database, STORE_BOUND(store, sql, SLOW_TASKS_AN_HOUR),
                     trim_listed_hour, store);
}
