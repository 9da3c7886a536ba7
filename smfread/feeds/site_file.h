/* The readers of the site's small files. Each adds rows to the tables of sql/given.sql. */
#ifndef SMFREAD_FEEDS_SITE_FILE_H
#define SMFREAD_FEEDS_SITE_FILE_H

#include "common/sql.h"
#include "smfread/feeds/text_input.h"

struct site_file {
    const struct database *memory;
    const struct text_input *input;
    char *text;       /* the whole file; a reader may change it */
    const char *qmgr; /* whose it is where it does not say: a name, or * */
    int64_t number;   /* among the files of this call */
    const char *threshold_ids;
};

bool read_definitions(const struct site_file *file);
bool read_application_map(const struct site_file *file);
bool read_structure_sizes(const struct site_file *file);
bool read_settings(const struct site_file *file);
bool read_thresholds(const struct site_file *file);

#endif
