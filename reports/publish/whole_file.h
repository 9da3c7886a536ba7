/* A file that appears whole or not at all: it is written under another name, then renamed. */
#ifndef REPORTS_PUBLISH_WHOLE_FILE_H
#define REPORTS_PUBLISH_WHOLE_FILE_H

#include "reports/render/sink.h"

struct whole_file {
    struct named_file stream; /* write here; its name is the file's own path */
    char *draft_path;
};

/* `path` must outlive the file. */
bool whole_file_open(struct whole_file *file, const char *path, const struct notifier *notifier);

/* Puts the file in its place if it is `complete`, else drops it. True if it is in its place. */
bool whole_file_close(struct whole_file *file, bool complete);

/* Removes the file, unless another program has it open, and the drafts that killed jobs left. */
bool whole_file_remove(const char *path, const struct notifier *notifier);

/* Says that a file from an earlier run stays, because another program has it open. */
void whole_file_tell_held(const char *folder, const char *name, const struct notifier *notifier);

#endif
