/* CF structures, with a fixed ratio of entries to elements and MQ's default offload rules. */
#include "testdata/simulation/structures.h"

#include "testdata/simulation/resources.h"

enum {
    ELEMENT_BYTES = 256,
    MESSAGE_HEADER_BYTES = 372,
    ELEMENT_COST_BYTES = 372, /* with its share of entries and controls; fitted to IBM's table */
    OFFLOADED_ELEMENTS = 2,
    DESCRIPTOR_BYTES = 352,
    /* A real structure of 20,480 KB had 4,671 entries, which leaves 10,299 KB. CFCC 25 adds 8 MB.
     */
    OVERHEAD_KB = 10299 + 8192,
};

int64_t message_elements(int64_t bytes, bool offloaded)
{
    return offloaded || bytes > ALWAYS_OFFLOADED_BYTES
               ? OFFLOADED_ELEMENTS
               : divide_up(bytes + MESSAGE_HEADER_BYTES, ELEMENT_BYTES);
}

int64_t message_data_set_pages(int64_t bytes)
{
    return divide_up(bytes + DESCRIPTOR_BYTES, PAGE_BYTES);
}

int64_t structure_kb_for(int64_t entries, int64_t elements)
{
    int64_t bytes = ELEMENT_COST_BYTES * greatest(elements, ELEMENTS_PER_ENTRY * entries);
    return OVERHEAD_KB + divide_up(bytes, 1024);
}

static int64_t element_capacity(const struct structure *structure)
{
    return greatest(structure->size_kb - OVERHEAD_KB, 0) * 1024 / ELEMENT_COST_BYTES;
}

/* How full the structure must be, by entries or by elements, for such a message to be offloaded. */
static int offload_pct(int64_t bytes)
{
    if (bytes > ALWAYS_OFFLOADED_BYTES)
        return 0;
    return bytes > 32768 ? 70 : bytes > 4096 ? 80 : 90;
}

struct placing structure_place(const struct structure *structure, const struct move *put)
{
    int64_t capacity = element_capacity(structure);
    int64_t each = message_elements(put->bytes, false);
    int64_t threshold = capacity * offload_pct(put->bytes) / 100;
    int64_t by_elements = least(divide_up(threshold - structure->elements, each),
                                (capacity - structure->elements) / each);
    int64_t by_entries = threshold / ELEMENTS_PER_ENTRY - structure->entries;
    int64_t whole = greatest(least(put->count, least(by_elements, by_entries)), 0);
    return (struct placing){whole, put->count - whole};
}

void structure_refuse(struct structure *structure, struct structure_counts *counts,
                      const struct move *put, struct placing *placing, int64_t now_us)
{
    int64_t capacity = element_capacity(structure);
    int64_t elements = structure->elements + placing->whole * message_elements(put->bytes, false);
    int64_t entries = structure->entries + placing->whole;
    int64_t room =
        least((capacity - elements) / OFFLOADED_ELEMENTS, capacity / ELEMENTS_PER_ENTRY - entries);
    counts->times_full +=
        refuse_beyond(room, &placing->offloaded, &structure->truth.refused_us, now_us);

    struct message_data_set *data_set = &structure->data_sets[put->member];
    if (data_set->size_mib == 0)
        return;
    int64_t free_pages = data_set->size_mib * PAGES_PER_MIB - BLOCK_PAGES - data_set->pages;
    counts->times_data_set_full +=
        refuse_beyond(free_pages / message_data_set_pages(put->bytes), &placing->offloaded,
                      &data_set->truth.refused_us, now_us);
}

void structure_hold(struct structure *structure, struct structure_counts *counts,
                    const struct move *move)
{
    int64_t added = move->verb == VERB_GET ? -move->count : move->count;
    structure->entries += added;
    structure->elements += added * message_elements(move->bytes, move->offloaded);
    structure->whole_elements += added * message_elements(move->bytes, false);
    structure->truth.most_entries = greatest(structure->truth.most_entries, structure->entries);
    structure->truth.most_whole_elements =
        greatest(structure->truth.most_whole_elements, structure->whole_elements);
    counts->most_entries = greatest(counts->most_entries, structure->entries);
    counts->most_elements = greatest(counts->most_elements, structure->elements);
    if (!move->offloaded)
        return;
    struct message_data_set *data_set = &structure->data_sets[move->member];
    data_set->messages += added;
    data_set->pages += added * message_data_set_pages(move->bytes);
    structure->data_set_pages += added * message_data_set_pages(move->bytes);
    structure->truth.most_data_set_pages =
        greatest(structure->truth.most_data_set_pages, structure->data_set_pages);
    if (added > 0) {
        counts->most_data_set_pages = greatest(counts->most_data_set_pages, data_set->pages);
        counts->most_data_set_messages =
            greatest(counts->most_data_set_messages, data_set->messages);
    }
}
