#include "reports/request.h"

const char *subject_kind_name(enum subject_kind kind)
{
    static const char *const names[] = {
        [BY_QUEUE] = "queue", [BY_APP] = "app", [BY_STRUCTURE] = "structure", [BY_TOTAL] = "total"};

    return names[kind];
}
