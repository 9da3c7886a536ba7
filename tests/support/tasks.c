#include "tests/support/tasks.h"

#include <stdlib.h>

const char *task_between(const char *from, const char *to, const char *who, const char *work)
{
    return text_of(" 116.1 at=%s %s wtas wtasstrt=0:00 wtasints=%s wtasinte=%s %s ", to, who, from,
                   to, work);
}

const char *queue_moving(const char *name, int puts, int gets, int bytes, const char *more)
{
    return text_of(" wq objname=%s basename=%s qtype=1 opentime=0:00 putn=%d validput=%d"
                   " putbytes=%d getn=%d validget=%d getdval=%d getbytes=%d %s ",
                   name, name, puts, puts, puts * bytes, gets, gets, gets, gets * bytes, more);
}

void load_hourly(const char *who, const char *queue, int bytes, const char *more, const char *puts)
{
    const char *script = "";

    for (int hour = 8; *puts; hour++) {
        char *rest = NULL;
        int count = (int)strtol(puts, &rest, 10);
        puts = rest;
        script = text_of("%s%s", script,
                         task_between(text_of("%d:00", hour), text_of("%d:00", hour + 1), who,
                                      queue_moving(queue, count, count, bytes, more)));
    }
    script_load(script);
}
