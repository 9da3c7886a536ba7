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

    ELEMENT_BYTES = 256,
    ELEMENT_HEADER_BYTES = 372,
};

static int64_t divide_up(int64_t amount, int64_t unit)
{
    return (amount + unit - 1) / unit;
}

static int64_t pages_of(int64_t message_bytes)
{
    return message_bytes <= SHORT_MESSAGE_BYTES
               ? 1
               : 1 + divide_up(message_bytes, LONG_MESSAGE_PAGE_BYTES);
}

int64_t pool_free(const struct pool *pool)
{
    return pool->buffers - pool->fixed_pages - pool->held_pages;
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

static void pool_spill(struct pool *pool, int64_t pages)
{
    for (size_t i = 0; i < pool->page_set_count && pages > 0; i++) {
        int64_t share = least(pages, pool->page_sets[i]->held_pages);
        spill(pool->page_sets[i], share);
        pages -= share;
    }
}

void pool_settle(struct pool *pool, int64_t now_us)
{
    if (!pool->writing)
        return;
    double seconds = (double)(now_us - pool->written_until_us) / SECOND_US;
    int64_t possible = (int64_t)(seconds * WRITER_PAGES_PER_SECOND);
    int64_t wanted = pool->buffers * WRITER_STOP_PCT / 100 - pool_free(pool);
    pool_spill(pool, least(possible, wanted));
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

void page_set_put(struct page_set *page_set, const struct move *move, int64_t now_us)
{
    struct pool *pool = page_set->pool;
    int64_t pages = move->count * pages_of(move->bytes);
    pool_settle(pool, now_us);
    page_set->held_pages += pages;
    page_set->non_persistent_pages += move->persistent ? 0 : pages;
    pool->held_pages += pages;
    pool->interval.new_pages += pages;
    count_pressure(&pool->interval, pool, now_us);
    count_pressure(&pool->truth, pool, now_us);
    if (!pool->writing && pool_is_down_to(pool, DEFERRED_WRITE_PCT)) {
        pool->writing = true;
        pool->written_until_us = now_us;
    }
    if (pool_is_down_to(pool, SYNC_WRITE_PCT))
        pool_spill(pool, pool->buffers * SYNC_WRITE_PCT / 100 + 1 - pool_free(pool));
}

int64_t page_set_get(struct page_set *page_set, const struct move *move, int64_t now_us)
{
    struct pool *pool = page_set->pool;
    int64_t pages = move->count * pages_of(move->bytes);
    pool_settle(pool, now_us);
    /* The oldest pages are both the first written out and the first got. */
    int64_t read = least(pages, page_set->spilled_pages);
    page_set->spilled_pages -= read;
    page_set->held_pages -= pages - read;
    page_set->non_persistent_pages -= move->persistent ? 0 : pages;
    page_set->interval.pages_read += read;
    pool->held_pages -= pages - read;
    pool->interval.old_pages += pages + 2 * move->count;
    pool->interval.page_reads += read;
    pool->truth.page_reads += read;
    return divide_up(read, pages_of(move->bytes));
}

static void count_logging(struct log_counts *counts, int64_t messages, int64_t bytes, int64_t waits)
{
    counts->bytes += messages * bytes;
    counts->buffer_waits += waits;
    if (bytes <= PAGE_BYTES) {
        counts->one_page_writes += messages;
    } else {
        counts->long_writes += messages;
        counts->long_write_pages += messages * divide_up(bytes, PAGE_BYTES);
    }
}

int64_t log_write(struct recovery_log *log, const struct move *move, int64_t now_us)
{
    int64_t bytes = move->verb == VERB_GET ? GET_LOG_BYTES : PUT_LOG_BYTES + move->bytes;
    double written = (double)(now_us - log->written_until_us) / SECOND_US * LOG_BYTES_PER_SECOND;
    log->written_until_us = now_us;
    log->buffered_bytes = written < log->buffered_bytes ? log->buffered_bytes - written : 0;
    log->buffered_bytes += (double)(move->count * bytes);
    log->end += move->count * bytes;
    int64_t waits = 0;
    if (log->buffered_bytes > LOG_BUFFER_BYTES) {
        waits = divide_up((int64_t)log->buffered_bytes - LOG_BUFFER_BYTES, bytes);
        log->buffered_bytes = LOG_BUFFER_BYTES;
    }
    count_logging(&log->interval, move->count, bytes, waits);
    count_logging(&log->truth, move->count, bytes, waits);
    return move->count * bytes;
}

void structure_use(struct structure *structure, struct structure_counts *counts,
                   const struct move *move)
{
    int64_t entries = move->verb == VERB_GET ? -move->count : move->count;
    structure->entries += entries;
    structure->elements += entries * divide_up(move->bytes + ELEMENT_HEADER_BYTES, ELEMENT_BYTES);
    counts->calls += greatest(move->count, 1);
    counts->most_entries = greatest(counts->most_entries, structure->entries);
    counts->most_elements = greatest(counts->most_elements, structure->elements);
}
