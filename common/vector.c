#include "common/vector.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

void *vector_reserve(struct vector *vector, size_t count)
{
    if (count > vector->capacity - vector->count || !vector->items) {
        size_t limit = SIZE_MAX / 4 / vector->item_size;
        if (count > limit || vector->count + count > limit)
            return NULL;
        size_t needed = vector->count + count;
        size_t capacity = needed < 8 ? 8 : needed + needed / 2;
        void *items = realloc(vector->items, capacity * vector->item_size);
        if (!items)
            return NULL;
        vector->items = items;
        vector->capacity = capacity;
    }
    return vector_at(vector, vector->count);
}

void *vector_extend(struct vector *vector, size_t count)
{
    void *first = vector_reserve(vector, count);

    if (!first)
        return NULL;
    vector->count += count;
    return memset(first, 0, count * vector->item_size);
}

bool vector_append(struct vector *vector, const void *item)
{
    void *place = vector_push(vector);

    if (place)
        memcpy(place, item, vector->item_size);
    return place != NULL;
}

void vector_sort(struct vector *vector, int (*compare)(const void *, const void *))
{
    if (vector->count > 1)
        qsort(vector->items, vector->count, vector->item_size, compare);
}

void vector_free(struct vector *vector)
{
    free(vector->items);
    *vector = (struct vector){.item_size = vector->item_size};
}
