/* The room that a message takes in a page set or a CF structure. These are estimates. */
#ifndef REPORTS_MODEL_SIZING_SIZING_H
#define REPORTS_MODEL_SIZING_SIZING_H

#include "common/sql.h"

#define LARGE_MESSAGE_BYTES 64512.0 /* from this size a message's body is kept outside the CF */

/*
 * Adds the SQL functions message_pages(bytes), message_elements(bytes),
 * structure_mib(messages, elements) and smds_mib(messages, bytes). Each gives NULL for NULL.
 */
bool sizing_register(const struct database *database);

#endif
