#include "common/utf8.h"

#include <stdint.h>

/* The size of the character that starts with a byte above 127, or 0 where it is ill-formed. */
static size_t character_size(const uint8_t *at, size_t left)
{
    static const uint32_t lowest[] = {0, 0, 0x80, 0x800, 0x10000};
    size_t size = 2 + (size_t)(at[0] >= 0xE0) + (size_t)(at[0] >= 0xF0);
    uint32_t code = at[0] & (0xFFU >> size);

    if (at[0] < 0xC0 || size > left)
        return 0;
    for (size_t i = 1; i < size; i++) {
        if ((at[i] & 0xC0) != 0x80)
            return 0;
        code = code << 6 | (at[i] & 0x3FU);
    }
    return code < lowest[size] || code > 0x10FFFF || (code >= 0xD800 && code < 0xE000) ? 0 : size;
}

size_t utf8_valid_length(const char *text, size_t length)
{
    const uint8_t *bytes = (const uint8_t *)text;
    size_t valid = 0;

    while (valid < length) {
        size_t size = bytes[valid] < 0x80 ? 1 : character_size(bytes + valid, length - valid);
        if (!size)
            break;
        valid += size;
    }
    return valid;
}
