/* Naming the first few damaged places, and summing up the rest. */
#include "smfread/input/damage.h"

#include <inttypes.h>

enum {
    NAMED_LIMIT = 10
};

/* False if the place is to have no message of its own. */
static bool count_place(struct damage *damage, uint64_t offset, uint64_t bytes_lost)
{
    damage->places++;
    damage->bytes_lost += bytes_lost;
    damage->last_offset = offset;
    damage->unnamed_places += damage->places > NAMED_LIMIT;
    return damage->places <= NAMED_LIMIT;
}

static const char *within(const struct intake *intake)
{
    return intake->unpacked_bytes ? " of the unpacked data" : "";
}

void damage_note(struct damage *damage, uint64_t offset, uint64_t bytes_lost, const char *cause)
{
    const struct intake *intake = damage->intake;

    if (count_place(damage, offset, bytes_lost))
        notify(intake->notifier, "MQC0204W",
               "%s: damage at offset %" PRIu64 "%s, %" PRIu64 " bytes lost: %s; send the dump "
               "again in binary and load it to fill the gap",
               intake->name, offset, within(intake), bytes_lost, cause);
}

void damage_note_cut(struct damage *damage, uint64_t offset, uint64_t bytes_lost)
{
    const struct intake *intake = damage->intake;

    damage->told_of_cut = true;
    if (count_place(damage, offset, bytes_lost) && !intake->abandoned)
        notify(intake->notifier, "MQC0205W",
               "%s: cut off at offset %" PRIu64 "%s, %" PRIu64
               " bytes lost, and the rest of the dump is missing; "
               "load it again when the transfer is complete",
               intake->name, offset, within(intake), bytes_lost);
}

void damage_sum_up(struct damage *damage, uint64_t offset)
{
    const struct intake *intake = damage->intake;

    if (intake->cut_container && !damage->told_of_cut && !intake->abandoned)
        damage_note_cut(damage, offset, 0);
    if (damage->unnamed_places)
        notify(intake->notifier, "MQC0206W",
               "%s: %" PRIu64 " more damaged places, the last at offset %" PRIu64 "%s; %" PRIu64
               " bytes lost in all; send the dump again in binary",
               intake->name, damage->unnamed_places, damage->last_offset, within(intake),
               damage->bytes_lost);
}
