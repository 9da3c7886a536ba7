#include "common/platform/process.h"

#include <signal.h>
#include <unistd.h>

void process_prepare(void)
{
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
}

long process_id(void)
{
    return (long)getpid();
}

bool shell_expands_wildcards(void)
{
    return true;
}

int errno_of_system_error(int error)
{
    return error;
}
