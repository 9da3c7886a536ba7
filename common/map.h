/* A hash table from short byte strings to values of one size. Values keep their order of entry. */
#ifndef COMMON_MAP_H
#define COMMON_MAP_H

#include "common/vector.h"

#include <stdbool.h>
#include <stdint.h>

#define MAP_OF(type) ((struct map){.values = VECTOR_OF(type), .keys = VECTOR_OF(char)})

struct map {
    struct vector values;
    struct vector keys;
    struct map_slot *slots;
    size_t slot_count; /* a power of two */
};

/* The key's value, added as zeros if it is new; NULL when memory has run out. */
void *map_entry(struct map *map, const void *key, size_t key_length);

/* NULL where the key is not there. */
void *map_find(const struct map *map, const void *key, size_t key_length);

void map_clear(struct map *map);
void map_free(struct map *map);

#endif
