#include "reports/catalogue/thresholds.h"

#include "reports/catalogue/findings.h"

#include <sqlite3.h>
#include <string.h>

static int by_id(const void *left, const void *right)
{
    return strcmp(((const struct finding *)left)->id, ((const struct finding *)right)->id);
}

char *threshold_ids(const struct notifier *notifier)
{
    struct finding_list list;
    char *ids = NULL;

    if (finding_list_read(&list, notifier)) {
        sqlite3_str *text = sqlite3_str_new(NULL);
        vector_sort(&list.findings, by_id);
        for (size_t i = 0; i < list.findings.count; i++)
            sqlite3_str_appendf(text, "%s ", finding_at(&list, i)->id);
        ids = sqlite3_str_finish(text);
        if (!ids)
            notify_no_memory(notifier);
    }
    finding_list_free(&list);
    return ids;
}
