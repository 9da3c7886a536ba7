#include "common/platform/process.h"

#include <fcntl.h>
#include <io.h>
#include <stdio.h>
#include <stdlib.h>
#include <windows.h>

/* The console outlives the program. atexit takes no context, so this is kept here. */
static UINT console_code_page; /* NOLINT(cppcoreguidelines-avoid-non-const-global-variables) */

static void restore_console(void)
{
    fflush(stdout);
    SetConsoleOutputCP(console_code_page);
}

void process_prepare(void)
{
    const char *temporary_folder = getenv("SQLITE_TMPDIR");

    /* No stream or file has its line ends changed, or ends at a Ctrl-Z. */
    _fmode = _O_BINARY;
    _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
    _setmode(_fileno(stderr), _O_BINARY);
    /* Unbuffered, printf writes byte by byte, and a console then cannot read UTF-8. */
    setvbuf(stdout, NULL, _IOFBF, BUFSIZ);
    setvbuf(stderr, NULL, _IOFBF, BUFSIZ);
    /* Here SQLite looks only at TMP. */
    if (temporary_folder && *temporary_folder)
        SetEnvironmentVariableA("TMP", temporary_folder);
    console_code_page = GetConsoleOutputCP();
    if (console_code_page && SetConsoleOutputCP(CP_UTF8))
        atexit(restore_console);
}

long process_id(void)
{
    return (long)GetCurrentProcessId();
}

bool shell_expands_wildcards(void)
{
    return false;
}
