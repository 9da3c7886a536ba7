/* Big-endian numbers in a run of bytes. Every read is checked against the run's length. */
#ifndef COMMON_BYTES_H
#define COMMON_BYTES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

struct bytes {
    const uint8_t *data;
    size_t length;
};

static inline bool bytes_has(struct bytes bytes, size_t offset, size_t length)
{
    return offset <= bytes.length && length <= bytes.length - offset;
}

/* Empty where the part is not wholly there. */
static inline struct bytes bytes_part(struct bytes bytes, size_t offset, size_t length)
{
    return bytes_has(bytes, offset, length) ? (struct bytes){bytes.data + offset, length}
                                            : (struct bytes){bytes.data, 0};
}

/* Each of these gives 0 where the number is not wholly there. */
static inline uint8_t bytes_u8(struct bytes bytes, size_t offset)
{
    return bytes_has(bytes, offset, 1) ? bytes.data[offset] : 0;
}

static inline uint16_t bytes_u16(struct bytes bytes, size_t offset)
{
    if (!bytes_has(bytes, offset, 2))
        return 0;
    const uint8_t *at = bytes.data + offset;
    return (uint16_t)(at[0] << 8 | at[1]);
}

static inline uint32_t bytes_u32(struct bytes bytes, size_t offset)
{
    if (!bytes_has(bytes, offset, 4))
        return 0;
    const uint8_t *at = bytes.data + offset;
    return (uint32_t)at[0] << 24 | (uint32_t)at[1] << 16 | (uint32_t)at[2] << 8 | at[3];
}

static inline uint64_t bytes_u64(struct bytes bytes, size_t offset)
{
    if (!bytes_has(bytes, offset, 8))
        return 0;
    const uint8_t *at = bytes.data + offset;
    return (uint64_t)at[0] << 56 | (uint64_t)at[1] << 48 | (uint64_t)at[2] << 40 |
           (uint64_t)at[3] << 32 | (uint64_t)at[4] << 24 | (uint64_t)at[5] << 16 |
           (uint64_t)at[6] << 8 | at[7];
}

#endif
