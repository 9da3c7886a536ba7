/* Where a dump's bytes come from. */
#ifndef SMFREAD_INPUT_SOURCES_SOURCE_H
#define SMFREAD_INPUT_SOURCES_SOURCE_H

#include "smfread/input/stream.h"

#include <stdio.h>

struct source {
    bool (*recognises)(const char *path);
    /* NULL once a message has said why not. It may set the intake's name and total. */
    struct stream *(*open)(struct intake *intake, const char *path);
};

extern const struct source dataset_source, stdin_source, file_source;

/* The first that recognises the name. The last, a file, takes any name. */
const struct source *source_for(const char *path);

/* fopen and fread as z/OS has them, where each read gives one record. */
struct record_io {
    FILE *(*open)(const char *name, const char *mode);
    size_t (*read)(void *into, size_t size, size_t count, FILE *file);
};

struct stream *dataset_open(struct intake *intake, const char *name, struct record_io io);

#endif
