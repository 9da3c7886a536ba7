/* A growing array. Start one with VECTOR_OF(type); pointers into it last until it next grows. */
#ifndef COMMON_VECTOR_H
#define COMMON_VECTOR_H

#include <stdbool.h>
#include <stddef.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
#define VECTOR_OF(type) ((struct vector){.item_size = sizeof(type)})

struct vector {
    void *items;
    size_t count;
    size_t capacity;
    size_t item_size;
};

/* Makes room for `count` more items and returns where they would start, or NULL. */
void *vector_reserve(struct vector *vector, size_t count);

/* Adds `count` zeroed items and returns the first, or NULL when memory has run out. */
void *vector_extend(struct vector *vector, size_t count);

static inline void *vector_push(struct vector *vector)
{
    return vector_extend(vector, 1);
}

/* Adds a copy of an item that lies outside the vector. False when memory has run out. */
bool vector_append(struct vector *vector, const void *item);

static inline void *vector_at(const struct vector *vector, size_t index)
{
    return (char *)vector->items + index * vector->item_size;
}

void vector_sort(struct vector *vector, int (*compare)(const void *, const void *));

/* Leaves it empty and fit for use. */
void vector_free(struct vector *vector);

#endif
