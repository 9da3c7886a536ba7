#include "common/platform/terminal.h"

#include <sys/ioctl.h>
#include <unistd.h>

bool is_terminal(FILE *stream)
{
    return isatty(fileno(stream)) != 0;
}

int terminal_width(FILE *stream)
{
    struct winsize size = {0};

    return ioctl(fileno(stream), TIOCGWINSZ, &size) == 0 ? size.ws_col : 0;
}
