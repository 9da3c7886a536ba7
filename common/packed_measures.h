/*
 * Measures as short text that plain SQL can take apart. Most of a row's measures are zero, and
 * many of the rest are equal, so columns would take several times the room.
 *
 * Each measure has a code of one character. The codes of all the measures that share a value come
 * first, and then that value in decimal. Values with a fraction follow a "!", counted in quanta.
 * So "<=F504?565339!f89042414" says that the measures <, = and F are 504, that ? is 565,339, and
 * that f is 89,042,414 / 4096. A sum that is left out is 0; an extreme that is left out is NULL.
 */
#ifndef COMMON_PACKED_MEASURES_H
#define COMMON_PACKED_MEASURES_H

#include "common/measures.h"
#include "common/vector.h"

#include <assert.h>
#include <sqlite3.h>
#include <stdint.h>
#include <string.h>

enum {
    PACKED_MEASURES_SIZE = MEASURE_LIMIT * 22 + 2 /* bytes: a code, a sign and 19 digits each */
};

/* The sums that are not 0, and the extremes that there are, in any order. */
struct measure_list {
    int count;
    uint8_t index[MEASURE_LIMIT];
    double value[MEASURE_LIMIT];
};

_Static_assert(MEASURE_LIMIT <= UINT8_MAX, "a measure's place fits a byte");

static inline void measure_list_add(struct measure_list *list, int index, double value)
{
    assert(list->count < MEASURE_LIMIT);
    list->index[list->count] = (uint8_t)index;
    list->value[list->count++] = value;
}

static inline void measure_list_copy(struct measure_list *to, const struct measure_list *from)
{
    to->count = from->count;
    memcpy(to->index, from->index, (size_t)from->count * sizeof *to->index);
    memcpy(to->value, from->value, (size_t)from->count * sizeof *to->value);
}

/* From a value for each measure, where NAN stands for an extreme that there is none of. */
void measure_list_from(struct measure_list *list, enum measure_subject subject,
                       const double *values);

/* Packs those from the place `first` on, and returns where it has put the closing NUL. */
char *measures_pack(const struct measure_list *list, enum measure_subject subject, int first,
                    char text[PACKED_MEASURES_SIZE]);

/* Reads as far as a blank or the end, and returns that place. Unknown codes are passed over. */
const char *measures_unpack(const char *text, enum measure_subject subject,
                            struct measure_list *list);

/*
 * SQL for one measure of the text in the column `packed`: NULL where it is left out. It also reads
 * a column `codes`, which append_codes_sql gives.
 */
void append_unpacking_sql(sqlite3_str *sql, enum measure_subject subject, int index);
void append_codes_sql(sqlite3_str *sql, enum measure_subject subject);

#endif
