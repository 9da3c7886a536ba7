/*
 * Which results the page is made from. From the summaries it chooses each chart's few subjects.
 * Only then does it ask for timelines, and of queues only for those that it will draw.
 */
#include "reports/render/html/page.h"

#include "common/calendar.h"
#include "reports/render/html/dependencies.h"
#include "reports/render/html/document.h"
#include "reports/render/html/evidence.h"
#include "reports/render/html/intervals.h"

#include <stdlib.h>
#include <string.h>

#define EPISODE_TABLE "episode"

enum {
    FEW_REPORTS = 4, /* a page of no more than this many shows their tables at length */
    FEW_SECTIONS = 6,
    DAY_STEPS = 96,    /* of 15 minutes */
    ZOOM_STEPS = 2000, /* shared among the sections, so that the charts' data stays near 1 MB */
};

struct planned_chart {
    struct chart chart;
    struct parameters summary; /* of the result from which its subjects are chosen */
    struct parameters drawn;   /* of the one that is drawn: a timeline, or the same */
    bool is_asked_later;       /* its timeline waits until it has subjects */
    bool is_judged;            /* its summary has been searched for subjects */
    bool suits;
    bool has_subjects;
};

struct page {
    struct document_job job;
    struct parts parts;
    int64_t every_seconds;           /* of its timelines */
    struct vector charts;            /* struct planned_chart */
    struct queue_set drawn_queues[]; /* for each report: those that have a line in its charts */
};

static struct planned_chart *chart_at(const struct page *page, size_t index)
{
    return vector_at(&page->charts, index);
}

static const struct report *report_at(const struct page *page, size_t index)
{
    return *(const struct report **)vector_at(page->job.reports, index);
}

static struct queue_set *drawn_queues_of(struct page *page, const struct report *report)
{
    size_t index = 0;

    while (report_at(page, index) != report)
        index++;
    return &page->drawn_queues[index];
}

static bool run_out(const struct page *page)
{
    return notify_no_memory(page->job.database->notifier);
}

static struct parameters summary_of(const struct page *page, const struct report *report)
{
    return parameters_for(report, parameters_of(page->job.request, 0, page->job.request->by));
}

/* A chart with a subject of its own is only for a page that is about queues. */
static bool is_wanted(const struct page *page, const struct chart *chart)
{
    int64_t structures = 0;

    if (!chart->has_own_subject)
        return true;
    if (page->job.request->by != BY_QUEUE)
        return false;
    if (chart->by == BY_STRUCTURE)
        return sql_integerf(page->job.database, &structures,
                            "SELECT 1 FROM queue WHERE structure IS NOT NULL") &&
               structures > 0;
    return chart->by != BY_APP || page->job.has_application_map;
}

static bool draws_the_files_timelines(const struct page *page)
{
    const int64_t asked_s = page->job.request->every_seconds;

    return page->job.extension && page->every_seconds == (asked_s ? asked_s : USUAL_EVERY_SECONDS);
}

static bool plan_chart(struct page *page, const struct chart *chart, struct vector *results)
{
    struct planned_chart planned = {.chart = *chart, .summary = summary_of(page, chart->report)};

    if (chart->has_own_subject)
        planned.summary.by = chart->by;
    planned.drawn = planned.summary;
    if (chart->kind == CHART_LINES && chart->report->takes_every && !chart->from) {
        planned.drawn.every_seconds = page->every_seconds;
        planned.is_asked_later = !draws_the_files_timelines(page);
        if (planned.is_asked_later && planned.drawn.by == BY_QUEUE && chart->report->takes_by &&
            !chart->report->from_site)
            planned.drawn.drawn_queues = drawn_queues_of(page, chart->report);
    }
    return (planned.is_asked_later ||
            result_ask(results, chart->report, chart->from, planned.drawn)) &&
           result_ask(results, chart->report, NULL, planned.summary) &&
           (planned.drawn.every_seconds == 0 ||
            chart_intervals_ask(&page->parts, chart->report, results)) &&
           vector_append(&page->charts, &planned);
}

static bool plan_charts(struct page *page, const struct report *report, struct vector *results)
{
    for (size_t i = 0; i < report->charts.count; i++) {
        struct chart chart;
        if (!chart_parse(&chart, report, *(const char **)vector_at(&report->charts, i),
                         page->job.database->notifier))
            continue;
        bool wanted = is_wanted(page, &chart);
        if (wanted && plan_chart(page, &chart, results))
            continue;
        chart_free(&chart);
        if (wanted)
            return run_out(page);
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

/* Steps much shorter than the records would show times that the data does not have. */
static bool widen_short_steps(struct page *page)
{
    int64_t interval_s = 0;

    if (page->every_seconds >= USUAL_EVERY_SECONDS)
        return true;
    if (!sql_integerf(
            page->job.database, &interval_s,
            "SELECT avg(interval_us) / 1e6 FROM temp.scope s CROSS JOIN record r USING (origin_id)"
            " WHERE type = 115 AND interval_us IS NOT NULL AND time_us BETWEEN from_us AND to_us"))
        return false;
    if (interval_s > 2 * page->every_seconds)
        page->every_seconds = interval_s > 10 * 60 ? USUAL_EVERY_SECONDS : 5 * 60;
    return true;
}

static bool choose_detail(struct page *page)
{
    struct parts *parts = &page->parts;
    int64_t span_us = 0;
    int64_t sections = 0;

    if (!sql_integerf(parts->database, &span_us,
                      "SELECT max(min(last_us, to_us) - max(first_us, from_us))"
                      " FROM temp.scope JOIN temp.extent USING (origin_id)") ||
        !sql_integerf(parts->database, &sections, "SELECT count(DISTINCT qmgr) FROM temp.scope"))
        return false;
    page->every_seconds = parts->request->every_seconds;
    if (page->every_seconds == 0) {
        page->every_seconds = every_for(span_us, parts->extension != NULL);
        if (!widen_short_steps(page))
            return false;
    }
    parts->folds = parts->reports->count > FEW_REPORTS;
    parts->crowded = sections > FEW_SECTIONS;
    parts->table_rows = (parts->crowded ? 5 : 10) * (parts->folds ? 1 : 10);
    parts->drawn_steps = parts->crowded ? 64 : 200;
    parts->zoom_steps = (int)greatest(ZOOM_STEPS / greatest(sections, 2), DAY_STEPS);
    return true;
}

static bool ask_for_episodes(const struct page *page, struct vector *results)
{
    int64_t found = 0;

    return page->charts.count == 0 ||
           (sql_integerf(
                page->job.database, &found,
                "SELECT 1 FROM origin CROSS JOIN event USING (origin_id) WHERE type = 45") &&
            (!found ||
             result_ask(results, chart_at(page, 0)->chart.report, EPISODE_TABLE,
                        parameters_of(page->job.request, 0, BY_QUEUE)) ||
             run_out(page)));
}

static void page_close(void *document)
{
    struct page *page = document;

    for (size_t i = 0; i < page->charts.count; i++)
        chart_free(&chart_at(page, i)->chart);
    vector_free(&page->charts);
    for (size_t i = 0; i < page->job.reports->count; i++)
        queue_set_free(&page->drawn_queues[i]);
    free(page);
}

static void *page_open(const struct document_job *job, struct vector *results)
{
    struct page *page = malloc(sizeof *page + job->reports->count * sizeof *page->drawn_queues);

    if (!page) {
        notify_no_memory(job->database->notifier);
        return NULL;
    }
    *page = (struct page){.job = *job,
                          .parts = {.database = job->database,
                                    .request = job->request,
                                    .replay = job->replay,
                                    .are_named = job->are_named,
                                    .doubt = job->doubt,
                                    .reports = job->reports,
                                    .results = results,
                                    .extension = job->extension},
                          .charts = VECTOR_OF(struct planned_chart)};
    for (size_t i = 0; i < job->reports->count; i++)
        page->drawn_queues[i] = NO_QUEUES;
    bool sound = parts_create(job->database) && choose_detail(page);
    for (size_t i = 0; sound && i < job->reports->count; i++)
        sound = plan_charts(page, report_at(page, i), results) &&
                dependencies_ask(&page->parts, report_at(page, i), results);
    if (sound && ask_for_episodes(page, results))
        return page;
    page_close(page);
    return NULL;
}

/* NULL if the result failed. That has been reported already, and only this chart is lost. */
static const struct result *result_of(const struct planned_chart *planned,
                                      const struct vector *results, struct parameters parameters)
{
    const struct result *result =
        result_find(results, planned->chart.report, planned->chart.from, parameters);

    return result && result->built ? result : NULL;
}

static bool judge_summary(const struct page *page, size_t index, const struct result *summary)
{
    struct planned_chart *planned = chart_at(page, index);
    int64_t chosen = 0;

    if (planned->is_judged)
        return true;
    planned->is_judged = true;
    planned->suits = chart_suits(&planned->chart, summary);
    bool done = !planned->suits ||
                parts_choose_subjects(&page->parts, &planned->chart, (int)index, summary, &chosen);
    planned->has_subjects = chosen > 0;
    return done;
}

/* It does only what needs no other result. */
static bool page_preview(void *document, const struct result *result)
{
    const struct page *page = document;

    for (size_t i = 0; !result->shared && i < page->charts.count; i++) {
        const struct planned_chart *planned = chart_at(page, i);
        if (planned->chart.report != result->report || planned->chart.from)
            continue;
        if (parameters_equal(planned->summary, result->parameters) && !planned->chart.episodes &&
            !judge_summary(page, i, result))
            return false;
        if (parameters_equal(planned->drawn, result->parameters) && !stretches_find(result))
            return false;
    }
    return true;
}

static bool choose_subjects(struct page *page, size_t index, struct vector *results)
{
    struct planned_chart *planned = chart_at(page, index);
    const struct chart *chart = &planned->chart;
    const struct result *rows = result_find(results, chart->report, NULL, planned->summary);
    const struct result *summary = result_of(planned, results, planned->summary);

    if (!summary || (chart->from && rows->rows == 0))
        return true;
    if (!judge_summary(page, index, summary))
        return false;
    if (!planned->has_subjects)
        return !planned->suits || !chart->ahead || parts_add_undrawn(&page->parts, chart, rows);
    return (!planned->drawn.drawn_queues ||
            chosen_queues_add(summary, (int)index, drawn_queues_of(page, chart->report))) &&
           (result_ask(results, chart->report, chart->from, planned->drawn) || run_out(page));
}

static bool page_may_ask_again(const void *document)
{
    const struct page *page = document;

    return page->charts.count > 0 && !draws_the_files_timelines(page);
}

static bool page_ask_again(void *document, struct vector *results)
{
    struct page *page = document;
    const struct result *episodes =
        result_find(results, NULL, EPISODE_TABLE, parameters_of(page->job.request, 0, BY_QUEUE));

    if ((episodes && !(episodes->built && parts_gather_episodes(&page->parts))) ||
        !evidence_gather(&page->parts) ||
        !chart_intervals_gather(&page->parts, page->every_seconds))
        return false;
    for (size_t i = 0; i < page->charts.count; i++)
        if (!choose_subjects(page, i, results))
            return false;
    return true;
}

/*
 * A report with a table at the front of the page gets none in the queue managers' sections. The
 * exception is the plan on a short page, which is shown in both places.
 */
static bool add_summary(const struct page *page, const struct result *result)
{
    const struct parts *parts = &page->parts;

    if (result == parts_summary(parts, FINDINGS_REPORT))
        return true;
    if (result->rows == 0)
        return parts_add_absence(parts, result);
    return result == parts_summary(parts, INCIDENTS_REPORT) ||
           (parts->folds && result == parts_summary(parts, PLAN_REPORT)) ||
           (parts_note_period(parts, result) && parts_add_tables(parts, result));
}

/* Of two reports with one rank, the one that follows --by comes first. */
static bool add_summaries(const struct page *page, const struct vector *results, bool follow_by)
{
    for (size_t i = 0; i < page->job.reports->count; i++) {
        const struct report *report = report_at(page, i);
        const struct parameters summary = summary_of(page, report);
        if ((summary.by == page->job.request->by) == follow_by &&
            !add_summary(page, result_find(results, report, NULL, summary)))
            return false;
    }
    return true;
}

static bool draw(const struct page *page, size_t index, const struct vector *results)
{
    const struct planned_chart *planned = chart_at(page, index);
    const struct result *result = result_of(planned, results, planned->drawn);

    if (!result)
        return true;
    if (!chosen_subjects_lend(result_of(planned, results, planned->summary), (int)index, result))
        return false;
    return planned->chart.kind == CHART_FORM
               ? parts_add_forms(&page->parts, &planned->chart, (int)index, result)
               : parts_add_plots(&page->parts, &planned->chart, (int)index, result);
}

/* A report's charts go by subject: queues first. Of each, summaries come before timelines. */
static int place_of(const struct planned_chart *planned)
{
    return 2 * (int)planned->drawn.by + (planned->drawn.every_seconds > 0);
}

/* The charts come before the tables, to have the first claim on evidence. */
static bool page_write(void *document, const struct vector *results, struct sink sink)
{
    const struct page *page = document;
    const struct parts *parts = &page->parts;

    for (int place = 0; place <= 2 * BY_TOTAL + 1; place++)
        for (size_t i = 0; i < page->charts.count; i++)
            if (chart_at(page, i)->has_subjects && place_of(chart_at(page, i)) == place &&
                !draw(page, i, results))
                return false;
    if (!add_summaries(page, results, true) || !add_summaries(page, results, false) ||
        !parts_add_incidents(parts) || !parts_add_plan(parts) || !parts_add_findings(parts) ||
        !parts_add_unusual(parts) || !parts_add_queues(parts) ||
        !parts_add_dependencies(parts, results) || !parts_add_trust(parts) ||
        !parts_add_summary(parts))
        return false;

    struct output output = output_open(sink, page->job.database->notifier);
    return output_close(&output, document_write(parts, &output));
}

const struct document_kind page_document = {"index.html",       page_open,      page_preview,
                                            page_may_ask_again, page_ask_again, page_write,
                                            .close = page_close};
