#include "smfread/store/rollup/rollup.h"

#include "common/profile.h"

#include <string.h>

/* Cells held before they are written: about 15 MB. */
enum {
    ENTRY_LIMIT = 45000
};

/* What stays the same while one record is rolled up. */
struct rolling {
    struct rollup *rollup;
    const struct task_record *record;
    int64_t identity_id;
};

void rollup_start(struct rollup *rollup, struct store *store, bool subtracts)
{
    *rollup = (struct rollup){.store = store,
                              .subtracts = subtracts,
                              .queue_entries = MAP_OF(struct queue_entry),
                              .task_entries = MAP_OF(struct task_entry),
                              .opened_names = MAP_OF(struct opened_name_entry),
                              .task_windows = MAP_OF(struct task_window_entry),
                              .spans = MAP_OF(struct open_span_entry)};
}

void rollup_free(struct rollup *rollup)
{
    map_free(&rollup->queue_entries);
    map_free(&rollup->task_entries);
    map_free(&rollup->opened_names);
    map_free(&rollup->task_windows);
    map_free(&rollup->spans);
    for (int table = 0; table < ROLLUP_TABLES; table++)
        accumulator_free(&rollup->tables[table]);
}

static void *entry_in(const struct rolling *rolling, struct map *map, const void *key,
                      size_t length)
{
    void *entry = map_entry(map, key, length);

    if (!entry)
        notify_no_memory(rolling->rollup->store->database.notifier);
    return entry;
}

static int64_t local_hour(const struct rolling *rolling, int64_t time_us)
{
    int64_t offset_us = rolling->record->utc_offset * SECOND_US;

    return time_floor(time_us + offset_us, HOUR_US) - offset_us;
}

static struct entry_key key_for(const struct rolling *rolling, int64_t owner_id, int64_t minute_us)
{
    return (struct entry_key){owner_id, local_hour(rolling, minute_us), rolling->identity_id,
                              minute_us};
}

static int64_t first_kept_minute(const struct rolling *rolling, struct spread spread)
{
    return greatest(spread_first_minute(spread), rolling->record->origin.kept_from_us);
}

static bool spread_on_task(const struct rolling *rolling, struct spread spread,
                           const double amounts[TASK_MEASURES])
{
    int64_t last_us = spread_last_minute(spread);

    for (int64_t minute_us = first_kept_minute(rolling, spread); minute_us <= last_us;
         minute_us += MINUTE_US) {
        struct entry_key key = key_for(rolling, rolling->record->origin.id, minute_us);
        struct task_entry *entry =
            entry_in(rolling, &rolling->rollup->task_entries, &key, sizeof key);
        if (!entry)
            return false;
        struct share share = share_of_minute(spread, minute_us);
        entry->key = key;
        entry->of[TASK_CPU_US] += portion(amounts[TASK_CPU_US], share, COARSE_QUANTUM);
        entry->of[QUEUE_CPU_US] += portion(amounts[QUEUE_CPU_US], share, COARSE_QUANTUM);
        entry->of[TASK_MESSAGES] += portion(amounts[TASK_MESSAGES], share, ROLLUP_QUANTUM);
        if (minute_us == last_us) {
            entry->of[TASK_RECORDS] += amounts[TASK_RECORDS];
            entry->of[ENDED_TASKS] += amounts[ENDED_TASKS];
        }
    }
    return true;
}

static double quantum_of(int measure)
{
    bool is_large = measure == PUT_BYTES || measure == GET_BYTES || measure == WAIT_US ||
                    measure == PUT_SPREAD_S;

    return is_large ? COARSE_QUANTUM : ROLLUP_QUANTUM;
}

static bool note_opened_name(const struct rolling *rolling, const struct entry_key *where,
                             const char *name, const struct measures *part)
{
    struct {
        int64_t queue_id;
        int64_t hour_us;
        char name[QUEUE_NAME_SIZE];
    } key = {.queue_id = where->owner_id, .hour_us = where->hour_us};
    size_t size = strlen(name) + 1;

    memcpy(key.name, name, size);
    struct opened_name_entry *entry =
        entry_in(rolling, &rolling->rollup->opened_names, &key, 2 * sizeof(int64_t) + size);
    if (!entry)
        return false;
    entry->queue_id = key.queue_id;
    entry->hour_us = key.hour_us;
    memcpy(entry->name, name, size);
    entry->puts += part->of[PUTS];
    entry->gets += part->of[GETS] + part->of[BROWSES];
    entry->sections += part->of[SECTIONS];
    return true;
}

static bool spread_on_queue(const struct rolling *rolling, int64_t queue_id, struct spread spread,
                            const struct queue_use *use, const struct measures *measures)
{
    int64_t last_us = spread_last_minute(spread);

    for (int64_t minute_us = first_kept_minute(rolling, spread); minute_us <= last_us;
         minute_us += MINUTE_US) {
        struct entry_key key = key_for(rolling, queue_id, minute_us);
        struct queue_entry *entry =
            entry_in(rolling, &rolling->rollup->queue_entries, &key, sizeof key);
        if (!entry)
            return false;
        if (!entry->key.owner_id) {
            entry->key = key;
            entry->keeps_minute = minute_us >= rolling->record->origin.minutes_from_us;
            measures_clear(&entry->measures);
        }

        struct share share = share_of_minute(spread, minute_us);
        struct measures part = *measures;
        if (minute_us < last_us)
            measures_clear(&part);
        if (share.after - share.before < 1)
            for (int measure = 0; measure < FIRST_UNSPREAD; measure++)
                part.of[measure] = portion(measures->of[measure], share, quantum_of(measure));
        measures_add(&entry->measures, &part);
        entry->cpu_us += portion(use->cpu_us, share, COARSE_QUANTUM);
        if (use->opened_as == OPENED_BY_OTHER_NAME &&
            !note_opened_name(rolling, &key, use->other_name, &part))
            return false;
    }
    return true;
}

static bool write_span(struct store *store, const struct open_span_entry *entry)
{
    static const char sql[] = "INSERT OR IGNORE INTO main.queue_span VALUES (?1, ?2, ?3)";

    return store_execute(store, STORE_BOUND(store, sql, entry->queue_id, entry->spread.from_us,
                                            entry->spread.to_us));
}

/* Each queue and hour has one span in memory, which grows while others overlap it. */
static bool note_open_span(const struct rolling *rolling, int64_t queue_id, struct spread spread)
{
    spread.from_us = greatest(spread.from_us, rolling->record->origin.kept_from_us);
    while (spread.from_us < spread.to_us) {
        const int64_t key[] = {queue_id, local_hour(rolling, spread.from_us)};
        struct spread piece = {spread.from_us, least(spread.to_us, key[1] + HOUR_US)};
        struct open_span_entry *entry = entry_in(rolling, &rolling->rollup->spans, key, sizeof key);
        if (!entry)
            return false;
        spread.from_us = piece.to_us;
        if (piece.from_us <= entry->spread.to_us && piece.to_us >= entry->spread.from_us)
            piece = (struct spread){least(piece.from_us, entry->spread.from_us),
                                    greatest(piece.to_us, entry->spread.to_us)};
        else if (entry->queue_id && !write_span(rolling->rollup->store, entry))
            return false;
        *entry = (struct open_span_entry){queue_id, piece};
    }
    return true;
}

static bool note_model(const struct rolling *rolling, const struct queue_use *use)
{
    static const char sql[] = "INSERT OR IGNORE INTO main.dynamic_queue VALUES (?1, ?2, ?3)";
    struct store *store = rolling->rollup->store;
    sqlite3_stmt *insert = STORE_BOUND(store, sql, rolling->record->origin.id);

    if (!insert)
        return false;
    sqlite3_bind_text(insert, 2, use->other_name, -1, SQLITE_STATIC);
    sqlite3_bind_text(insert, 3, use->place.name, -1, SQLITE_STATIC);
    return store_execute(store, insert);
}

static struct task_interval interval_for(const struct task_record *record,
                                         const struct queue_use *use)
{
    if (record->is_orphan)
        return assumed_interval(use, record->time_us);
    return believable_interval(record->is_overflow ? record->borrowed : record->task->interval,
                               record->time_us);
}

/* A section that moved nothing touches only its last minute. */
static struct spread active_span(const struct queue_use *use, struct spread spread)
{
    const double *of = use->measures.of;

    if (of[PUTS] + of[GETS] + of[BROWSES] + of[GET_CALLS] == 0)
        spread.from_us = spread.to_us = greatest(spread.to_us - 1, spread.from_us);
    return spread;
}

static bool roll_use(const struct rolling *rolling, const struct queue_use *use,
                     struct spread *hull)
{
    const struct task_record *record = rolling->record;
    struct task_interval interval = interval_for(record, use);
    struct spread open = spread_of_use(use, interval);
    struct spread spread = active_span(use, open);
    struct measures measures = use->measures;
    bool is_queue = use->opened_as != OPENED_TOPIC;
    const double on_task[TASK_MEASURES] = {
        [QUEUE_CPU_US] = use->cpu_us,
        [TASK_MESSAGES] = is_queue ? measures.of[PUTS] + measures.of[GETS] : 0};

    *hull =
        (struct spread){least(hull->from_us, spread.from_us), greatest(hull->to_us, spread.to_us)};
    if (!spread_on_task(rolling, spread, on_task))
        return false;
    if (!is_queue)
        return true;

    int64_t queue_id = store_place_id(rolling->rollup->store, record->origin.id, &use->place);
    classify_use(&measures, use, interval, spread);
    if (!queue_id || !spread_on_queue(rolling, queue_id, spread, use, &measures))
        return false;
    if (rolling->rollup->subtracts)
        return true;
    if (interval.ended && !record->is_orphan && use_is_lasting(use, open) &&
        !note_open_span(rolling, queue_id, open))
        return false;
    return use->opened_as != OPENED_BY_MODEL || note_model(rolling, use);
}

static bool note_task_window(const struct rolling *rolling, struct task_interval interval)
{
    const int64_t key[] = {rolling->record->origin.id, interval.end_us / SECOND_US,
                           interval.start_us / SECOND_US};
    struct task_window_entry *task_window =
        entry_in(rolling, &rolling->rollup->task_windows, key, sizeof key);

    if (!task_window)
        return false;
    memcpy(task_window->key, key, sizeof key);
    task_window->start_us = task_window->records++ ? least(task_window->start_us, interval.start_us)
                                                   : interval.start_us;
    task_window->end_us = greatest(task_window->end_us, interval.end_us);
    return true;
}

/* A task's own CPU goes where its queues were busy; its interval may start hours too early. */
static bool roll_task_itself(const struct rolling *rolling, struct spread hull)
{
    const struct task_facts *task = rolling->record->task;
    struct task_interval interval = believable_interval(task->interval, rolling->record->time_us);
    const double amounts[TASK_MEASURES] = {
        [TASK_RECORDS] = 1, [ENDED_TASKS] = interval.ended, [TASK_CPU_US] = task->cpu_us};

    if (hull.from_us > hull.to_us)
        hull = closing_moment(interval);
    return spread_on_task(rolling, hull, amounts) &&
           (interval.ended || !interval.start_us || note_task_window(rolling, interval));
}

bool rollup_task(struct rollup *rollup, const struct task_record *record)
{
    struct rolling rolling = {
        rollup, record,
        store_identity_id(rollup->store, record->origin.id, &record->task->identity)};
    struct spread hull = {INT64_MAX, INT64_MIN};

    if (!rolling.identity_id)
        return false;
    for (size_t i = 0; i < record->use_count; i++)
        if (!roll_use(&rolling, &record->uses[i], &hull))
            return false;
    if (!record->is_overflow && !roll_task_itself(&rolling, hull))
        return false;

    size_t entries = rollup->queue_entries.values.count + rollup->task_entries.values.count +
                     rollup->opened_names.values.count + rollup->task_windows.values.count +
                     rollup->spans.values.count;
    return entries < ENTRY_LIMIT || rollup_write(rollup);
}

bool rollup_write_spans(struct rollup *rollup)
{
    for (size_t i = 0; i < rollup->spans.values.count; i++)
        if (!write_span(rollup->store, vector_at(&rollup->spans.values, i)))
            return false;
    map_clear(&rollup->spans);
    return true;
}

int64_t task_record_start(const struct task_record *record)
{
    struct task_interval interval = believable_interval(record->task->interval, record->time_us);
    int64_t start_us = closing_moment(interval).from_us;

    for (size_t i = 0; i < record->use_count; i++)
        start_us = least(start_us, spread_of_use(&record->uses[i], interval).from_us);
    return start_us;
}
