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
