/*
 * Stands in for z/OS's record I/O in build/mqcap-stand-in. //DD:NAME is the file NAME, in which
 * each record follows its RDW. A record in several segments is given whole, as z/OS gives it.
 */
#include "common/platform/data_sets.h"

#include <errno.h>
#include <stdbool.h>
#include <string.h>

enum {
    RDW_BYTES = 4,
    MORE_SEGMENTS = 1 /* a bit of the RDW's third byte */
};

static FILE *open_dd(const char *name, const char *mode)
{
    errno = EINVAL;
    if (strncmp(name, "//DD:", strlen("//DD:")) != 0 || strcmp(mode, "rb,type=record") != 0)
        return NULL;
    return fopen(name + strlen("//DD:"), "rb");
}

static size_t read_record(void *into, size_t size, size_t count, FILE *file)
{
    unsigned char rdw[RDW_BYTES];
    size_t length = 0;

    for (bool more = true; more && fread(rdw, 1, RDW_BYTES, file) == RDW_BYTES;) {
        size_t segment = (size_t)(rdw[0] << 8 | rdw[1]) - RDW_BYTES;
        if (segment > size * count - length)
            break;
        length += fread((char *)into + length, 1, segment, file);
        more = rdw[2] & MORE_SEGMENTS;
    }
    return length;
}

const struct record_io *data_set_io(void)
{
    static const struct record_io io = {open_dd, read_record};

    return &io;
}
