#include "smfread/feeds/queue_interval.h"

#include "smfread/store/dimensions.h"

enum {
    FIRST_FIGURE_PARAMETER = 8
};

/* No count comes near this, and sums of lesser ones cannot overflow. */
#define FIGURE_LIMIT 1e15

bool queue_interval_add(struct feed_load *load, sqlite3_stmt *add,
                        const struct queue_interval *interval)
{
    int64_t queue_id = store_queue_id(load->store, load->origin_id, interval->queue);

    sqlite3_bind_int64(add, 1, queue_id);
    sqlite3_bind_text(add, 2, interval->queue, -1, SQLITE_STATIC);
    sqlite3_bind_text(add, 3, interval->source, -1, SQLITE_STATIC);
    sqlite3_bind_int64(add, 4, interval->start_us);
    sqlite3_bind_int64(add, 5, interval->end_us);
    sqlite3_bind_int64(add, 6, interval->utc_offset);
    sqlite3_bind_int(add, 7, interval->seen_before);
    for (int i = 0; i < FIGURES; i++) {
        double figure = interval->figures[i];
        if (figure >= 0 && figure < FIGURE_LIMIT)
            sqlite3_bind_double(add, FIRST_FIGURE_PARAMETER + i, figure);
        else
            sqlite3_bind_null(add, FIRST_FIGURE_PARAMETER + i);
    }
    return queue_id && sql_finish(load->database, add);
}
