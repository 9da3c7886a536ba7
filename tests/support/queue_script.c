#include "tests/support/queue_script.h"

const char *task_ended(const char *from, const char *to, const char *who, const char *queue)
{
    return text_of(" 116.1 at=%s %s wtas wtasstrt=%s wtasints=%s wtasinte=%s wtasflag=0x20000000"
                   " wq qtype=1 opentime=%s clostime=%s %s ",
                   to, who, from, from, to, from, to, queue);
}

const char *queue_interval(const char *to, int minutes, const char *header, const char *name,
                           int puts, const char *more)
{
    return text_of(" 115.216 at=%s seconds=%d %s qqst qqstqnam=%s qqstputs=%d qqstputb=%d %s ", to,
                   60 * minutes, header, name, puts, 100 * puts, more);
}

void load_busy_hour(const char *queues)
{
    script_load(task_between("10:00", "11:00", "wtid", queues));
}
