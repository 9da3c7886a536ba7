#include "common/platform/terminal.h"

#include <io.h>
#include <windows.h>

/* Not _isatty, which is true of NUL too. */
static bool console_of(FILE *stream, CONSOLE_SCREEN_BUFFER_INFO *console)
{
    /* NOLINTNEXTLINE(performance-no-int-to-ptr) */
    return GetConsoleScreenBufferInfo((HANDLE)_get_osfhandle(_fileno(stream)), console);
}

bool is_terminal(FILE *stream)
{
    CONSOLE_SCREEN_BUFFER_INFO console;

    return console_of(stream, &console);
}

/* One less than the window's: an older console starts a new line once the last column is filled. */
int terminal_width(FILE *stream)
{
    CONSOLE_SCREEN_BUFFER_INFO console;

    return console_of(stream, &console) ? console.srWindow.Right - console.srWindow.Left : 0;
}
