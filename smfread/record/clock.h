/* A record's times: the header's local time, the STCK clock, and the interval. */
#ifndef SMFREAD_RECORD_CLOCK_H
#define SMFREAD_RECORD_CLOCK_H

#include "common/calendar.h"
#include "smfread/record/record.h"
#include "smfread/record/shape.h"

#define STCK_PER_US 4096
#define STCK_EPOCH_US (INT64_C(-2208988800) * SECOND_US) /* 1900-01-01 */

/* Leap seconds are still in it. */
static inline int64_t stck_to_us(uint64_t stck)
{
    return (int64_t)(stck / STCK_PER_US) + STCK_EPOCH_US;
}

/* Sets local_us from the header's packed date and its time of day. False if they are neither. */
bool clock_read_header(struct smf_record *record, uint32_t date, uint32_t hundredths);

/* Sets the UTC time and the offset from QWHSSTCK. False if no time zone explains it. */
bool clock_read_stck(struct smf_record *record, uint64_t stck);

/* Sets interval_us from QWHSTIME and QWHSDURN, once the UTC time is known. */
void clock_read_interval(struct smf_record *record, enum timing timing, uint64_t start,
                         uint64_t duration);

/* QWHSTIME, which is local, in UTC. */
int64_t clock_interval_start(const struct smf_record *record, uint64_t start);

#endif
