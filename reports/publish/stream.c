/* Reports written to one stream. */
#include "reports/reports.h"

#include "reports/publish/batch.h"
#include "reports/render/notes.h"

static bool knows_no_queues(const struct report *report)
{
    return !report->from_site && !words_have(report->subject, "queue") &&
           (!report_is_fed_by(report, "116.1") || words_have(report->subject, "records"));
}

static void tell_what_is_ignored(const struct report_job *job, const struct result *result)
{
    const struct notifier *notifier = job->database->notifier;

    if (result->parameters.every_seconds != job->request.every_seconds)
        notify(notifier, "MQC0614I", "%s has no timeline, so --every does not apply to it",
               result->report->name);
    if (result->parameters.by != job->request.by)
        notify(notifier, "MQC0615I",
               "%s cannot be grouped in another way, so --by does not apply to it",
               result->report->name);
    if (job->request.growth_pct != 0 && !result->report->takes_growth)
        notify(notifier, "MQC0617I", "%s shows what was measured, so --growth does not apply to it",
               result->report->name);
    if (job->request.queues.count + job->request.apps.count > 0 && knows_no_queues(result->report))
        notify(notifier, "MQC0653I",
               "%s has no figures for single queues, so --queue and --app do not apply to it",
               result->report->name);
}

static bool tell_common_note(const struct report_job *job, const struct result *result)
{
    sqlite3_str *note = sqlite3_str_new(NULL);
    bool sound = notes_add_common(result, note);

    if (sqlite3_str_length(note) > 0)
        notify(job->database->notifier, "MQC0655I", "%s: %s", result->report->name,
               sqlite3_str_value(note));
    sqlite3_free(sqlite3_str_finish(note));
    return sound;
}

/* The reports that take the step come first. Among those alike, so do those that take --by. */
static int place_of(const struct report_request *request, const struct result *result)
{
    return 2 * (result->parameters.every_seconds != request->every_seconds) +
           (result->parameters.by != request->by);
}

static bool write_each(struct batch *batch, struct sink sink)
{
    const struct report_request *request = &batch->job->request;
    bool sound = batch_run(batch, request->every_seconds, NULL);
    bool started = false;

    for (int place = 0; place < 4; place++)
        for (size_t i = 0; sound && i < batch->reports.count; i++) {
            const struct result *result =
                batch_ask(batch, batch_report(batch, i), request->every_seconds, request->by);
            if (!result->built || place_of(request, result) != place)
                continue;
            tell_what_is_ignored(batch->job, result);
            sound = (!started || sink.write(sink.context, "\n", 1)) &&
                    batch_render(batch, result, sink) &&
                    (batch->job->format == FORMAT_TABLE || tell_common_note(batch->job, result));
            started = true;
        }
    return sound;
}

static bool write_document(struct batch *batch, struct sink sink)
{
    return batch_open_document(batch, batch->job->format, NULL) && batch_run(batch, 0, NULL) &&
           batch_write_document(batch, batch->job->format, sink);
}

bool reports_write(const struct report_job *job, FILE *file, const char *file_name,
                   struct report_outcome *outcome)
{
    struct named_file stream = {file, file_name, job->database->notifier};
    struct sink sink = stream_sink(&stream);
    struct batch batch;
    bool sound = batch_start(&batch, job, outcome) &&
                 (format_get(job->format)->document ? write_document(&batch, sink)
                                                    : write_each(&batch, sink));

    return batch_finish(&batch, sound);
}
