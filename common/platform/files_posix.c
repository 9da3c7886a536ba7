#include "common/platform/files.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

static struct file_status status_from(int failure, const struct stat *status)
{
    if (failure)
        return (struct file_status){FILE_MISSING, 0};
    if (S_ISREG(status->st_mode))
        return (struct file_status){FILE_ORDINARY, (uint64_t)status->st_size};
    return (struct file_status){S_ISDIR(status->st_mode) ? FILE_FOLDER : FILE_SPECIAL, 0};
}

struct file_status file_status_at(const char *path)
{
    struct stat status;

    return status_from(stat(path, &status), &status);
}

struct file_status file_status_of(FILE *file)
{
    struct stat status;

    return status_from(fstat(fileno(file), &status), &status);
}

enum file_kind file_kind_of_name(const char *path)
{
    struct stat status;

    return status_from(lstat(path, &status), &status).kind;
}

bool file_exists(const char *path)
{
    return access(path, F_OK) == 0;
}

bool file_is_readable(const char *path)
{
    return access(path, R_OK) == 0;
}

bool file_is_same(const char *path, const char *other_path)
{
    struct stat one;
    struct stat other;

    return stat(path, &one) == 0 && stat(other_path, &other) == 0 && one.st_dev == other.st_dev &&
           one.st_ino == other.st_ino;
}

/* The file owns the descriptor. */
static FILE *file_of(int descriptor, const char *mode)
{
    FILE *file = descriptor < 0 ? NULL : fdopen(descriptor, mode);

    if (!file && descriptor >= 0) {
        int cause = errno;
        close(descriptor);
        errno = cause;
    }
    return file;
}

/* Not fopen, which on z/OS takes some paths for the names of data sets. */
FILE *file_open_bytes(const char *path)
{
    return file_of(open(path, O_RDONLY), "rb");
}

FILE *file_open_standard_input(void)
{
    return file_of(dup(STDIN_FILENO), "rb");
}

FILE *file_create(const char *path, enum file_readers readers)
{
    const mode_t mode = readers == READERS_OWNER ? 0600 : 0666;

    return file_of(open(path, O_WRONLY | O_CREAT | O_EXCL, mode), "wb");
}

long file_read_some(FILE *file, void *into, size_t room)
{
    ssize_t count;

    do
        count = read(fileno(file), into, room);
    while (count < 0 && errno == EINTR);
    return (long)count;
}

bool file_remove(const char *path)
{
    return unlink(path) == 0 || errno == ENOENT;
}

bool file_rename(const char *path, const char *new_path)
{
    return rename(path, new_path) == 0;
}

bool file_sync(FILE *file)
{
    return fflush(file) == 0 && fsync(fileno(file)) == 0;
}

bool file_empty(FILE *file)
{
    return ftruncate(fileno(file), 0) == 0 && fseek(file, 0, SEEK_SET) == 0;
}

bool file_lock(FILE *file)
{
    struct flock whole_file = {.l_type = F_WRLCK, .l_whence = SEEK_SET};

    return fcntl(fileno(file), F_SETLKW, &whole_file) == 0;
}
