/* The `-- key: value` comments that open an SQL file. */
#ifndef REPORTS_CATALOGUE_HEADER_H
#define REPORTS_CATALOGUE_HEADER_H

#include <stdbool.h>

struct header_reader {
    char *rest;
    int line; /* lines read so far */
};

struct header_entry {
    const char *key;
    char *value; /* with its continuation lines joined on */
    int line;
};

/* Cuts the text up in place. False at the first line of SQL. Other comments are passed over. */
bool header_next(struct header_reader *reader, struct header_entry *entry);

#endif
