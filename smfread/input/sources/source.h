/* Where a dump's bytes come from. */
#ifndef SMFREAD_INPUT_SOURCES_SOURCE_H
#define SMFREAD_INPUT_SOURCES_SOURCE_H

#include "common/platform/data_sets.h"
#include "smfread/input/stream.h"

struct source {
    bool (*recognises)(const char *path);
    /* NULL once a message has said why not. It may set the intake's name and total. */
    struct stream *(*open)(struct intake *intake, const char *path);
};

extern const struct source dataset_source, stdin_source, file_source;

/* The first that recognises the name. The last, a file, takes any name. */
const struct source *source_for(const char *path);

/* //DD:NAME or //'DATA.SET' */
bool names_dataset(const char *path);

struct stream *dataset_open(struct intake *intake, const char *name, struct record_io io);

#endif
