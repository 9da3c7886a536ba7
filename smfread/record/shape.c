#include "smfread/record/shape.h"

#include "common/vector.h"

/* The commonest first. */
static const struct record_shape shapes[] = {
    {116, 1, TIMING_MOMENT, {[1] = SECTION_WTID, SECTION_WTAS, SECTION_WQ}},
    {116, 0, TIMING_MOMENT, {[2] = SECTION_QMAC}},
    {116, 2, TIMING_MOMENT, {[1] = SECTION_WTID, SECTION_WQ}},
    {116, 10, TIMING_CLOCK_UNITS, {[1] = SECTION_QCST}},
    {115, 1, TIMING_MICROSECONDS, {[9] = SECTION_QSST, [11] = SECTION_QJST}},
    {115,
     2,
     TIMING_MICROSECONDS,
     {[1] = SECTION_QMST,
      SECTION_QIST,
      SECTION_QPST,
      SECTION_QLST,
      SECTION_Q5ST,
      SECTION_QEST,
      SECTION_QTST,
      SECTION_QESD}},
    {115, 5, TIMING_NONE, {[1] = SECTION_QSPH}},
    {115, 6, TIMING_NONE, {[1] = SECTION_QSGM}},
    {115, 7, TIMING_NONE, {[1] = SECTION_QSRS}},
    {115, 201, TIMING_MICROSECONDS, {[1] = SECTION_QIS1}},
    {115, 215, TIMING_MICROSECONDS, {[1] = SECTION_QPST}},
    {115, 216, TIMING_EITHER, {[1] = SECTION_QQST}},
    {115,
     231,
     TIMING_CLOCK_UNITS,
     {[1] = SECTION_QCCT, SECTION_QCT_DSP, SECTION_QCT_ADP, SECTION_QCT_SSL, SECTION_QCT_DNS}},
};

const struct record_shape *record_shape_find(int type, int subtype)
{
    for (size_t i = 0; i < COUNT_OF(shapes); i++)
        if (shapes[i].type == type && shapes[i].subtype == subtype)
            return &shapes[i];
    return NULL;
}
