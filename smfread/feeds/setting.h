/* What one line says about one of a queue manager's settings, whichever form it came in. */
#ifndef SMFREAD_FEEDS_SETTING_H
#define SMFREAD_FEEDS_SETTING_H

#include "smfread/feeds/site_file.h"

enum setting_kind {
    OF_QMGR,
    OF_POOL,
    OF_PAGE_SET,
    OF_STRUCTURE,
    OF_STORAGE_CLASS,
};

/* A setting that is kept. No two have the same name. */
struct setting_rule {
    const char *name;
    enum setting_kind kind;
    int least;
    int most;
    char unit;         /* K or M for a size, which may be written in another; else 0 */
    bool has_fraction; /* may have one */
    const char *words; /* its values, with ", " between them; NULL for a number */
};

struct setting {
    int64_t line;
    const char *qmgr;
    const struct setting_rule *rule;
    const char *object; /* "" for the queue manager's own */
    const char *value;
};

struct settings {
    const struct site_file *file;
    bool is_sheet; /* then a fault refuses the file, and so does a second value */
    sqlite3_stmt *put;
    int64_t count;
    int64_t faults;
};

/* Whatever its case; NULL if no such setting is kept. */
const struct setting_rule *setting_named(const char *name);

bool settings_open(struct settings *settings, const struct site_file *file, bool is_sheet);
void settings_close(struct settings *settings);

/* Checks it, and puts it in place of any earlier value. */
bool settings_add(struct settings *settings, const struct setting *setting);

/* Names a line that cannot be read, with sqlite3_mprintf's formats. False to refuse the file. */
bool settings_fault(struct settings *settings, int64_t line, const char *format, ...);

/* The forms that MQ prints. */
bool read_settings_listing(struct settings *settings);

#endif
