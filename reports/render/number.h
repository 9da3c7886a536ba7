/* Numbers as text: a decimal point, and never an exponent, a trailing zero or "-0". */
#ifndef REPORTS_RENDER_NUMBER_H
#define REPORTS_RENDER_NUMBER_H

#include <stddef.h>
#include <stdint.h>

enum {
    NUMBER_TEXT_SIZE = 352, /* holds the largest double, and the smallest */
    EVERY_DIGIT = 0,        /* as many as it takes to read the same number back */
};

/* Each returns the length of the text. */
size_t integer_text(int64_t value, char text[NUMBER_TEXT_SIZE]);

/* Keeps `digits` significant digits, 15 at most, and all of a whole part. Infinity is empty. */
size_t number_text(double value, int digits, char text[NUMBER_TEXT_SIZE]);

#endif
