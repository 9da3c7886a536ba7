/* Writes the tables that end docs/findings.md to standard output, from the families' headers. */
#include "reports/catalogue/findings.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void print_message(void *context, const char *id, const char *text)
{
    (void)context;
    fprintf(stderr, "%s %s\n", id, text);
}

static void print_finding(const struct finding *finding)
{
    bool is_option = strcmp(finding->threshold, OUTAGE_THRESHOLD) == 0;

    printf("| `%s` | %s | %s %s%s%s | %s | %s |\n", finding->id, finding->severity, finding->test,
           is_option ? "`" OUTAGE_THRESHOLD "`" : finding->threshold,
           finding->unit[0] == '%' ? "" : " ", finding->unit, finding->measure_words,
           finding->source);
}

static void print_tables(const struct finding_list *list)
{
    printf("\n| Id | Severity | Raised when | Measure | Source |\n|---|---|---|---|---|\n");
    for (size_t i = 0; i < list->findings.count; i++)
        if (finding_at(list, i)->rows != ROWS_NONE)
            print_finding(finding_at(list, i));
    printf("\nThese ids have no default. They are limits that only the site can know."
           "\n\n| Id | Unit | Limit |\n|---|---|---|\n");
    for (size_t i = 0; i < list->findings.count; i++) {
        const struct finding *limit = finding_at(list, i);
        if (limit->rows == ROWS_NONE)
            printf("| `%s` | %s | %s |\n", limit->id, limit->unit, limit->measure_words);
    }
}

int main(void)
{
    const struct notifier notifier = {print_message, NULL};
    struct finding_list list;
    bool sound = finding_list_read(&list, &notifier);

    if (sound)
        print_tables(&list);
    finding_list_free(&list);
    return sound && fflush(stdout) == 0 && !ferror(stdout) ? EXIT_SUCCESS : EXIT_FAILURE;
}
