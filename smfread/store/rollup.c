#include "smfread/store/rollup.h"

#include "common/profile.h"

#include <string.h>

/* Cells held before they are written: about 15 MB. */
enum {
    CELL_LIMIT = 45000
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
                              .queue_cells = MAP_OF(struct queue_cell),
                              .task_cells = MAP_OF(struct task_cell),
                              .opened_names = MAP_OF(struct opened_name_cell),
                              .votes = MAP_OF(struct vote_cell),
                              .spans = MAP_OF(struct span_cell)};
}

void rollup_free(struct rollup *rollup)
{
    map_free(&rollup->queue_cells);
    map_free(&rollup->task_cells);
    map_free(&rollup->opened_names);
    map_free(&rollup->votes);
    map_free(&rollup->spans);
    for (int table = 0; table < ROLLUP_TABLES; table++)
        accumulator_free(&rollup->tables[table]);
}

static void *cell_in(const struct rolling *rolling, struct map *map, const void *key, size_t length)
{
    void *cell = map_entry(map, key, length);

    if (!cell)
        notify_no_memory(rolling->rollup->store->database.notifier);
    return cell;
}

static int64_t local_hour(const struct rolling *rolling, int64_t time_us)
{
    int64_t offset_us = rolling->record->utc_offset * SECOND_US;

    return time_floor(time_us + offset_us, HOUR_US) - offset_us;
}

static struct cell_key key_for(const struct rolling *rolling, int64_t owner_id, int64_t minute_us)
{
    return (struct cell_key){owner_id, local_hour(rolling, minute_us), rolling->identity_id,
                             minute_us};
}

static int64_t first_kept_minute(const struct rolling *rolling, struct span span)
{
    return greatest(span_first_minute(span), rolling->record->origin.kept_from_us);
}

static bool spread_on_task(const struct rolling *rolling, struct span span,
                           const double amounts[TASK_MEASURES])
{
    int64_t last_us = span_last_minute(span);

    for (int64_t minute_us = first_kept_minute(rolling, span); minute_us <= last_us;
         minute_us += MINUTE_US) {
        struct cell_key key = key_for(rolling, rolling->record->origin.id, minute_us);
        struct task_cell *cell = cell_in(rolling, &rolling->rollup->task_cells, &key, sizeof key);
        if (!cell)
            return false;
        struct share share = share_of_minute(span, minute_us);
        cell->key = key;
        cell->of[TASK_CPU_US] += portion(amounts[TASK_CPU_US], share, COARSE_QUANTUM);
        cell->of[QUEUE_CPU_US] += portion(amounts[QUEUE_CPU_US], share, COARSE_QUANTUM);
        cell->of[TASK_MESSAGES] += portion(amounts[TASK_MESSAGES], share, ROLLUP_QUANTUM);
        if (minute_us == last_us) {
            cell->of[TASK_RECORDS] += amounts[TASK_RECORDS];
            cell->of[ENDED_TASKS] += amounts[ENDED_TASKS];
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

static bool note_opened_name(const struct rolling *rolling, const struct cell_key *where,
                             const char *name, const struct measures *part)
{
    struct {
        int64_t queue_id;
        int64_t hour_us;
        char name[QUEUE_NAME_SIZE];
    } key = {.queue_id = where->owner_id, .hour_us = where->hour_us};
    size_t size = strlen(name) + 1;

    memcpy(key.name, name, size);
    struct opened_name_cell *cell =
        cell_in(rolling, &rolling->rollup->opened_names, &key, 2 * sizeof(int64_t) + size);
    if (!cell)
        return false;
    cell->queue_id = key.queue_id;
    cell->hour_us = key.hour_us;
    memcpy(cell->name, name, size);
    cell->puts += part->of[PUTS];
    cell->gets += part->of[GETS] + part->of[BROWSES];
    cell->sections += part->of[SECTIONS];
    return true;
}

static bool spread_on_queue(const struct rolling *rolling, int64_t queue_id, struct span span,
                            const struct queue_use *use, const struct measures *measures)
{
    int64_t last_us = span_last_minute(span);

    for (int64_t minute_us = first_kept_minute(rolling, span); minute_us <= last_us;
         minute_us += MINUTE_US) {
        struct cell_key key = key_for(rolling, queue_id, minute_us);
        struct queue_cell *cell = cell_in(rolling, &rolling->rollup->queue_cells, &key, sizeof key);
        if (!cell)
            return false;
        if (!cell->key.owner_id) {
            cell->key = key;
            cell->keeps_minute = minute_us >= rolling->record->origin.minutes_from_us;
            measures_clear(&cell->measures);
        }

        struct share share = share_of_minute(span, minute_us);
        struct measures part = *measures;
        if (minute_us < last_us)
            measures_clear(&part);
        if (share.after - share.before < 1)
            for (int measure = 0; measure < FIRST_UNSPREAD; measure++)
                part.of[measure] = portion(measures->of[measure], share, quantum_of(measure));
        measures_add(&cell->measures, &part);
        cell->cpu_us += portion(use->cpu_us, share, COARSE_QUANTUM);
        if (use->opened_as == OPENED_BY_OTHER_NAME &&
            !note_opened_name(rolling, &key, use->other_name, &part))
            return false;
    }
    return true;
}

static bool write_span(struct store *store, const struct span_cell *cell)
{
    static const char sql[] = "INSERT OR IGNORE INTO main.queue_span VALUES (?1, ?2, ?3)";

    return store_execute(
        store, STORE_BOUND(store, sql, cell->queue_id, cell->span.from_us, cell->span.to_us));
}

/* Each queue and hour has one span in memory, which grows while others overlap it. */
static bool note_open_span(const struct rolling *rolling, int64_t queue_id, struct span span)
{
    span.from_us = greatest(span.from_us, rolling->record->origin.kept_from_us);
    while (span.from_us < span.to_us) {
        const int64_t key[] = {queue_id, local_hour(rolling, span.from_us)};
        struct span piece = {span.from_us, least(span.to_us, key[1] + HOUR_US)};
        struct span_cell *cell = cell_in(rolling, &rolling->rollup->spans, key, sizeof key);
        if (!cell)
            return false;
        span.from_us = piece.to_us;
        if (piece.from_us <= cell->span.to_us && piece.to_us >= cell->span.from_us)
            piece = (struct span){least(piece.from_us, cell->span.from_us),
                                  greatest(piece.to_us, cell->span.to_us)};
        else if (cell->queue_id && !write_span(rolling->rollup->store, cell))
            return false;
        *cell = (struct span_cell){queue_id, piece};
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
static struct span active_span(const struct queue_use *use, struct span span)
{
    const double *of = use->measures.of;

    if (of[PUTS] + of[GETS] + of[BROWSES] + of[GET_CALLS] == 0)
        span.from_us = span.to_us = greatest(span.to_us - 1, span.from_us);
    return span;
}

static bool roll_use(const struct rolling *rolling, const struct queue_use *use, struct span *hull)
{
    const struct task_record *record = rolling->record;
    struct task_interval interval = interval_for(record, use);
    struct span open = span_of_use(use, interval);
    struct span span = active_span(use, open);
    struct measures measures = use->measures;
    bool is_queue = use->opened_as != OPENED_TOPIC;
    const double on_task[TASK_MEASURES] = {
        [QUEUE_CPU_US] = use->cpu_us,
        [TASK_MESSAGES] = is_queue ? measures.of[PUTS] + measures.of[GETS] : 0};

    *hull = (struct span){least(hull->from_us, span.from_us), greatest(hull->to_us, span.to_us)};
    if (!spread_on_task(rolling, span, on_task))
        return false;
    if (!is_queue)
        return true;

    int64_t queue_id = store_place_id(rolling->rollup->store, record->origin.id, &use->place);
    classify_use(&measures, use, interval, span);
    if (!queue_id || !spread_on_queue(rolling, queue_id, span, use, &measures))
        return false;
    if (rolling->rollup->subtracts)
        return true;
    if (interval.ended && !record->is_orphan && use_is_lasting(use, open) &&
        !note_open_span(rolling, queue_id, open))
        return false;
    return use->opened_as != OPENED_BY_MODEL || note_model(rolling, use);
}

static bool note_vote(const struct rolling *rolling, struct task_interval interval)
{
    const int64_t key[] = {rolling->record->origin.id, interval.end_us / SECOND_US,
                           interval.start_us / SECOND_US};
    struct vote_cell *vote = cell_in(rolling, &rolling->rollup->votes, key, sizeof key);

    if (!vote)
        return false;
    memcpy(vote->key, key, sizeof key);
    vote->start_us = vote->records++ ? least(vote->start_us, interval.start_us) : interval.start_us;
    vote->end_us = greatest(vote->end_us, interval.end_us);
    return true;
}

/* A task's own CPU goes where its queues were busy; its interval may start hours too early. */
static bool roll_task_itself(const struct rolling *rolling, struct span hull)
{
    const struct task_facts *task = rolling->record->task;
    struct task_interval interval = believable_interval(task->interval, rolling->record->time_us);
    const double amounts[TASK_MEASURES] = {
        [TASK_RECORDS] = 1, [ENDED_TASKS] = interval.ended, [TASK_CPU_US] = task->cpu_us};

    if (hull.from_us > hull.to_us)
        hull = closing_moment(interval);
    return spread_on_task(rolling, hull, amounts) &&
           (interval.ended || !interval.start_us || note_vote(rolling, interval));
}

bool rollup_task(struct rollup *rollup, const struct task_record *record)
{
    struct rolling rolling = {
        rollup, record,
        store_identity_id(rollup->store, record->origin.id, &record->task->identity)};
    struct span hull = {INT64_MAX, INT64_MIN};

    if (!rolling.identity_id)
        return false;
    for (size_t i = 0; i < record->use_count; i++)
        if (!roll_use(&rolling, &record->uses[i], &hull))
            return false;
    if (!record->is_overflow && !roll_task_itself(&rolling, hull))
        return false;

    size_t cells = rollup->queue_cells.values.count + rollup->task_cells.values.count +
                   rollup->opened_names.values.count + rollup->votes.values.count +
                   rollup->spans.values.count;
    return cells < CELL_LIMIT || rollup_flush(rollup);
}

bool rollup_flush_spans(struct rollup *rollup)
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
        start_us = least(start_us, span_of_use(&record->uses[i], interval).from_us);
    return start_us;
}
