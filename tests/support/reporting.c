#include "tests/support/reporting.h"

#include "common/database.h"
#include "reports/catalogue/words.h"
#include "smfread/store/store.h"

#include <stdlib.h>
#include <sys/stat.h>

enum {
    JOB_LIMIT = 32,
    NAME_LIMIT = 8,
};

/* Each test is a process of its own, and these last as long as it does. */
static struct database database;
static struct {
    struct catalogue catalogue;
    const struct report *reports[NAME_LIMIT];
} jobs[JOB_LIMIT];
static size_t job_count;

struct database *database_with(const char *statements)
{
    const struct store_options options = {.path = scratch("mq.db"), .use = DATABASE_CREATE};
    struct store *store = store_open(&options, listener());

    cr_assert(store && store_begin(store) && sql_run(store_database(store), statements) &&
                  store_commit(store) && store_close(store),
              "%s", heard());
    database_close(&database);
    cr_assert(database_open(&database, options.path, DATABASE_READ, 0, listener()), "%s", heard());
    return &database;
}

void site_report(const char *name, const char *text)
{
    mkdir(scratch("site"), 0777);
    write_text(text_of("site/%s.sql", name), text);
}

struct report_job job_for(const struct database *opened, const char *names)
{
    cr_assert_lt(job_count, JOB_LIMIT);
    struct catalogue *catalogue = &jobs[job_count].catalogue;
    const struct report **reports = jobs[job_count++].reports;
    struct report_job job = {
        .database = opened,
        .catalogue = catalogue,
        .reports = reports,
        .request = {.peak_seconds = 300, .outage_seconds = 3600, .maxdepth = -1}};
    char name[WORD_SIZE];

    mkdir(scratch("site"), 0777);
    cr_assert(catalogue_open(catalogue, scratch("site"), listener()), "%s", heard());
    while (words_next(&names, name)) {
        cr_assert_lt(job.report_count, NAME_LIMIT);
        reports[job.report_count] = catalogue_find(catalogue, name);
        cr_assert(reports[job.report_count++], "no report %s: %s", name, heard());
    }
    return job;
}

const char *written_by(const struct report_job *job, bool *succeeded)
{
    FILE *file = fopen(scratch("written"), "w");
    struct report_outcome outcome;

    cr_assert(file);
    bool written = reports_write(job, file, "written", &outcome);
    fclose(file);
    if (succeeded)
        *succeeded = written;
    else
        cr_assert(written, "%s", heard());
    return read_text(scratch("written"));
}

long long microseconds_at(const char *time)
{
    return (long long)query_number(open_database("clock.db"), "SELECT unixepoch('%s')", time) *
           1000000;
}

int count_of(const char *text, const char *part)
{
    int count = 0;

    for (; (text = strstr(text, part)); text += strlen(part))
        count++;
    return count;
}
