#include "reports/catalogue/catalogue.h"

#include "common/embedded.h"
#include "common/pattern.h"
#include "common/platform/files.h"
#include "common/platform/folders.h"
#include "common/text.h"
#include "common/utf8.h"
#include "reports/catalogue/words.h"

#include <errno.h>
#include <sqlite3.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define BUILT_IN "reports/sql/reports/"

/* Hyphens and underscores count as the same, as they do in the name of a report's table. */
static bool same_name(const char *a, const char *b)
{
    for (; *a && *b; a++, b++)
        if (strncasecmp(a, b, 1) != 0 && !(strchr("-_", *a) && strchr("-_", *b)))
            return false;
    return *a == *b;
}

const struct report *catalogue_find(const struct catalogue *catalogue, const char *name)
{
    for (size_t i = 0; i < catalogue_count(catalogue); i++)
        if (same_name(catalogue_at(catalogue, i)->name, name))
            return catalogue_at(catalogue, i);
    return NULL;
}

static bool name_is_free(const struct catalogue *catalogue, const struct report *report,
                         const struct notifier *notifier)
{
    if (!catalogue_find(catalogue, report->name) && !pattern_matches("*-timeline", report->name) &&
        !pattern_matches("*-by-app", report->name))
        return true;
    notify(notifier, "MQC0603E",
           "%s: the name '%s' is taken by another report or by one of its files; rename the file",
           report->path, report->name);
    return false;
}

/*
 * A site could give these names to its own reports in release 1.0.0, so they stay its own. No
 * built-in file may name one of these reports in `uses`.
 */
static struct report *report_that_yields(struct catalogue *catalogue, const char *name)
{
    static const char later_names[] = "calls compare flows habits incidents plan slow-tasks waits";

    for (size_t i = 0; i < catalogue_count(catalogue); i++) {
        struct report *report = vector_at(&catalogue->reports, i);
        if (!report->from_site && words_have(later_names, report->name) &&
            same_name(report->name, name))
            return report;
    }
    return NULL;
}

/* A report that is refused costs only itself. */
static bool add_report(struct catalogue *catalogue, const char *path, const char *text,
                       bool from_site, const struct notifier *notifier)
{
    struct report report;

    if (!report_parse(&report, path, text, notifier))
        return true;
    report.from_site = from_site;
    struct report *built_in = from_site ? report_that_yields(catalogue, report.name) : NULL;
    if (built_in) {
        notify(notifier, "MQC0619I",
               "%s takes the place of the built-in report %s; rename the file to have both", path,
               built_in->name);
        report_free(built_in);
        *built_in = report;
        return true;
    }
    if (!name_is_free(catalogue, &report, notifier)) {
        report_free(&report);
        return true;
    }
    if (vector_append(&catalogue->reports, &report))
        return true;
    report_free(&report);
    return notify_no_memory(notifier);
}

/* Returns why the file is no use, or NULL. `text` has room for the limit and a NUL. */
static const char *read_report(const char *path, char *text)
{
    enum file_kind kind = file_status_at(path).kind;

    if (kind != FILE_MISSING && kind != FILE_ORDINARY)
        return "it is not an ordinary file";
    FILE *file = fopen(path, "rb");
    if (!file)
        return strerror(errno);
    size_t length = fread(text, 1, REPORT_SIZE_LIMIT + 1, file);
    const char *cause = ferror(file) ? strerror(errno) : NULL;
    fclose(file);
    if (length > REPORT_SIZE_LIMIT)
        return "it is larger than 256 KiB";
    text[length] = '\0';
    if (strlen(text) < length || utf8_valid_length(text, length) < length)
        return "it is not plain text; save it as UTF-8";
    text_unify_line_ends(text);
    text_unify_blanks(text);
    return cause;
}

static bool add_site_file(struct catalogue *catalogue, const char *directory, const char *name,
                          const struct notifier *notifier)
{
    char *path = sqlite3_mprintf("%s/%s", directory, name);
    char *text = calloc(REPORT_SIZE_LIMIT + 1, 1);
    bool done = (path && text) || notify_no_memory(notifier);
    const char *cause = done ? read_report(path, text) : NULL;

    if (cause)
        notify(notifier, "MQC0604E", "%s cannot be read: %s; the report is left out", path, cause);
    else if (done)
        done = add_report(catalogue, path, text, true, notifier);
    free(text);
    sqlite3_free(path);
    return done;
}

static bool is_report_file(const char *name)
{
    return name[0] != '.' && pattern_matches("*.sql", name);
}

static bool add_site_reports(struct catalogue *catalogue, const char *directory,
                             const struct notifier *notifier)
{
    struct folder *folder = folder_open(directory);
    bool done = true;

    if (!folder) {
        notify(notifier, "MQC0605S", "%s: %s; --reports names a directory of .sql files", directory,
               strerror(errno));
        return false;
    }
    for (const char *name; done && (name = folder_next(folder));)
        if (is_report_file(name))
            done = add_site_file(catalogue, directory, name, notifier);
    folder_close(folder);
    return done;
}

static int by_rank(const void *left, const void *right)
{
    const struct report *a = left;
    const struct report *b = right;

    return a->rank != b->rank ? (a->rank > b->rank) - (a->rank < b->rank)
                              : strcmp(a->name, b->name);
}

bool catalogue_open(struct catalogue *catalogue, const char *site_directory,
                    const struct notifier *notifier)
{
    catalogue->reports = VECTOR_OF(struct report);
    for (const struct embedded_file *file = NULL; (file = embedded_next(BUILT_IN, file));) {
        const char *name = file->path + strlen(BUILT_IN);
        if (!strchr(name, '/') && pattern_matches("*.sql", name) &&
            !add_report(catalogue, file->path, file->text, false, notifier))
            return false;
    }
    if (site_directory && !add_site_reports(catalogue, site_directory, notifier))
        return false;
    vector_sort(&catalogue->reports, by_rank);
    return true;
}

void catalogue_close(struct catalogue *catalogue)
{
    for (size_t i = 0; i < catalogue->reports.count; i++)
        report_free(vector_at(&catalogue->reports, i));
    vector_free(&catalogue->reports);
}
