/* From a call's options to what the reporting library is asked. */
#ifndef CLI_REQUEST_H
#define CLI_REQUEST_H

#include "cli/call.h"
#include "cli/quantity.h"
#include "reports/request.h"

/* The request points into the call. */
bool request_read(const struct call *call, struct report_request *request);

/* Leaves `*seconds` alone where the option has no value. */
bool request_duration(const struct call *call, enum option_id option, enum duration_use use,
                      int64_t *seconds);

#endif
