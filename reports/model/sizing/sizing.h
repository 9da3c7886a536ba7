/* The room that a message takes in a page set or a CF structure. These are estimates. */
#ifndef REPORTS_MODEL_SIZING_SIZING_H
#define REPORTS_MODEL_SIZING_SIZING_H

#include "common/sql.h"

#define LARGE_MESSAGE_BYTES 64512.0 /* from this size a message's body is kept outside the CF */

enum {
    SHORT_MESSAGE_BYTES = 3596, /* the most that fits one page */
    ELEMENT_BYTES = 256,
};

/* The ways in which messages take room. The column `room` of sized_store has these numbers. */
enum room {
    ROOM_MESSAGES, /* also the entries of a CF structure */
    ROOM_PAGES,
    ROOM_ELEMENTS,
    ROOM_SMDS_MIB,
    ROOMS,
};

struct footprint {
    double of[ROOMS];
};

/* What so many messages of one size take. `header_bytes` is what MQ adds to each. */
struct footprint footprint_of(double messages, double mean_bytes, double header_bytes);

static inline void footprint_add(struct footprint *sum, struct footprint more)
{
    for (int i = 0; i < ROOMS; i++)
        sum->of[i] += more.of[i];
}

/*
 * Adds the SQL functions message_pages(bytes), message_elements(bytes),
 * structure_mib(messages, elements) and smds_mib(messages, bytes). Each gives NULL for NULL.
 */
bool sizing_register(const struct database *database);

#endif
