/* Reading a call's inputs: the part that load, run and report share. */
#ifndef CLI_LOADING_H
#define CLI_LOADING_H

#include "cli/call.h"
#include "cli/input_period.h"
#include "smfread/feeds/feeds.h"

/* Whether the call names dumps, events or metrics. */
bool loading_has_data(const struct call *call);

/* Refuses options that have nothing to act on, and standard input named twice. */
bool loading_check(const struct call *call, bool takes_dumps);

/* The call's small tables. A file with an error is named and left out, or with `need_all` fails. */
struct site_tables *loading_read_tables(const struct call *call, bool need_all);

/* Loads every input that it can. False where the database failed. */
bool loading_store(const struct call *call, const struct site_tables *tables,
                   struct covered_period *period);

#endif
