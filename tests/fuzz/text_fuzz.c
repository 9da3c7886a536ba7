/* Any text, as an option's value, as a site's report with its charts, and as a copybook. */
#include "cli/quantity.h"
#include "common/calendar.h"
#include "common/moment.h"
#include "common/pattern.h"
#include "common/suggestion.h"
#include "reports/render/html/chart.h"
#include "smfread/record/copybook.h"
#include "tests/fuzz/fuzz.h"

#include <sqlite3.h>
#include <stdlib.h>
#include <string.h>

static void count_message(void *context, const char *id, const char *text)
{
    (void)id, (void)text;
    ++*(int *)context;
}

/* What is taken lies in the range that the manual gives. */
static void as_value(const char *text)
{
    struct suggestion suggestion = {.typed = text};
    struct period_bound bound;
    int64_t number = 0;
    double percent = 0;

    if (!parse_moment(text, time_of_date(2025, 3, 3), &bound))
        require(bound.time_us % MINUTE_US == 0 && bound.time_us > -DAY_US &&
                bound.time_us < time_of_date(3000, 1, 2));
    for (enum duration_use use = DURATION_WAIT; use <= DURATION_AGE; use++)
        if (!parse_duration(text, use, &number))
            require(number >= 0 && (use != DURATION_STEP || (number > 0 && number % 60 == 0)));
    require(parse_percent(text, &percent) || percent > -100);
    require(parse_depth(text, &number) || (number >= 0 && number <= 999999999));
    require(!pattern_matches(text, "") || !text[strspn(text, "*")]);
    pattern_matches(text, "PAY.IN.PAY.OUT");
    suggestion_offer(&suggestion, "fill-time");
    suggestion_question(&suggestion, "--");
}

static void as_report(const char *text)
{
    int messages = 0;
    const struct notifier notifier = {count_message, &messages};
    struct report report;

    if (!report_parse(&report, "site.sql", text, &notifier)) {
        require(messages == 1);
        return;
    }
    for (size_t i = 0; i < report.charts.count; i++) {
        struct chart chart;
        messages = 0;
        if (chart_parse(&chart, &report, *(const char **)vector_at(&report.charts, i), &notifier))
            chart_free(&chart);
        else
            require(messages > 0);
    }
    sqlite3_free(report_help(&report));
    report_free(&report);
}

static void as_copybook(const char *text)
{
    int messages = 0;
    const struct notifier notifier = {count_message, &messages};
    struct layout layout = {0};
    bool read = copybook_read(&(struct embedded_file){"copybooks/ANY.cpy", text, strlen(text)},
                              &layout, &notifier);

    require(read == (messages == 0));
    copybook_free(&layout);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = calloc(size + 1, 1);

    require(text != NULL);
    memcpy(text, data, size);
    as_value(text);
    as_report(text);
    as_copybook(text);
    free(text);
    return 0;
}
