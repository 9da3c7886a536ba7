/* What messages use up: buffer pools, page sets and the log. */
#ifndef TESTDATA_SIMULATION_RESOURCES_H
#define TESTDATA_SIMULATION_RESOURCES_H

#include "testdata/simulation/timetable.h"
#include "testdata/simulation/traffic.h"

#include <stddef.h>

enum {
    PAGE_BYTES = 4096,
    PAGES_PER_MIB = 256,
    LOG_PAGE_US = 14,    /* added to a log write for each page */
    LOG_DAY_STEPS = 144, /* of ten minutes */
    PAGE_SET_LIMIT = 8,  /* in a queue manager, and so in a pool */
};

struct pool_counts {
    int64_t lowest_free;
    int64_t lowest_us;
    int64_t deferred_write_hits;
    int64_t sync_write_hits;
    int64_t no_buffer_waits;
    int64_t page_reads;
    int64_t pages_written;
    int64_t new_pages;
    int64_t old_pages;
};

struct pool {
    int64_t buffers;
    int64_t fixed_pages; /* always in use */
    struct spell taken;  /* a share of its buffers, by something that no record shows */

    int64_t taken_pages;
    size_t page_set_count;
    struct page_set *page_sets[PAGE_SET_LIMIT];
    int64_t held_pages;
    bool writing;
    int64_t written_until_us;
    struct pool_counts interval;
    struct pool_counts truth;
    int64_t wanted_pages; /* what it would hold if it never spilled, besides the fixed pages */
    int64_t most_wanted_pages;
    int64_t spilled_us; /* when its deferred writer first started; 0 if it never did */
};

struct page_set_counts {
    int64_t pages_read;
    double read_us;
    int64_t pages_written;
    int64_t pages_waited_for; /* of those written */
    double waited_us;
    int64_t times_full;
};

struct page_set {
    int pool_number;
    int64_t pages;
    int64_t fixed_pages;
    bool archive; /* its messages outlive checkpoints, which write them out of the pool */

    struct pool *pool;
    int64_t held_pages;    /* of messages, in the pool */
    int64_t spilled_pages; /* of messages, on disk alone */
    int64_t non_persistent_pages;
    struct page_set_counts interval;
    struct {
        int64_t most_pages;
        int64_t refused_us; /* when it first refused a put; 0 if it never did */
    } truth;
};

struct log_writes {
    int64_t count;
    int64_t pages;
    double total_us;
    double slowest_us; /* the greatest usual time that a write had */
};

struct log_counts {
    int64_t bytes;
    int64_t buffer_waits;
    int64_t reads;
    struct log_writes writes[2]; /* of one page, and of several */
};

struct recovery_log {
    int64_t data_set_pages; /* of one active log; with 0, no switch is recorded */
    int data_sets;          /* in each copy */

    int64_t end; /* bytes ever logged */
    double buffered_bytes;
    double backlog_us; /* of writes that have been counted, and are not yet done */
    int64_t written_until_us;
    struct log_counts interval;
    struct log_counts truth;
    int64_t step;                     /* the latest in which it was written, counted from 1970 */
    int64_t step_ends[LOG_DAY_STEPS]; /* `end` as each of the last day's steps began */
    int64_t most_in_a_day;            /* bytes */
};

static inline int64_t divide_up(int64_t amount, int64_t unit)
{
    return (amount + unit - 1) / unit;
}

/* Lowers `*count` to `room` and returns the excess. `*refused_us` keeps the time of the first. */
int64_t refuse_beyond(int64_t room, int64_t *count, int64_t *refused_us, int64_t now_us);

int64_t message_pages(int64_t bytes);

int64_t pool_free(const struct pool *pool);

/* The fewest buffers with which it would never have started its deferred writer. */
int64_t pool_least_buffers(const struct pool *pool);

/* Lets the deferred writer catch up with the clock. */
void pool_settle(struct pool *pool, int64_t now_us);

void pool_counts_start(struct pool_counts *counts, const struct pool *pool, int64_t now_us);

int64_t page_set_used(const struct page_set *page_set);

/* Adds pages that were written out of the pool long ago, and are never read. */
void page_set_stand(struct page_set *page_set, int64_t pages);

/* Lowers the put's count to what there is room for. A page set never expands. */
void page_set_refuse(struct page_set *page_set, struct move *put, int64_t now_us);

/* Returns how many pages the putter had to wait for while they were written, at `write_us` each. */
int64_t page_set_put(struct page_set *page_set, const struct move *move, int64_t now_us,
                     double write_us);

/* Returns how many pages were read: those that had spilled, or `stolen_pages` if that is more. */
int64_t page_set_get(struct page_set *page_set, const struct move *move, int64_t stolen_pages,
                     int64_t now_us);

/* Writes all of its pages out of the pool. */
void page_set_write_out(struct page_set *page_set);

/* Returns the bytes logged. A write takes `write_us`, and a little more for each page. */
int64_t log_write(struct recovery_log *log, const struct move *move, bool is_slice, int64_t now_us,
                  double write_us);

#endif
