/* CF structures, their offload rules, and the shared message data sets that take what is offloaded.
 */
#ifndef TESTDATA_SIMULATION_STRUCTURES_H
#define TESTDATA_SIMULATION_STRUCTURES_H

#include "testdata/simulation/traffic.h"

enum {
    MEMBER_LIMIT = 3,       /* of a sharing group */
    BLOCK_PAGES = 64,       /* DSBLOCK(256K); a data set's first block is its space map */
    DATA_SET_BUFFERS = 100, /* DSBUFS; each is a block */
    ELEMENTS_PER_ENTRY = 6,
    ALWAYS_OFFLOADED_BYTES = 64512, /* a message larger than this */
};

/* One member's shared message data set. */
struct message_data_set {
    int64_t size_mib; /* 0 for one that is not recorded, and never fills */

    int64_t pages;
    int64_t messages;
    struct {
        int64_t refused_us; /* when it first refused a put; 0 if it never did */
    } truth;
};

struct structure {
    const char *name;
    int64_t size_kb;
    struct message_data_set data_sets[MEMBER_LIMIT];

    int64_t entries;
    int64_t elements;
    int64_t data_set_pages;
    int64_t whole_elements; /* had the offload rules moved nothing */
    struct {
        int64_t most_entries;
        int64_t most_whole_elements;
        int64_t most_data_set_pages; /* in all of them together */
        int64_t refused_us;
    } truth;
};

struct data_set_io {
    int64_t messages;
    int64_t pages;
    double time_us;
};

/* One member's use of a structure in one interval. */
struct structure_counts {
    int64_t calls;
    double call_us;
    int64_t most_entries;
    int64_t most_elements;
    int64_t times_full;
    int64_t times_data_set_full;
    int64_t most_data_set_pages;
    int64_t most_data_set_messages;
    struct data_set_io written;
    struct data_set_io read;
    struct data_set_io read_from_others;
};

/* Of a lot that is put, the first are held whole and the next offloaded. The rest have no room. */
struct placing {
    int64_t whole;
    int64_t offloaded;
};

int64_t message_elements(int64_t bytes, bool offloaded);
int64_t message_data_set_pages(int64_t bytes);

/* The smallest structure that holds so much, with its fixed overhead. */
int64_t structure_kb_for(int64_t entries, int64_t elements);

/* Where the messages of a put would go if neither the structure nor the data set could fill. */
struct placing structure_place(const struct structure *structure, const struct move *put);

/* Takes out of `placing` those that have no room, and notes what was full. */
void structure_refuse(struct structure *structure, struct structure_counts *counts,
                      const struct move *put, struct placing *placing, int64_t now_us);

/* Adds the messages of a put, or removes those of a get. */
void structure_hold(struct structure *structure, struct structure_counts *counts,
                    const struct move *move);

#endif
