/* EBCDIC text to UTF-8. */
#ifndef SMFREAD_RECORD_EBCDIC_H
#define SMFREAD_RECORD_EBCDIC_H

#include "common/bytes.h"
#include "common/notify.h"

/* Room for the UTF-8 form of so many EBCDIC bytes, and a NUL. */
#define TEXT_SIZE(ebcdic_bytes) (3 * (ebcdic_bytes) + 1)

struct codepage {
    uint8_t length[256];
    char utf8[256][4];
};

/* `name` is a code page as a user gives it, such as "500" or "IBM-037"; NULL means 1047. */
bool codepage_load(struct codepage *codepage, const char *name, const struct notifier *notifier);

/* Drops trailing blanks and NULs. `text` has TEXT_SIZE room. Returns the length without its NUL. */
size_t ebcdic_to_text(const struct codepage *codepage, struct bytes ebcdic, char *text);

/* Without its trailing blanks and NULs. */
struct bytes ebcdic_trim(struct bytes ebcdic);

#endif
