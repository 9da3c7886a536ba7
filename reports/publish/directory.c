/* Reports written to a directory. */
#include "reports/reports.h"

#include "common/folder.h"
#include "common/platform/files.h"
#include "reports/publish/batch.h"
#include "reports/publish/manifest.h"
#include "reports/publish/whole_file.h"

#include <stdio.h>
#include <string.h>

/* A report's file. It is written by the thread that built its result. */
struct report_file {
    char name[2 * WORD_SIZE];
    const struct report *report;
    struct parameters parameters;
    bool is_written;
};

struct directory {
    const struct report_job *job;
    struct batch batch;
    struct manifest manifest;
    struct vector files; /* struct report_file */
};

static bool is_file_of(const struct report *report, const char *name)
{
    size_t length = strlen(report->name);

    if (strncmp(name, report->name, length) != 0)
        return false;
    name += length;
    return name[0] == '.' || strncmp(name, TIMELINE_SUFFIX ".", sizeof TIMELINE_SUFFIX) == 0 ||
           strncmp(name, BY_APP_SUFFIX ".", sizeof BY_APP_SUFFIX) == 0 ||
           (report->also_by_structure &&
            strncmp(name, BY_STRUCTURE_SUFFIX ".", sizeof BY_STRUCTURE_SUFFIX) == 0);
}

/* A call that names its reports leaves the files of the others alone. */
static bool is_stale(void *context, const char *name)
{
    const struct report_job *job = ((const struct directory *)context)->job;

    for (size_t i = 0; i < job->report_count; i++)
        if (is_file_of(job->reports[i], name))
            return true;
    for (enum report_format format = 0; format < FORMATS; format++)
        if (format_get(format)->document &&
            strcmp(name, format_get(format)->document->file_name) == 0)
            return true;
    return job->report_count == 0;
}

/* It writes the result or, with none, the format's document. */
static bool write_file(const struct directory *directory, const char *name,
                       const struct result *result, enum report_format format)
{
    const struct notifier *notifier =
        (result ? result->database : directory->job->database)->notifier;
    char *path = sqlite3_mprintf("%s/%s", directory->manifest.directory, name);
    struct whole_file file;
    bool written = path ? whole_file_open(&file, path, notifier) : notify_no_memory(notifier);

    if (written) {
        struct sink sink = stream_sink(&file.stream);
        written =
            whole_file_close(&file, result ? batch_render(&directory->batch, result, sink)
                                           : batch_write_document(&directory->batch, format, sink));
    }
    sqlite3_free(path);
    return written;
}

static bool write_files_of(void *context, const struct result *result)
{
    const struct directory *directory = context;

    for (size_t i = 0; !result->shared && i < directory->files.count; i++) {
        struct report_file *file = vector_at(&directory->files, i);
        if (file->report != result->report ||
            !parameters_equal(file->parameters, result->parameters))
            continue;
        file->is_written = write_file(directory, file->name, result, directory->job->format);
        if (!file->is_written)
            return false;
    }
    return true;
}

/* A report gets a timeline's file only if it has one, and likewise for a file by application. */
static bool ask_for_files(struct directory *directory, const char *suffix, int64_t every_seconds,
                          enum subject_kind by)
{
    for (size_t i = 0; i < directory->batch.reports.count; i++) {
        const struct report *report = batch_report(&directory->batch, i);
        if (*suffix && !(every_seconds ? report->takes_every : report->takes_by))
            continue;
        if (strcmp(suffix, BY_STRUCTURE_SUFFIX) == 0 && !report->also_by_structure)
            continue;
        if (every_seconds && report->timeline_on_request && !directory->job->request.every_seconds)
            continue;
        const struct result *result = batch_ask(&directory->batch, report, every_seconds, by);
        if (!result)
            return false;
        struct report_file file = {.report = report, .parameters = result->parameters};
        snprintf(file.name, sizeof file.name, "%s%s.%s", report->name, suffix,
                 format_get(directory->job->format)->extension);
        if (manifest_is_held(&directory->manifest, file.name))
            continue;
        if (!vector_append(&directory->files, &file))
            return notify_no_memory(directory->job->database->notifier);
        if (!manifest_claim(&directory->manifest, file.name))
            return false;
    }
    return true;
}

/* Timelines take longest, so they are begun first. */
static bool ask_for_all_files(struct directory *directory)
{
    const struct report_request *request = &directory->job->request;
    int64_t every_seconds = request->every_seconds ? request->every_seconds : USUAL_EVERY_SECONDS;

    return ask_for_files(directory, TIMELINE_SUFFIX, every_seconds, request->by) &&
           ask_for_files(directory, "", 0, request->by) &&
           ask_for_files(directory, BY_STRUCTURE_SUFFIX, 0, BY_STRUCTURE) &&
           (!directory->batch.document_job.has_application_map ||
            ask_for_files(directory, BY_APP_SUFFIX, 0, BY_APP));
}

/* A document's format gives that document alone. Any other gives its files, and every document. */
static bool open_documents(struct directory *directory)
{
    const struct format *asked = format_get(directory->job->format);

    if (asked->document)
        return batch_open_document(&directory->batch, directory->job->format, NULL);
    for (enum report_format format = 0; format < FORMATS; format++)
        if (format_has_document(format_get(format)) &&
            !batch_open_document(&directory->batch, format, asked->extension))
            return false;
    return true;
}

static bool is_early(const struct directory *directory, enum report_format format)
{
    return format != directory->job->format && format_get(format)->document->is_of_summaries;
}

/* The page comes last, so that it shows that the run finished. */
static bool write_documents(struct directory *directory, bool early)
{
    for (int format = FORMATS - 1; format >= 0; format--) {
        if (!directory->batch.documents[format] ||
            is_early(directory, (enum report_format)format) != early)
            continue;
        const char *name = format_get((enum report_format)format)->document->file_name;
        if (manifest_is_held(&directory->manifest, name))
            continue;
        if (!manifest_claim(&directory->manifest, name) ||
            !write_file(directory, name, NULL, (enum report_format)format))
            return false;
        directory->batch.outcome->files++;
    }
    return true;
}

static bool write_early_documents(void *directory)
{
    return write_documents(directory, true);
}

static bool write_reports(struct directory *directory)
{
    const struct result_receiver receiver = {write_files_of, write_early_documents, directory};
    bool written = (format_get(directory->job->format)->document || ask_for_all_files(directory)) &&
                   open_documents(directory) && batch_run(&directory->batch, 0, &receiver);

    for (size_t i = 0; i < directory->files.count; i++)
        directory->batch.outcome->files +=
            ((const struct report_file *)vector_at(&directory->files, i))->is_written;
    vector_free(&directory->files);
    return written && write_documents(directory, false);
}

bool reports_clear_directory(const struct report_job *job, const char *path,
                             const struct notifier *notifier)
{
    struct directory directory = {.job = job};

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
    struct directory directory = {.job = job, .files = VECTOR_OF(struct report_file)};

    *outcome = (struct report_outcome){0};
    if (!folder_make(path, job->database->notifier))
        return false;
    bool sound = manifest_open(&directory.manifest, path, job->database->notifier) &&
                 manifest_clear(&directory.manifest, is_stale, &directory);
    if (sound) {
        manifest_tell_held(&directory.manifest);
        sound = batch_start(&directory.batch, job, outcome);
        directory.batch.is_unattended = true;
        sound = sound && write_reports(&directory);
        sound = batch_finish(&directory.batch, sound);
    }
    manifest_close(&directory.manifest);
    return sound;
}
