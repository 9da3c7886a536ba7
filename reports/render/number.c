#include "reports/render/number.h"

#include "common/vector.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    SAFE_DIGITS = 15, /* any this many fit a double exactly */
    ALL_DIGITS = 17,
};

/* All that a double holds exactly. */
static const double powers_of_ten[] = {1e0,  1e1,  1e2,  1e3,  1e4,  1e5,  1e6,  1e7,
                                       1e8,  1e9,  1e10, 1e11, 1e12, 1e13, 1e14, 1e15,
                                       1e16, 1e17, 1e18, 1e19, 1e20, 1e21, 1e22};

/* `scaled` is the number times ten to the power `decimals`. Several times as fast as printf. */
static size_t fixed_text(int64_t scaled, int decimals, char *text)
{
    char digits[32];
    char *const end = digits + sizeof digits;
    char *at = end;
    uint64_t rest = scaled < 0 ? 0 - (uint64_t)scaled : (uint64_t)scaled;

    for (; decimals > 0 && rest % 10 == 0; decimals--)
        rest /= 10;
    if (decimals > 0) {
        for (; decimals > 0; decimals--, rest /= 10)
            *--at = (char)('0' + rest % 10);
        *--at = '.';
    }
    do
        *--at = (char)('0' + rest % 10);
    while (rest /= 10);
    if (scaled < 0)
        *--at = '-';
    memcpy(text, at, (size_t)(end - at));
    text[end - at] = '\0';
    return (size_t)(end - at);
}

size_t integer_text(int64_t value, char text[NUMBER_TEXT_SIZE])
{
    if (value < 0 || value > 9)
        return fixed_text(value, 0, text);
    text[0] = (char)('0' + value); /* as most are */
    text[1] = '\0';
    return 1;
}

/* The power of ten of its first digit. Most numbers are spared the slow logarithm. */
static int magnitude_of(double size)
{
    int power = 0;

    if (size < 1 || size >= powers_of_ten[SAFE_DIGITS])
        return (int)floor(log10(size));
    while (size >= powers_of_ten[power + 1])
        power++;
    return power;
}

static int decimals_for(double value, int digits)
{
    int decimals = digits - 1 - magnitude_of(fabs(value));

    return decimals > 0 ? decimals : 0;
}

static size_t printed_text(double value, int decimals, char text[NUMBER_TEXT_SIZE])
{
    size_t length = (size_t)snprintf(text, NUMBER_TEXT_SIZE, "%.*f", decimals, value);

    while (decimals > 0 && text[length - 1] == '0')
        length--;
    length -= text[length - 1] == '.';
    text[length] = '\0';
    return length;
}

static size_t exact_text(double value, char text[NUMBER_TEXT_SIZE])
{
    size_t length = 0;

    /* One more than is ever needed, as log10 may round up just under a power of ten. */
    for (int digits = SAFE_DIGITS; digits <= ALL_DIGITS + 1; digits++) {
        length = printed_text(value, decimals_for(value, digits), text);
        if (strtod(text, NULL) == value)
            break;
    }
    return length;
}

size_t number_text(double value, int digits, char text[NUMBER_TEXT_SIZE])
{
    text[0] = '\0';
    if (!isfinite(value))
        return 0;
    if (fabs(value) >= powers_of_ten[SAFE_DIGITS])
        return printed_text(value, value == floor(value) ? 0 : 3, text);
    if (value == floor(value))
        return integer_text((int64_t)value, text);

    int decimals = decimals_for(value, digits == EVERY_DIGIT ? SAFE_DIGITS : digits);
    if (decimals < (int)COUNT_OF(powers_of_ten)) {
        double scaled = round(value * powers_of_ten[decimals]);
        if (digits != EVERY_DIGIT || scaled / powers_of_ten[decimals] == value)
            return fixed_text((int64_t)scaled, decimals, text);
    }
    return digits == EVERY_DIGIT ? exact_text(value, text) : printed_text(value, decimals, text);
}
