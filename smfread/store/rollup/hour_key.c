#include "smfread/store/rollup/hour_key.h"

static int compare_numbers(int64_t a, int64_t b)
{
    return (a > b) - (a < b);
}

static int compare_keys(const void *left, const void *right)
{
    const struct hour_key *a = left;
    const struct hour_key *b = right;

    if (a->owner_id != b->owner_id)
        return compare_numbers(a->owner_id, b->owner_id);
    if (a->hour_us != b->hour_us)
        return compare_numbers(a->hour_us, b->hour_us);
    return compare_numbers(a->identity_id, b->identity_id);
}

bool sort_by_hour_key(const struct map *map, struct vector *sorted)
{
    *sorted = VECTOR_OF(struct sorted_entry);
    struct sorted_entry *entries = vector_extend(sorted, map->values.count);

    if (!entries)
        return false;
    for (size_t i = 0; i < map->values.count; i++) {
        const struct hour_key *key = vector_at(&map->values, i);
        entries[i] = (struct sorted_entry){*key, key};
    }
    vector_sort(sorted, compare_keys);
    return true;
}

void row_start_with_key(struct row *row, enum measure_subject subject, const struct hour_key *key)
{
    row->count = 0;
    row_integer(row, subject == TASK_SUBJECT ? "origin_id" : "queue_id", key->owner_id);
    row_integer(row, "hour_us", key->hour_us);
    row_integer(row, "identity_id", key->identity_id);
}
