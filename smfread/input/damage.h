/* The count of a dump's damaged places, and the messages about them. */
#ifndef SMFREAD_INPUT_DAMAGE_H
#define SMFREAD_INPUT_DAMAGE_H

#include "smfread/input/stream.h"

struct damage {
    struct intake *intake;
    uint64_t places;
    uint64_t bytes_lost;
    uint64_t last_offset;
    uint64_t unnamed_places; /* too many to have a message each */
    bool told_of_cut;
};

/* Offsets are in the unpacked data. */
void damage_note(struct damage *damage, uint64_t offset, uint64_t bytes_lost, const char *cause);
void damage_note_cut(struct damage *damage, uint64_t offset, uint64_t bytes_lost);

/* Says what is left to say once the data has ended, at `offset`. */
void damage_sum_up(struct damage *damage, uint64_t offset);

#endif
