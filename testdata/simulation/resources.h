/* What messages use up: buffer pools, page sets, the log and CF structures. */
#ifndef TESTDATA_SIMULATION_RESOURCES_H
#define TESTDATA_SIMULATION_RESOURCES_H

#include "testdata/simulation/traffic.h"

#include <stddef.h>

enum {
    PAGE_BYTES = 4096,
    PAGE_SET_LIMIT = 8, /* in a queue manager, and so in a pool */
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

    size_t page_set_count;
    struct page_set *page_sets[PAGE_SET_LIMIT];
    int64_t held_pages;
    bool writing;
    int64_t written_until_us;
    struct pool_counts interval;
    struct pool_counts truth;
};

struct page_set_counts {
    int64_t pages_read;
    int64_t pages_written;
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
};

struct log_counts {
    int64_t bytes;
    int64_t buffer_waits;
    int64_t one_page_writes;
    int64_t long_writes;
    int64_t long_write_pages;
};

struct recovery_log {
    int64_t end; /* bytes ever logged */
    double buffered_bytes;
    int64_t written_until_us;
    struct log_counts interval;
    struct log_counts truth;
};

struct structure {
    const char *name;
    int size_mib;
    int64_t entries;
    int64_t elements;
};

/* One member's use of a structure. */
struct structure_counts {
    int64_t calls;
    int64_t most_entries;
    int64_t most_elements;
};

int64_t pool_free(const struct pool *pool);

/* Lets the deferred writer catch up with the clock. */
void pool_settle(struct pool *pool, int64_t now_us);

void pool_counts_start(struct pool_counts *counts, const struct pool *pool, int64_t now_us);

void page_set_put(struct page_set *page_set, const struct move *move, int64_t now_us);

/* Returns how many of the messages were read from disk. */
int64_t page_set_get(struct page_set *page_set, const struct move *move, int64_t now_us);

/* Writes all of its pages out of the pool. */
void page_set_write_out(struct page_set *page_set);

/* Returns the bytes logged. */
int64_t log_write(struct recovery_log *log, const struct move *move, int64_t now_us);

void structure_use(struct structure *structure, struct structure_counts *counts,
                   const struct move *move);

#endif
