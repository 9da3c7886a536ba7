/* Reports written to one stream. */
#include "reports/reports.h"

#include "reports/publish/batch.h"
#include "reports/render/html/page.h"

struct listing {
    struct batch batch;
    struct sink sink;
    bool started;
};

const char *format_extension(enum report_format format)
{
    static const char *const extensions[] = {[FORMAT_CSV] = "csv",
                                             [FORMAT_TABLE] = "txt",
                                             [FORMAT_JSON] = "json",
                                             [FORMAT_HTML] = "html"};

    return extensions[format];
}

const char *severity_name(enum severity severity)
{
    static const char *const names[] = {"none", "info", "warning", "critical"};

    return names[severity];
}

static void tell_what_is_ignored(const struct report_job *job, const struct result *result)
{
    const struct notifier *notifier = job->database->notifier;

    if (result->pass.every_seconds != job->request.every_seconds)
        notify(notifier, "MQC0614I", "%s has no timeline, so --every does not apply to it",
               result->report->name);
    if (result->pass.by != job->request.by)
        notify(notifier, "MQC0615I", "%s has its own subject, so --by does not apply to it",
               result->report->name);
    if (job->request.growth_pct != 0 && !result->report->takes_growth)
        notify(notifier, "MQC0617I", "%s shows what was measured, so --growth does not apply to it",
               result->report->name);
}

static bool list_result(void *context, const struct result *result)
{
    struct listing *listing = context;

    tell_what_is_ignored(listing->batch.engine.job, result);
    if (listing->started && !listing->sink.write(listing->sink.context, "\n", 1))
        return false;
    listing->started = true;
    return batch_render(&listing->batch, result, listing->sink);
}

static bool give_to_page(void *context, const struct result *result)
{
    return page_take(context, result);
}

static bool write_page(struct batch *batch, struct sink sink)
{
    struct pass summary = {0, batch->engine.job->request.by};
    struct page page;
    bool written = page_open(&page, &batch->engine, &batch->reports, NULL) &&
                   batch_run(batch, summary, EVERY_REPORT, give_to_page, &page) &&
                   page_write(&page, sink);

    page_close(&page);
    return written;
}

bool reports_write(const struct report_job *job, FILE *file, const char *file_name,
                   struct report_outcome *outcome)
{
    struct named_file stream = {file, file_name, job->database->notifier};
    struct listing listing = {.sink = stream_sink(&stream)};
    struct pass pass = {job->request.every_seconds, job->request.by};
    bool sound = batch_start(&listing.batch, job, outcome) &&
                 (job->format == FORMAT_HTML
                      ? write_page(&listing.batch, listing.sink)
                      : batch_run(&listing.batch, pass, EVERY_REPORT, list_result, &listing));

    return batch_finish(&listing.batch, sound);
}
