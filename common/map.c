#include "common/map.h"

#include <stdlib.h>
#include <string.h>

struct map_slot {
    uint32_t hash;
    uint32_t key_length; /* 0 in an empty slot */
    uint32_t key_offset;
    uint32_t value_index;
};

static uint64_t stir(uint64_t hash, uint64_t word)
{
    hash = (hash ^ word) * UINT64_C(0x9E3779B97F4A7C15);
    return hash ^ hash >> 29;
}

/* Never stored, so it may depend on byte order. */
static uint32_t key_hash(const unsigned char *key, size_t length)
{
    uint64_t hash = length;
    uint64_t word = 0;

    for (; length >= sizeof word; key += sizeof word, length -= sizeof word) {
        memcpy(&word, key, sizeof word);
        hash = stir(hash, word);
    }
    for (word = 0; length > 0; length--)
        word = word << 8 | key[length - 1];
    return (uint32_t)stir(hash, word);
}

static bool grow(struct map *map)
{
    size_t count = map->slot_count ? map->slot_count * 2 : 64;
    struct map_slot *slots = calloc(count, sizeof *slots);

    if (!slots)
        return false;
    for (size_t old = 0; old < map->slot_count; old++) {
        if (!map->slots[old].key_length)
            continue;
        size_t at = map->slots[old].hash & (count - 1);
        while (slots[at].key_length)
            at = (at + 1) & (count - 1);
        slots[at] = map->slots[old];
    }
    free(map->slots);
    map->slots = slots;
    map->slot_count = count;
    return true;
}

/* The key's slot, or the empty one that it would take. */
static struct map_slot *slot_for(const struct map *map, uint32_t hash, const void *key,
                                 size_t key_length)
{
    for (size_t at = hash;; at++) {
        struct map_slot *slot = &map->slots[at & (map->slot_count - 1)];
        if (!slot->key_length ||
            (slot->hash == hash && slot->key_length == key_length &&
             memcmp(vector_at(&map->keys, slot->key_offset), key, key_length) == 0))
            return slot;
    }
}

void *map_find(const struct map *map, const void *key, size_t key_length)
{
    const struct map_slot *slot =
        map->slot_count ? slot_for(map, key_hash(key, key_length), key, key_length) : NULL;

    return slot && slot->key_length ? vector_at(&map->values, slot->value_index) : NULL;
}

void *map_entry(struct map *map, const void *key, size_t key_length)
{
    if (map->values.count >= map->slot_count / 2 && !grow(map))
        return NULL;

    uint32_t hash = key_hash(key, key_length);
    struct map_slot *place = slot_for(map, hash, key, key_length);
    if (place->key_length)
        return vector_at(&map->values, place->value_index);

    struct map_slot slot = {hash, (uint32_t)key_length, (uint32_t)map->keys.count,
                            (uint32_t)map->values.count};
    void *kept_key = vector_extend(&map->keys, key_length);
    void *value = kept_key ? vector_push(&map->values) : NULL;
    if (value) {
        memcpy(kept_key, key, key_length);
        *place = slot;
    }
    return value;
}

void map_clear(struct map *map)
{
    if (map->slots)
        memset(map->slots, 0, map->slot_count * sizeof *map->slots);
    map->values.count = 0;
    map->keys.count = 0;
}

void map_free(struct map *map)
{
    vector_free(&map->values);
    vector_free(&map->keys);
    free(map->slots);
    map->slots = NULL;
    map->slot_count = 0;
}
