/*
 * The list, kept in a report directory, of the files that mqcap wrote there. With it old reports
 * are removed and nobody else's file is. Holding it open keeps other jobs out of the directory.
 */
#ifndef REPORTS_PUBLISH_MANIFEST_H
#define REPORTS_PUBLISH_MANIFEST_H

#include "common/vector.h"
#include "reports/render/sink.h"

struct manifest {
    const char *directory;
    struct named_file stream;
    char *path;
    struct vector names; /* struct file_name */
};

/* Waits for any other job that is writing to the directory. Close the manifest either way. */
bool manifest_open(struct manifest *manifest, const char *directory,
                   const struct notifier *notifier);

void manifest_close(struct manifest *manifest);

/* Removes each listed file for which `is_stale` is true, and the drafts of killed jobs. */
bool manifest_clear(struct manifest *manifest, bool (*is_stale)(void *context, const char *name),
                    void *context);

/* Each is about the files that manifest_clear had to leave, as another program has them open. */
void manifest_tell_held(const struct manifest *manifest);
bool manifest_is_held(const struct manifest *manifest, const char *name);

/* Lists a file that is about to be written. Somebody else's of that name is first renamed. */
bool manifest_claim(struct manifest *manifest, const char *name);

#endif
