/* The ids that --thresholds may name, known before any database is opened. */
#ifndef REPORTS_CATALOGUE_THRESHOLDS_H
#define REPORTS_CATALOGUE_THRESHOLDS_H

#include "common/notify.h"

/* With a blank after each. Free it with sqlite3_free. NULL after a message. */
char *threshold_ids(const struct notifier *notifier);

#endif
