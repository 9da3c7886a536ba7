/* Reports written to a directory. */
#include "reports/reports.h"

#include "common/folder.h"
#include "common/platform/files.h"
#include "reports/publish/batch.h"
#include "reports/publish/manifest.h"
#include "reports/publish/whole_file.h"
#include "reports/render/html/page.h"

#include <string.h>

#define PAGE_NAME "index.html"

struct directory {
    struct batch batch;
    struct manifest manifest;
    struct page page;
    const char *suffix; /* of the files of this round */
};

static bool is_file_of(const struct report *report, const char *name)
{
    size_t length = strlen(report->name);

    if (strncmp(name, report->name, length) != 0)
        return false;
    name += length;
    return name[0] == '.' || strncmp(name, TIMELINE_SUFFIX ".", sizeof TIMELINE_SUFFIX) == 0 ||
           strncmp(name, BY_APP_SUFFIX ".", sizeof BY_APP_SUFFIX) == 0;
}

/* A call that names its reports leaves the files of the others alone. */
static bool is_stale(void *context, const char *name)
{
    const struct report_job *job = ((const struct directory *)context)->batch.engine.job;

    for (size_t i = 0; i < job->report_count; i++)
        if (is_file_of(job->reports[i], name))
            return true;
    return job->report_count == 0 || strcmp(name, PAGE_NAME) == 0;
}

static bool render(struct directory *directory, const struct result *result, struct sink sink)
{
    return result ? batch_render(&directory->batch, result, sink)
                  : page_write(&directory->page, sink);
}

/* With no result, it writes the page. */
static bool write_file(struct directory *directory, const char *name, const struct result *result)
{
    const struct notifier *notifier = directory->batch.engine.database->notifier;
    char *path = sqlite3_mprintf("%s/%s", directory->manifest.directory, name);
    struct whole_file file;

    if (!path)
        return notify_no_memory(notifier);
    bool written = manifest_claim(&directory->manifest, name) &&
                   whole_file_open(&file, path, notifier) &&
                   whole_file_close(&file, render(directory, result, stream_sink(&file.stream)));
    directory->batch.outcome->files += written;
    sqlite3_free(path);
    return written;
}

static bool take_result(void *context, const struct result *result)
{
    struct directory *directory = context;
    enum report_format format = directory->batch.engine.job->format;
    char name[2 * WORD_SIZE];

    snprintf(name, sizeof name, "%s%s.%s", result->report->name, directory->suffix,
             format_extension(format));
    return (format == FORMAT_HTML || write_file(directory, name, result)) &&
           page_take(&directory->page, result);
}

static bool write_round(struct directory *directory, const char *suffix, struct pass pass,
                        enum round round)
{
    directory->suffix = suffix;
    return batch_run(&directory->batch, pass, round, take_result, directory);
}

static bool write_further_rounds(struct directory *directory)
{
    const struct report_request *request = &directory->batch.engine.job->request;
    int64_t every_seconds = request->every_seconds ? request->every_seconds : USUAL_EVERY_SECONDS;

    return write_round(directory, TIMELINE_SUFFIX, (struct pass){every_seconds, request->by},
                       THOSE_WITH_TIMELINES) &&
           (!directory->batch.engine.has_application_map ||
            write_round(directory, BY_APP_SUFFIX, (struct pass){0, BY_APP}, THOSE_IT_FITS));
}

/* The page comes last, so that it shows that the run finished. */
static bool write_reports(struct directory *directory)
{
    struct batch *batch = &directory->batch;
    const struct report_job *job = batch->engine.job;
    bool page_alone = job->format == FORMAT_HTML;
    bool written = page_open(&directory->page, &batch->engine, &batch->reports,
                             page_alone ? NULL : format_extension(job->format)) &&
                   write_round(directory, "", (struct pass){0, job->request.by}, EVERY_REPORT) &&
                   (page_alone || write_further_rounds(directory)) &&
                   write_file(directory, PAGE_NAME, NULL);

    page_close(&directory->page);
    return written;
}

bool reports_clear_directory(const struct report_job *job, const char *path,
                             const struct notifier *notifier)
{
    struct directory directory = {.batch.engine.job = job};

    if (!file_exists(path))
        return true;
    bool sound = manifest_open(&directory.manifest, path, notifier) &&
                 manifest_clear(&directory.manifest, is_stale, &directory);
    manifest_close(&directory.manifest);
    return sound;
}

bool reports_write_directory(const struct report_job *job, const char *path,
                             struct report_outcome *outcome)
{
    struct directory directory = {.batch.engine.job = job};

    *outcome = (struct report_outcome){0};
    if (!folder_make(path, job->database->notifier))
        return false;
    bool sound = manifest_open(&directory.manifest, path, job->database->notifier) &&
                 manifest_clear(&directory.manifest, is_stale, &directory);
    if (sound) {
        sound = batch_start(&directory.batch, job, outcome) && write_reports(&directory);
        sound = batch_finish(&directory.batch, sound);
    }
    manifest_close(&directory.manifest);
    return sound;
}
