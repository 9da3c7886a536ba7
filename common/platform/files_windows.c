/* Paths are UTF-8 here as elsewhere: packaging/windows.manifest makes that the code page. */
#include "common/platform/files.h"

#include "common/platform/errors_windows.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <sys/stat.h>
#include <windows.h>

enum {
    /* A virus scanner or an indexer holds a new file for a moment. */
    TRIES = 6,
    PAUSE_MS = 100,
    READ_LIMIT = 1 << 30, /* bytes in one call */
    MAY_READ = 4,
};

static HANDLE handle_of(FILE *file)
{
    return (HANDLE)_get_osfhandle(_fileno(file)); /* NOLINT(performance-no-int-to-ptr) */
}

static bool facts_at(const char *path, BY_HANDLE_FILE_INFORMATION *facts)
{
    HANDLE handle = CreateFileA(path, 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                                NULL, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);

    if (handle == INVALID_HANDLE_VALUE)
        return windows_failed();
    bool known = GetFileInformationByHandle(handle, facts) || windows_failed();
    CloseHandle(handle);
    return known;
}

struct file_status file_status_at(const char *path)
{
    BY_HANDLE_FILE_INFORMATION facts = {0};

    if (!facts_at(path, &facts))
        return (struct file_status){FILE_MISSING, 0};
    if (facts.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY)
        return (struct file_status){FILE_FOLDER, 0};
    return (struct file_status){FILE_ORDINARY,
                                (uint64_t)facts.nFileSizeHigh << 32 | facts.nFileSizeLow};
}

/* Here a folder cannot be opened as a file. */
struct file_status file_status_of(FILE *file)
{
    LARGE_INTEGER size;

    if (GetFileType(handle_of(file)) != FILE_TYPE_DISK || !GetFileSizeEx(handle_of(file), &size))
        return (struct file_status){FILE_SPECIAL, 0};
    return (struct file_status){FILE_ORDINARY, (uint64_t)size.QuadPart};
}

enum file_kind file_kind_of_name(const char *path)
{
    DWORD attributes = GetFileAttributesA(path);

    if (attributes == INVALID_FILE_ATTRIBUTES && !windows_failed())
        return FILE_MISSING;
    if (attributes & FILE_ATTRIBUTE_DIRECTORY)
        return FILE_FOLDER;
    return attributes & FILE_ATTRIBUTE_REPARSE_POINT ? FILE_SPECIAL : FILE_ORDINARY;
}

bool file_exists(const char *path)
{
    return file_kind_of_name(path) != FILE_MISSING;
}

bool file_is_readable(const char *path)
{
    return _access(path, MAY_READ) == 0;
}

bool file_is_same(const char *path, const char *other_path)
{
    BY_HANDLE_FILE_INFORMATION one = {0};
    BY_HANDLE_FILE_INFORMATION other = {0};

    return facts_at(path, &one) && facts_at(other_path, &other) &&
           one.dwVolumeSerialNumber == other.dwVolumeSerialNumber &&
           one.nFileIndexHigh == other.nFileIndexHigh && one.nFileIndexLow == other.nFileIndexLow;
}

/* The file owns the descriptor. */
static FILE *file_of(int descriptor, const char *mode)
{
    FILE *file = descriptor < 0 ? NULL : _fdopen(descriptor, mode);

    if (!file && descriptor >= 0)
        _close(descriptor);
    return file;
}

FILE *file_open_bytes(const char *path)
{
    FILE *file = fopen(path, "rb");

    if (!file && errno == EACCES)
        errno = file_kind_of_name(path) == FILE_FOLDER ? EISDIR : EACCES;
    return file;
}

FILE *file_open_standard_input(void)
{
    return file_of(_dup(_fileno(stdin)), "rb");
}

/* A user's temporary folder is private already. */
FILE *file_create(const char *path, enum file_readers readers)
{
    (void)readers;
    return file_of(_open(path, _O_WRONLY | _O_CREAT | _O_EXCL | _O_BINARY, _S_IREAD | _S_IWRITE),
                   "wb");
}

long file_read_some(FILE *file, void *into, size_t room)
{
    return _read(_fileno(file), into, room < READ_LIMIT ? (unsigned)room : READ_LIMIT);
}

static bool should_try_again(int tries)
{
    windows_failed();
    if (tries == TRIES || (errno != EBUSY && errno != EACCES))
        return false;
    Sleep(PAUSE_MS);
    return true;
}

bool file_remove(const char *path)
{
    for (int tries = 1; !DeleteFileA(path); tries++)
        if (!should_try_again(tries))
            return errno == ENOENT;
    return true;
}

bool file_rename(const char *path, const char *new_path)
{
    for (int tries = 1; !MoveFileExA(path, new_path, MOVEFILE_REPLACE_EXISTING); tries++)
        if (!should_try_again(tries))
            return false;
    return true;
}

bool file_sync(FILE *file)
{
    return fflush(file) == 0 && (FlushFileBuffers(handle_of(file)) || windows_failed());
}

bool file_empty(FILE *file)
{
    return _chsize(_fileno(file), 0) == 0 && fseek(file, 0, SEEK_SET) == 0;
}

/* A lock here also keeps readers out, so it is on a byte far past the file's end. */
bool file_lock(FILE *file)
{
    OVERLAPPED place = {.OffsetHigh = 1};

    return LockFileEx(handle_of(file), LOCKFILE_EXCLUSIVE_LOCK, 0, 1, 0, &place) ||
           windows_failed();
}
