/* PACK extends a run by a symbol, SPACK joins two runs; both reuse the entry idle for longest. */
#include "smfread/input/containers/terse_dictionary.h"

enum {
    BLANK_SYMBOL = 0x41
};

static void dequeue(struct terse_entry *entries, uint16_t code)
{
    entries[entries[code].older].newer = entries[code].newer;
    entries[entries[code].newer].older = entries[code].older;
}

static void enqueue(struct terse_entry *entries, uint16_t code)
{
    uint16_t newest = entries[0].older;

    entries[code].older = newest;
    entries[code].newer = 0;
    entries[newest].newer = code;
    entries[0].older = code;
}

/* 0 if the queue is empty. */
static uint16_t take_oldest(struct terse_entry *entries)
{
    uint16_t oldest = entries[0].newer;

    dequeue(entries, oldest);
    return oldest;
}

/* Every entry starts as a run of blanks, one longer than the entry before. */
static void start_pack(struct terse_dictionary *dictionary)
{
    for (uint16_t code = TERSE_CODES - 1; code >= TERSE_FIRST_ENTRY; code--) {
        dictionary->entries[code].left =
            code == TERSE_FIRST_ENTRY ? BLANK_SYMBOL : (uint16_t)(code - 1);
        dictionary->entries[code].right = BLANK_SYMBOL;
        enqueue(dictionary->entries, code);
    }
}

/* An entry is always older than its prefix, so the oldest is no other's prefix. */
static bool take_pack(struct terse_dictionary *dictionary, uint16_t code)
{
    struct terse_entry *entries = dictionary->entries;
    uint16_t slot = take_oldest(entries);
    uint16_t first = code;

    enqueue(entries, slot);
    for (; first >= TERSE_FIRST_ENTRY; first = entries[first].left) {
        if (first == slot)
            return false;
        dequeue(entries, first);
        enqueue(entries, first);
    }
    if (dictionary->previous)
        entries[dictionary->previous].right = first;
    entries[slot].left = code;
    dictionary->previous = slot;
    dictionary->pending[dictionary->pending_count++] = code;
    return true;
}

static void start_spack(struct terse_dictionary *dictionary)
{
    dictionary->unused = TERSE_FIRST_ENTRY;
}

static void use(struct terse_entry *entries, uint16_t code)
{
    if (code >= TERSE_FIRST_ENTRY && entries[code].uses++ == 0)
        dequeue(entries, code);
}

static void release(struct terse_entry *entries, uint16_t code)
{
    if (code >= TERSE_FIRST_ENTRY && --entries[code].uses == 0)
        enqueue(entries, code);
}

static bool is_defined(const struct terse_entry *entries, uint16_t code)
{
    return code < TERSE_FIRST_ENTRY || entries[code].left != 0;
}

/* An undefined entry, or 0 if all are in use. */
static uint16_t free_slot(struct terse_dictionary *dictionary)
{
    struct terse_entry *entries = dictionary->entries;

    if (dictionary->unused < TERSE_CODES)
        return dictionary->unused++;
    uint16_t slot = take_oldest(entries);
    release(entries, entries[slot].left);
    release(entries, entries[slot].right);
    entries[slot].left = 0;
    return slot;
}

static bool define_pair(struct terse_dictionary *dictionary, uint16_t left, uint16_t right)
{
    struct terse_entry *entries = dictionary->entries;
    uint16_t slot = free_slot(dictionary);

    if (!slot || !is_defined(entries, left) || !is_defined(entries, right))
        return false;
    entries[slot].left = left;
    entries[slot].right = right;
    use(entries, left);
    use(entries, right);
    enqueue(entries, slot);
    return true;
}

static bool take_spack(struct terse_dictionary *dictionary, uint16_t code)
{
    if (dictionary->previous ? !define_pair(dictionary, dictionary->previous, code)
                             : code >= TERSE_FIRST_ENTRY)
        return false;
    dictionary->previous = code;
    dictionary->pending[dictionary->pending_count++] = code;
    return true;
}

const struct terse_method terse_pack = {"TERSE PACK", start_pack, take_pack};
const struct terse_method terse_spack = {"TERSE SPACK", start_spack, take_spack};
