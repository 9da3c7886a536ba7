#include "smfread/store/load/dump_period.h"

struct first_flush {
    int64_t origin_id;
    int64_t end_us;
};

void dump_period_start(struct dump_period *period)
{
    *period = (struct dump_period){.from_us = INT64_MAX,
                                   .to_us = INT64_MIN,
                                   .first_flushes = MAP_OF(struct first_flush),
                                   .days = MAP_OF(struct dated_records)};
}

void dump_period_free(struct dump_period *period)
{
    map_free(&period->first_flushes);
    map_free(&period->days);
}

static bool note_flush(struct dump_period *period, const struct task_record *task)
{
    struct first_flush *first =
        map_entry(&period->first_flushes, &task->origin.id, sizeof task->origin.id);
    int64_t end_us = believable_interval(task->task->interval, task->time_us).end_us;

    if (first && (!first->origin_id || end_us < first->end_us))
        *first = (struct first_flush){task->origin.id, end_us};
    return first != NULL;
}

bool dump_period_include(struct dump_period *period, const struct record_heading *heading,
                         const struct task_record *task)
{
    int64_t end_us = heading->time_us;

    if (heading->has_utc) {
        period->knows_offset = true;
        period->utc_offset = heading->utc_offset;
    } else if (period->knows_offset) {
        end_us -= period->utc_offset * SECOND_US;
    } else {
        return true;
    }
    bool is_task = is_class_3(heading) && !task->is_overflow;
    int64_t start_us = end_us - (int64_t)heading->interval_us;
    if (is_task)
        start_us = least(start_us, task_record_start(task));
    period->to_us = greatest(period->to_us, end_us);
    period->from_us = least(period->from_us, start_us);
    return dated_records_add(&period->days, &(struct dated_records){task->origin.id, start_us,
                                                                    end_us, end_us, 1, false}) &&
           (!is_task || task->task->interval.ended || note_flush(period, task));
}

/* One task's interval may start hours too early, so it is the start that most of them name. */
static bool include_flush_window(struct store *store, const struct first_flush *flush,
                                 int64_t *from_us)
{
    static const char sql[] = "SELECT min(start_us) FROM main.flush_vote"
                              " WHERE origin_id = ?1 AND end_second BETWEEN ?2 AND ?2 + 1"
                              " GROUP BY start_second"
                              " ORDER BY sum(records) DESC, start_second DESC LIMIT 1";
    sqlite3_stmt *query = STORE_BOUND(store, sql, flush->origin_id, flush->end_us / SECOND_US);
    int found = store_step(store, query);

    if (found > 0) {
        *from_us = least(*from_us, sqlite3_column_int64(query, 0));
        sqlite3_reset(query);
    }
    return found >= 0;
}

bool dump_period_add_to(const struct dump_period *period, struct store *store,
                        struct load_totals *totals)
{
    int64_t from_us = period->from_us;

    if (period->from_us > period->to_us)
        return true;
    for (size_t i = 0; i < period->first_flushes.values.count; i++)
        if (!include_flush_window(store, vector_at(&period->first_flushes.values, i), &from_us))
            return false;
    for (size_t i = 0; totals->days && i < period->days.values.count; i++)
        if (!dated_records_add(totals->days, vector_at(&period->days.values, i)))
            return notify_no_memory(store->database.notifier);
    from_us = time_floor(from_us, MINUTE_US);
    totals->from_utc_us = totals->to_utc_us ? least(totals->from_utc_us, from_us) : from_us;
    totals->to_utc_us =
        greatest(totals->to_utc_us, time_floor(period->to_us, MINUTE_US) + MINUTE_US);
    return true;
}
