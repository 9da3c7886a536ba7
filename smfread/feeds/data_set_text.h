/* A small input that is a z/OS data set: records in EBCDIC, to be read as lines of UTF-8. */
#ifndef SMFREAD_FEEDS_DATA_SET_TEXT_H
#define SMFREAD_FEEDS_DATA_SET_TEXT_H

#include "common/notify.h"

#include <stdio.h>

/*
 * A temporary file with a line for each record, or NULL once a message has said why not.
 * `codepage_name` is as --codepage gives it, or NULL.
 */
FILE *data_set_as_text(const char *name, const char *codepage_name,
                       const struct notifier *notifier);

#endif
