/* What messages use up. The models are simple, but they run short as the real things do. */
#include "testdata/simulation/resources.h"

#include "common/calendar.h"

enum {
    SHORT_MESSAGE_BYTES = 3596, /* the most that fits one page */
    LONG_MESSAGE_PAGE_BYTES = 4042,
    DEFERRED_WRITE_PCT = 15, /* free buffers at which the deferred writer starts */
    WRITER_STOP_PCT = 25,
    WRITER_PAGES_PER_SECOND = 400,
    SYNC_WRITE_PCT = 5,

    LOG_BUFFER_BYTES = 4000 * 1024,
    LOG_BYTES_PER_SECOND = 60 * 1000 * 1000,
    PUT_LOG_BYTES = 1100, /* besides the message */
    GET_LOG_BYTES = 260,
    /* Lots stand for up to a minute of messages, so the log's writer may be that far behind. */
    LOG_BACKLOG_US = 60 * 1000 * 1000,
};

int64_t refuse_beyond(int64_t room, int64_t *count, int64_t *refused_us, int64_t now_us)
{
    int64_t refused = greatest(*count - greatest(room, 0), 0);
    *count -= refused;
    if (refused && !*refused_us)
        *refused_us = now_us;
    return refused;
}

int64_t message_pages(int64_t bytes)
{
    return bytes <= SHORT_MESSAGE_BYTES ? 1 : 1 + divide_up(bytes, LONG_MESSAGE_PAGE_BYTES);
}

int64_t pool_free(const struct pool *pool)
{
    return pool->buffers - pool->fixed_pages - pool->taken_pages - pool->held_pages;
}

int64_t pool_least_buffers(const struct pool *pool)
{
    return (pool->fixed_pages + pool->most_wanted_pages) * 100 / (100 - DEFERRED_WRITE_PCT) + 1;
}

int64_t page_set_used(const struct page_set *page_set)
{
    return page_set->fixed_pages + page_set->held_pages + page_set->spilled_pages;
}

void page_set_stand(struct page_set *page_set, int64_t pages)
{
    page_set->fixed_pages += pages;
    page_set->truth.most_pages = page_set->fixed_pages;
}

void page_set_refuse(struct page_set *page_set, struct move *put, int64_t now_us)
{
    int64_t room = (page_set->pages - page_set_used(page_set)) / message_pages(put->bytes);
    page_set->interval.times_full +=
        refuse_beyond(room, &put->count, &page_set->truth.refused_us, now_us);
}

static void spill(struct page_set *page_set, int64_t pages)
{
    page_set->held_pages -= pages;
    page_set->spilled_pages += pages;
    page_set->interval.pages_written += pages;
    page_set->pool->held_pages -= pages;
    page_set->pool->interval.pages_written += pages;
}

void page_set_write_out(struct page_set *page_set)
{
    spill(page_set, page_set->held_pages);
}

/* Returns the pages written. `waited_us` is for each, and is 0 where no task waits. */
static int64_t pool_spill(struct pool *pool, int64_t pages, double waited_us)
{
    int64_t written = 0;
    for (size_t i = 0; i < pool->page_set_count && written < pages; i++) {
        struct page_set *page_set = pool->page_sets[i];
        int64_t share = least(pages - written, page_set->held_pages);
        spill(page_set, share);
        page_set->interval.pages_waited_for += waited_us > 0 ? share : 0;
        page_set->interval.waited_us += (double)share * waited_us;
        written += share;
    }
    return written;
}

void pool_settle(struct pool *pool, int64_t now_us)
{
    if (!pool->writing)
        return;
    double seconds = (double)(now_us - pool->written_until_us) / SECOND_US;
    int64_t possible = (int64_t)(seconds * WRITER_PAGES_PER_SECOND);
    int64_t wanted = pool->buffers * WRITER_STOP_PCT / 100 - pool_free(pool);
    pool_spill(pool, least(possible, wanted), 0);
    pool->writing = possible < wanted;
    if (possible > 0)
        pool->written_until_us = now_us;
}

void pool_counts_start(struct pool_counts *counts, const struct pool *pool, int64_t now_us)
{
    *counts = (struct pool_counts){.lowest_free = pool_free(pool), .lowest_us = now_us};
}

static bool pool_is_down_to(const struct pool *pool, int free_pct)
{
    return pool_free(pool) * 100 <= pool->buffers * free_pct;
}

static void count_pressure(struct pool_counts *counts, const struct pool *pool, int64_t now_us)
{
    int64_t free_buffers = greatest(pool_free(pool), 0);
    if (free_buffers < counts->lowest_free) {
        counts->lowest_free = free_buffers;
        counts->lowest_us = now_us;
    }
    counts->deferred_write_hits += !pool->writing && pool_is_down_to(pool, DEFERRED_WRITE_PCT);
    counts->sync_write_hits += pool_is_down_to(pool, SYNC_WRITE_PCT);
    counts->no_buffer_waits += free_buffers == 0;
}

int64_t page_set_put(struct page_set *page_set, const struct move *move, int64_t now_us,
                     double write_us)
{
    struct pool *pool = page_set->pool;
    int64_t pages = move->count * message_pages(move->bytes);
    pool_settle(pool, now_us);
    page_set->held_pages += pages;
    page_set->non_persistent_pages += move->persistent ? 0 : pages;
    pool->held_pages += pages;
    pool->interval.new_pages += pages;
    pool->wanted_pages += pages;
    pool->most_wanted_pages = greatest(pool->most_wanted_pages, pool->wanted_pages);
    page_set->truth.most_pages = greatest(page_set->truth.most_pages, page_set_used(page_set));
    count_pressure(&pool->interval, pool, now_us);
    count_pressure(&pool->truth, pool, now_us);
    if (!pool->writing && pool_is_down_to(pool, DEFERRED_WRITE_PCT)) {
        pool->writing = true;
        pool->written_until_us = now_us;
        pool->spilled_us = pool->spilled_us ? pool->spilled_us : now_us;
    }
    if (!pool_is_down_to(pool, SYNC_WRITE_PCT))
        return 0;
    return pool_spill(pool, pool->buffers * SYNC_WRITE_PCT / 100 + 1 - pool_free(pool), write_us);
}

int64_t page_set_get(struct page_set *page_set, const struct move *move, int64_t stolen_pages,
                     int64_t now_us)
{
    struct pool *pool = page_set->pool;
    int64_t pages = move->count * message_pages(move->bytes);
    pool_settle(pool, now_us);
    /* The oldest pages are both the first written out and the first got. */
    int64_t spilled = least(pages, page_set->spilled_pages);
    int64_t read = greatest(spilled, stolen_pages);
    page_set->spilled_pages -= spilled;
    page_set->held_pages -= pages - spilled;
    page_set->non_persistent_pages -= move->persistent ? 0 : pages;
    page_set->interval.pages_read += read;
    pool->held_pages -= pages - spilled;
    pool->wanted_pages -= pages;
    pool->interval.old_pages += pages + 2 * move->count;
    pool->interval.page_reads += read;
    pool->truth.page_reads += read;
    return read;
}

/* A write for each message, while the writer can keep up; if it cannot, each write takes more. */
static void count_log_writes(struct recovery_log *log, int64_t messages, int64_t bytes,
                             double write_us)
{
    int64_t pages = messages * divide_up(bytes, PAGE_BYTES);
    int64_t count = messages;
    if (log->backlog_us + (double)messages * write_us > LOG_BACKLOG_US) {
        count = greatest((int64_t)((LOG_BACKLOG_US - log->backlog_us) / write_us), 1);
        pages = greatest(divide_up(messages * bytes, PAGE_BYTES), count);
    }
    double total_us = (double)count * write_us + (double)pages * LOG_PAGE_US;
    struct log_writes *writes = &log->interval.writes[pages > count];
    writes->count += count;
    writes->pages += pages;
    writes->total_us += total_us;
    writes->slowest_us = write_us > writes->slowest_us ? write_us : writes->slowest_us;
    log->backlog_us += total_us;
}

static void extend_log(struct recovery_log *log, int64_t bytes, int64_t now_us)
{
    int64_t step = now_us / (DAY_US / LOG_DAY_STEPS);
    for (log->step = greatest(log->step, step - LOG_DAY_STEPS); log->step < step;)
        log->step_ends[++log->step % LOG_DAY_STEPS] = log->end;
    log->end += bytes;
    log->most_in_a_day =
        greatest(log->most_in_a_day, log->end - log->step_ends[(step + 1) % LOG_DAY_STEPS]);
}

int64_t log_write(struct recovery_log *log, const struct move *move, bool is_slice, int64_t now_us,
                  double write_us)
{
    int64_t bytes = move->verb == VERB_GET ? GET_LOG_BYTES : PUT_LOG_BYTES + move->bytes;
    double passed_us = (double)(now_us - log->written_until_us);
    double written = passed_us / SECOND_US * LOG_BYTES_PER_SECOND;
    log->written_until_us = now_us;
    log->backlog_us = passed_us < log->backlog_us ? log->backlog_us - passed_us : 0;
    log->buffered_bytes = written < log->buffered_bytes ? log->buffered_bytes - written : 0;
    /* A slice's messages came over many seconds, and so never together. */
    log->buffered_bytes += is_slice ? 0 : (double)(move->count * bytes);
    extend_log(log, move->count * bytes, now_us);
    int64_t waits = 0;
    if (log->buffered_bytes > LOG_BUFFER_BYTES) {
        waits = divide_up((int64_t)log->buffered_bytes - LOG_BUFFER_BYTES, bytes);
        log->buffered_bytes = LOG_BUFFER_BYTES;
    }
    count_log_writes(log, move->count, bytes, write_us);
    log->interval.bytes += move->count * bytes;
    log->interval.buffer_waits += waits;
    log->truth.bytes += move->count * bytes;
    log->truth.buffer_waits += waits;
    return move->count * bytes;
}
