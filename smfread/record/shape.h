/* Which sections each kind of MQ record holds, and how it gives its time. */
#ifndef SMFREAD_RECORD_SHAPE_H
#define SMFREAD_RECORD_SHAPE_H

#include "smfread/record/layout.h"

enum timing {
    TIMING_NONE,         /* four bytes stand in place of QWHS */
    TIMING_MOMENT,       /* QWHS has no interval */
    TIMING_MICROSECONDS, /* the unit of QWHSDURN, as are the next two */
    TIMING_CLOCK_UNITS,
    TIMING_EITHER,
};

enum {
    SHAPE_TRIPLETS = 12,
    QWHS_STAND_IN_LENGTH = 4, /* bytes */
};

struct record_shape {
    int type;
    int subtype;
    enum timing timing;
    /* By triplet. The first is the product section; SECTION_QWHS elsewhere means "not read". */
    enum section_kind sections[SHAPE_TRIPLETS];
};

/* NULL for a subtype whose sections are not known. */
const struct record_shape *record_shape_find(int type, int subtype);

#endif
