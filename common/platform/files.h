/*
 * What standard C cannot do with a file, or does differently on each system. A function that
 * fails leaves the cause in errno.
 */
#ifndef COMMON_PLATFORM_FILES_H
#define COMMON_PLATFORM_FILES_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

enum file_kind {
    FILE_MISSING, /* or it cannot be reached; errno says why */
    FILE_ORDINARY,
    FILE_FOLDER,
    FILE_SPECIAL, /* a pipe, a device or a symbolic link */
};

struct file_status {
    enum file_kind kind;
    uint64_t bytes; /* 0 unless it is ordinary */
};

/* It follows symbolic links. */
struct file_status file_status_at(const char *path);

struct file_status file_status_of(FILE *file);

/* What has the name itself: a symbolic link is not followed. */
enum file_kind file_kind_of_name(const char *path);

/* True of a folder too. */
bool file_exists(const char *path);

bool file_is_readable(const char *path);

/* Whether two paths lead to one existing file. */
bool file_is_same(const char *path, const char *other_path);

/* Each opens for reading, with no conversion of the bytes. Close the file with fclose. */
FILE *file_open_bytes(const char *path);
FILE *file_open_standard_input(void);

enum file_readers {
    READERS_USUAL,
    READERS_OWNER,
};

/* Makes a file, and opens it for writing. It fails if anything has that name. */
FILE *file_create(const char *path, enum file_readers readers);

/*
 * Unlike fread, it gives what a pipe has now, and uses no buffer; do not mix the two.
 * Returns the number of bytes: 0 at the end, and -1 for a failure.
 */
long file_read_some(FILE *file, void *into, size_t room);

/*
 * True if no such file is left, even if there was none. It never removes a folder. EBUSY means that
 * another program has the file open, as Excel does on Windows and on a Windows share.
 */
bool file_remove(const char *path);

/* Renames in one step, over any file that has the new name. */
bool file_rename(const char *path, const char *new_path);

/* Returns when all that was written is on the disk. */
bool file_sync(FILE *file);

/* Cuts the file to no bytes, and goes to its start. */
bool file_empty(FILE *file);

/* Waits until no other process has the lock. The file is open for writing; closing it unlocks. */
bool file_lock(FILE *file);

#endif
