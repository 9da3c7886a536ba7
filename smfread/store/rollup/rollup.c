#include "smfread/store/rollup/rollup.h"

#include "smfread/store/rollup/placing.h"

enum {
    HELD_BYTES = 24 << 20, /* past this, entries are written */
    SMALL_ENTRY_BYTES = 256,
    SLOW_HOUR_BYTES = 2048
};

void rollup_start(struct rollup *rollup, struct store *store, enum accumulation way)
{
    *rollup = (struct rollup){.store = store,
                              .way = way,
                              .opened_names = MAP_OF(struct opened_name_entry),
                              .task_windows = MAP_OF(struct task_window_entry),
                              .spans = MAP_OF(struct open_span_entry)};
    for (enum measure_subject subject = 0; subject <= TASK_SUBJECT; subject++) {
        rollup->hours[subject] = MAP_OF(struct hour_entry);
        minute_buffer_start(&rollup->minutes[subject], subject, way);
    }
    slow_tasks_start(&rollup->slow_tasks);
}

void rollup_free(struct rollup *rollup)
{
    for (enum measure_subject subject = 0; subject <= TASK_SUBJECT; subject++) {
        map_free(&rollup->hours[subject]);
        minute_buffer_free(&rollup->minutes[subject]);
    }
    slow_tasks_free(&rollup->slow_tasks);
    map_free(&rollup->opened_names);
    map_free(&rollup->task_windows);
    map_free(&rollup->spans);
    for (int table = 0; table < ROLLUP_TABLES; table++)
        accumulator_free(&rollup->tables[table]);
}

static bool write_span(struct store *store, const struct open_span_entry *entry)
{
    static const char sql[] =
        "INSERT OR IGNORE INTO main.queue_span (queue_id, start_us, end_us) VALUES (?1, ?2, ?3)";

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
    static const char sql[] =
        "INSERT INTO main.dynamic_queue (origin_id, last_us, name, model) VALUES (?1, ?2, ?3, ?4)"
        " ON CONFLICT DO UPDATE SET last_us = ?2 WHERE last_us < ?2";
    const struct task_record *record = rolling->record;
    struct store *store = rolling->rollup->store;
    sqlite3_stmt *insert =
        STORE_BOUND(store, sql, record->origin.id, local_hour(rolling, record->time_us) + HOUR_US);

    if (!insert)
        return false;
    sqlite3_bind_text(insert, 3, use->other_name, -1, SQLITE_STATIC);
    sqlite3_bind_text(insert, 4, use->place.name, -1, SQLITE_STATIC);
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

/* An idle section touches only its last minute. */
static struct spread active_span(const struct queue_use *use, struct spread open)
{
    if (use->is_idle)
        open.from_us = open.to_us = greatest(open.to_us - 1, open.from_us);
    return open;
}

/*
 * A task that a full queue keeps refusing looks idle by the measures of version 1, which stay in
 * the last minute so that older databases can be merged. Its calls went on all the time, so the
 * later measures move to a part of their own.
 */
static bool place_refused_calls(const struct rolling *rolling, struct placing *idle,
                                struct spread open)
{
    const struct measure_table *table = &measure_tables[QUEUE_SUBJECT];
    struct measure_list *all = &idle->part.measures;
    struct placing placing;
    struct measure_list *calls = start_placing(&placing, QUEUE_SUBJECT, idle->owner_id, open);
    int count = all->count;

    all->count = 0;
    for (int i = 0; i < count; i++)
        measure_list_add(all->index[i] < table->version_1_count ? all : calls, all->index[i],
                         all->value[i]);
    return place(rolling, &placing);
}

static bool roll_queue(const struct rolling *rolling, const struct queue_use *use,
                       struct task_interval interval, struct spread open)
{
    const struct task_record *record = rolling->record;
    enum accumulation way = rolling->rollup->way;
    int64_t queue_id = store_place_id(rolling->rollup->store, record->origin.id, &use->place);
    struct placing placing;
    struct measure_list *list =
        start_placing(&placing, QUEUE_SUBJECT, queue_id, active_span(use, open));

    measure_list_copy(list, &use->measures);
    classify_use(list, use, interval, placing.spread);
    placing.profiled[0] = use->puts;
    placing.profiled[1] = use->gets;
    if (use->opened_as == OPENED_BY_OTHER_NAME && way != ACCUMULATE_REBUILDING)
        placing.opened_name = use->other_name;
    if (!queue_id ||
        (use->is_idle && use->has_refused_puts && !place_refused_calls(rolling, &placing, open)) ||
        !place(rolling, &placing))
        return false;
    if (way != ACCUMULATE_ADDING)
        return true;
    if (interval.ended && !record->is_orphan && use_is_lasting(use, open) &&
        !note_open_span(rolling, queue_id, open))
        return false;
    return use->opened_as != OPENED_BY_MODEL || note_model(rolling, use);
}

static void move_measure(struct measure_list *from, struct measure_list *to, int index,
                         double value)
{
    for (int i = 0; value != 0 && i < from->count; i++) {
        if (from->index[i] == index) {
            from->value[i] -= value;
            measure_list_add(to, index, value);
        }
    }
}

/*
 * A section's CPU and messages go to the time that its queue was open. `whole` has the task's
 * measures, which go to the time that any of its queues was open. Where the two times differ, the
 * section's part is moved out of `whole`.
 */
static bool roll_use_on_task(const struct rolling *rolling, const struct queue_use *use,
                             struct spread spread, struct placing *whole)
{
    double messages = use->opened_as == OPENED_TOPIC ? 0 : use->puts + use->gets;
    struct placing placing;

    /* Within one minute nothing is shared out, so the task's own part can take these too. */
    if (spread_first_minute(whole->spread) == spread_last_minute(whole->spread)) {
        whole->profiled[0] += use->cpu_us;
        whole->profiled[1] += messages;
        return true;
    }
    struct measure_list *list = start_placing(&placing, TASK_SUBJECT, whole->owner_id, spread);
    measure_list_add(list, TASK_queue_cpu_us, placing.profiled[0] = use->cpu_us);
    measure_list_add(list, TASK_messages, placing.profiled[1] = messages);
    placing.by_minute =
        (spread.from_us != whole->spread.from_us || spread.to_us != whole->spread.to_us) &&
        use->cpu_us + messages > 0;
    if (placing.by_minute) {
        move_measure(&whole->part.measures, list, TASK_cpu_us, use->cpu_us);
        move_measure(&whole->part.measures, list, TASK_elapsed_us, use->cpu_us);
        move_measure(&whole->part.measures, list, TASK_task_messages, messages);
    }
    return place(rolling, &placing);
}

static bool note_task_window(const struct rolling *rolling, struct task_interval interval)
{
    const int64_t key[] = {rolling->record->origin.id, interval.end_us / SECOND_US,
                           interval.start_us / SECOND_US};
    struct task_window_entry *window =
        entry_in(rolling, &rolling->rollup->task_windows, key, sizeof key);

    if (!window)
        return false;
    window->origin_id = rolling->record->origin.id;
    window->start_us =
        window->records++ ? least(window->start_us, interval.start_us) : interval.start_us;
    window->end_us = greatest(window->end_us, interval.end_us);
    return true;
}

/* From its first active queue to its last. The task's own interval may start hours too early. */
static struct spread busy_time(const struct task_record *record)
{
    struct spread busy = {INT64_MAX, INT64_MIN};

    for (size_t i = 0; i < record->use_count; i++) {
        const struct queue_use *use = &record->uses[i];
        struct spread spread = active_span(use, spread_of_use(use, interval_for(record, use)));
        busy = (struct spread){least(busy.from_us, spread.from_us),
                               greatest(busy.to_us, spread.to_us)};
    }
    if (record->use_count)
        return busy;
    return closing_moment(believable_interval(record->task->interval, record->time_us));
}

static void drop_zero_sums(struct measure_list *list)
{
    int count = list->count;

    list->count = 0;
    for (int i = 0; i < count; i++)
        if (list->value[i] != 0 ||
            is_extreme(&measure_tables[TASK_SUBJECT].measures[list->index[i]]))
            measure_list_add(list, list->index[i], list->value[i]);
}

static bool roll_task_itself(const struct rolling *rolling, struct placing *whole)
{
    const struct task_record *record = rolling->record;
    struct rollup *rollup = rolling->rollup;
    struct task_interval interval = believable_interval(record->task->interval, record->time_us);
    struct measure_list *list = &whole->part.measures;

    if (spread_first_minute(whole->spread) < spread_last_minute(whole->spread))
        drop_zero_sums(list);
    measure_list_add(list, TASK_queue_cpu_us, whole->profiled[0]);
    measure_list_add(list, TASK_messages, whole->profiled[1]);
    if (record->is_overflow)
        return place(rolling, whole);
    measure_list_add(list, TASK_records, 1);
    measure_list_add(list, TASK_ended_tasks, interval.ended);
    measure_list_add(list, TASK_task_cpu_us, record->task->own_cpu_us);
    whole->profiled[0] += record->task->own_cpu_us;
    if (!place(rolling, whole))
        return false;

    const struct hour_key key = {record->origin.id,
                                 local_hour(rolling, spread_last_minute(whole->spread)),
                                 rolling->identity_id};
    if (rollup->way != ACCUMULATE_SUBTRACTING && key.hour_us >= record->origin.kept_from_us &&
        !had_memory(rolling, slow_tasks_offer(&rollup->slow_tasks, &key, record)))
        return false;
    return rollup->way == ACCUMULATE_REBUILDING || interval.ended || !interval.start_us ||
           note_task_window(rolling, interval);
}

static size_t held_bytes(const struct rollup *rollup)
{
    size_t bytes = (rollup->opened_names.values.count + rollup->task_windows.values.count +
                    rollup->spans.values.count) *
                       SMALL_ENTRY_BYTES +
                   rollup->slow_tasks.hours.values.count * SLOW_HOUR_BYTES;

    for (enum measure_subject subject = 0; subject <= TASK_SUBJECT; subject++)
        bytes += rollup->hours[subject].values.count * sizeof(struct hour_entry) +
                 minute_buffer_bytes(&rollup->minutes[subject]);
    return bytes;
}

bool rollup_task(struct rollup *rollup, const struct task_record *record)
{
    struct rolling rolling = {
        rollup, record,
        store_identity_id(rollup->store, record->origin.id, &record->task->identity)};
    struct placing whole;

    if (!rolling.identity_id)
        return false;
    measure_list_copy(start_placing(&whole, TASK_SUBJECT, record->origin.id, busy_time(record)),
                      &record->task->measures);
    for (size_t i = 0; i < record->use_count; i++) {
        const struct queue_use *use = &record->uses[i];
        struct task_interval interval = interval_for(record, use);
        struct spread open = spread_of_use(use, interval);
        if (!roll_use_on_task(&rolling, use, active_span(use, open), &whole) ||
            (use->opened_as != OPENED_TOPIC && !roll_queue(&rolling, use, interval, open)))
            return false;
    }
    return roll_task_itself(&rolling, &whole) &&
           (held_bytes(rollup) < HELD_BYTES ||
            (checkpoint_allow_spill(&rollup->store->checkpointer) && rollup_write(rollup)));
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
