#include "reports/render/html/page.h"

#include "common/calendar.h"
#include "reports/render/html/document.h"

#include <stdio.h>
#include <string.h>

#define COVERAGE_REPORT "coverage"

enum {
    FEW_REPORTS = 4, /* a page of no more than this many shows their tables at length */
    FEW_SECTIONS = 6,
};

enum stage {
    TO_CHOOSE,
    TO_DRAW,
    DONE,
};

struct planned_chart {
    struct chart chart;
    enum subject_kind by;
    enum stage stage;
};

static struct planned_chart *chart_at(const struct page *page, size_t index)
{
    return vector_at(&page->charts, index);
}

static const struct report **report_at(const struct vector *reports, size_t index)
{
    return vector_at(reports, index);
}

static struct pass summary_pass(const struct page *page, const struct report *report)
{
    return pass_for(report, (struct pass){0, page->parts.engine->job->request.by});
}

/* A chart with a subject of its own is only for a page that is about queues. */
static bool is_wanted(const struct page *page, const struct chart *chart)
{
    const struct engine *engine = page->parts.engine;
    int64_t structures = 0;

    if (!chart->has_own_subject)
        return true;
    if (engine->job->request.by != BY_QUEUE)
        return false;
    if (chart->by == BY_STRUCTURE)
        return sql_integerf(engine->database, &structures, "SELECT count(structure) FROM queue") &&
               structures > 0;
    return chart->by != BY_APP || engine->has_application_map;
}

static bool plan_charts(struct page *page, const struct report *report)
{
    const struct notifier *notifier = page->parts.engine->database->notifier;

    for (size_t i = 0; i < report->charts.count; i++) {
        struct planned_chart *planned = vector_push(&page->charts);
        if (!planned)
            return notify_no_memory(notifier);
        struct chart *chart = &planned->chart;
        if (!chart_parse(chart, report, *(const char **)vector_at(&report->charts, i), notifier) ||
            !is_wanted(page, chart))
            planned->stage = DONE;
        planned->by = chart->has_own_subject ? chart->by : summary_pass(page, report).by;
    }
    return true;
}

/* Fine enough to show a shape. Where it can, it is what the timeline files have. */
static int64_t every_for(int64_t span_us, bool beside_files)
{
    if (span_us <= 8 * HOUR_US)
        return span_us <= 2 * HOUR_US ? 60 : 5 * 60;
    if (beside_files || span_us <= 5 * DAY_US)
        return USUAL_EVERY_SECONDS;
    return span_us <= 120 * DAY_US ? 3600 : 86400;
}

static bool choose_detail(struct page *page, size_t reports)
{
    struct parts *parts = &page->parts;
    const struct database *database = parts->engine->database;
    int64_t span_us = 0;
    int64_t sections = 0;

    if (!sql_integerf(database, &span_us,
                      "SELECT max(min(last_us, to_us) - max(first_us, from_us))"
                      " FROM temp.scope JOIN temp.extent USING (origin_id)") ||
        !sql_integerf(database, &sections, "SELECT count(DISTINCT qmgr) FROM temp.scope"))
        return false;
    page->every_seconds = parts->engine->job->request.every_seconds;
    if (page->every_seconds == 0)
        page->every_seconds = every_for(span_us, parts->extension != NULL);
    parts->reports = reports;
    parts->fold_tables = reports > FEW_REPORTS;
    parts->crowded = sections > FEW_SECTIONS;
    parts->table_rows = (parts->crowded ? 5 : 10) * (parts->fold_tables ? 1 : 10);
    parts->steps = parts->crowded ? 96 : 200;
    parts->hover_steps = parts->crowded ? 16 : 50;
    return true;
}

bool page_open(struct page *page, struct engine *engine, const struct vector *reports,
               const char *extension)
{
    *page = (struct page){.parts = {.engine = engine, .extension = extension},
                          .unseen = VECTOR_OF(const struct report *),
                          .charts = VECTOR_OF(struct planned_chart)};
    if (!vector_extend(&page->unseen, reports->count))
        return notify_no_memory(engine->database->notifier);
    for (size_t i = 0; i < reports->count; i++) {
        *report_at(&page->unseen, i) = *report_at(reports, i);
        if (!plan_charts(page, *report_at(reports, i)))
            return false;
    }
    return parts_create(engine->database) && choose_detail(page, reports->count) &&
           (page->charts.count == 0 ||
            parts_find_episodes(&page->parts, chart_at(page, 0)->chart.report));
}

/* The planning reports look beyond the period, so they set it only where nothing else does. */
static bool note_period(const struct result *result)
{
    const struct report *report = result->report;

    return !result_has_column(result, "start") || !result_has_column(result, "end") ||
           sql_runf(
               result->database,
               "INSERT INTO temp.html_period SELECT %d, min(start), max(\"end\") FROM temp.\"%w\"",
               report->takes_every || strcmp(report->needs, "events") == 0, result->table);
}

static bool take_summary(struct page *page, const struct result *result)
{
    const struct report *report = result->report;

    if (strcmp(report->name, FINDINGS_REPORT) == 0)
        return parts_add_findings(&page->parts, result);
    if (result->rows == 0)
        return parts_add_absence(&page->parts, report, false);
    if (!note_period(result))
        return false;
    if (strcmp(report->name, COVERAGE_REPORT) == 0 && !parts_add_trust(&page->parts, result))
        return false;
    return parts_add_tables(&page->parts, result);
}

/* The pass that the chart is waiting for. */
static struct pass pass_needed(const struct page *page, const struct planned_chart *planned)
{
    return (struct pass){planned->stage == TO_DRAW ? page->every_seconds : 0, planned->by};
}

static bool advance(struct page *page, size_t index, const struct result *given)
{
    struct result result = *given;
    struct planned_chart *planned = chart_at(page, index);
    const struct chart *chart = &planned->chart;
    const enum stage stage = planned->stage;
    int64_t chosen = 0;

    planned->stage = DONE;
    if (chart->from) {
        snprintf(result.table, sizeof result.table, "%s", chart->from);
        if (result.rows == 0 || !engine_build(page->parts.engine, chart->from, chart->report))
            return engine_is_running(page->parts.engine);
    }
    if (stage == TO_CHOOSE) {
        if (!chart_suits(chart, &result))
            return true;
        if (!parts_choose_subjects(&page->parts, chart, (int)index, &result, &chosen))
            return false;
        if (chosen == 0)
            return !chart->ahead || parts_add_undrawn(&page->parts, chart, given);
        if (chart->kind == CHART_LINES && chart->report->takes_every && !chart->from) {
            planned->stage = TO_DRAW;
            return true;
        }
    }
    return chart->kind == CHART_FORM ? parts_add_forms(&page->parts, chart, (int)index, &result)
                                     : parts_add_plots(&page->parts, chart, (int)index, &result);
}

bool page_take(struct page *page, const struct result *result)
{
    for (size_t i = 0; i < page->unseen.count; i++) {
        const struct report *awaited = *report_at(&page->unseen, i);
        if (!awaited || awaited != result->report ||
            !pass_equals(result->pass, summary_pass(page, awaited)))
            continue;
        *report_at(&page->unseen, i) = NULL;
        if (!take_summary(page, result))
            return false;
    }
    for (size_t i = 0; i < page->charts.count; i++) {
        const struct planned_chart *planned = chart_at(page, i);
        if (planned->stage != DONE && planned->chart.report == result->report &&
            pass_equals(result->pass, pass_needed(page, planned)) && !advance(page, i, result))
            return false;
    }
    return true;
}

/* A report that fails has been named, and costs only its charts. */
static bool draw_pass(struct page *page, struct pass pass)
{
    struct engine *engine = page->parts.engine;

    for (size_t i = 0; i < page->charts.count; i++) {
        const struct planned_chart *planned = chart_at(page, i);
        struct result result;
        if (planned->stage == DONE || !pass_equals(pass, pass_needed(page, planned)))
            continue;
        if (engine_run(engine, planned->chart.report, pass, &result) ? !page_take(page, &result)
                                                                     : !engine_is_running(engine))
            return false;
    }
    return true;
}

bool page_write(struct page *page, struct sink sink)
{
    for (size_t i = 0; i < page->unseen.count; i++)
        if (*report_at(&page->unseen, i) &&
            !parts_add_absence(&page->parts, *report_at(&page->unseen, i), true))
            return false;
    for (enum subject_kind by = BY_QUEUE; by <= BY_TOTAL; by++)
        if (!draw_pass(page, (struct pass){0, by}) ||
            !draw_pass(page, (struct pass){page->every_seconds, by}))
            return false;

    struct output output = output_open(sink, page->parts.engine->database->notifier);
    return output_close(&output, document_write(&page->parts, &output));
}

void page_close(struct page *page)
{
    for (size_t i = 0; i < page->charts.count; i++)
        chart_free(&chart_at(page, i)->chart);
    vector_free(&page->charts);
    vector_free(&page->unseen);
}
