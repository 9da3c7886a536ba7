/* z/OS data sets, which the C library gives a record at a time. */
#ifndef COMMON_PLATFORM_DATA_SETS_H
#define COMMON_PLATFORM_DATA_SETS_H

#include <stdio.h>

/* fopen and fread as z/OS has them, where each read gives one record, without its RDW. */
struct record_io {
    FILE *(*open)(const char *name, const char *mode);
    size_t (*read)(void *into, size_t size, size_t count, FILE *file);
};

/* NULL on a system that has no data sets. */
const struct record_io *data_set_io(void);

#endif
