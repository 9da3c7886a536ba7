/* The two dictionaries of TERSE, which turn 12-bit codes into runs of symbols. */
#ifndef SMFREAD_INPUT_CONTAINERS_TERSE_DICTIONARY_H
#define SMFREAD_INPUT_CONTAINERS_TERSE_DICTIONARY_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Codes 1 to 256 are the bytes 0 to 255. */
enum {
    TERSE_END = 0,
    TERSE_RECORD_MARK = 257,
    TERSE_FIRST_ENTRY = 258,
    TERSE_CODES = 4096,
};

/* An entry stands for the run of `left` and then that of `right`; in PACK, `right` is a symbol. */
struct terse_entry {
    uint16_t left;
    uint16_t right;
    uint16_t uses; /* SPACK: by how many halves of other entries */
    uint16_t older;
    uint16_t newer;
};

struct terse_dictionary {
    struct terse_entry entries[TERSE_CODES]; /* entry 0 joins the ends of the queue for reuse */
    uint16_t previous;                       /* PACK: the open entry. SPACK: the last code. */
    uint16_t unused;                         /* SPACK: the next entry that was never defined */
    uint16_t pending[TERSE_CODES];           /* a stack of the codes still to be put out */
    size_t pending_count;
};

struct terse_method {
    const char *kind;
    void (*start)(struct terse_dictionary *dictionary);
    /*
     * Makes the code's symbols pending. None may be pending before. False if the code is invalid.
     */
    bool (*take)(struct terse_dictionary *dictionary, uint16_t code);
};

extern const struct terse_method terse_pack, terse_spack;

/* Something must be pending. No entry is part of itself, so the stack has room for any run. */
static inline uint16_t terse_next_symbol(struct terse_dictionary *dictionary)
{
    uint16_t code = dictionary->pending[--dictionary->pending_count];

    for (; code >= TERSE_FIRST_ENTRY; code = dictionary->entries[code].left)
        dictionary->pending[dictionary->pending_count++] = dictionary->entries[code].right;
    return code;
}

#endif
