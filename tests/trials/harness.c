#include "tests/trials/harness.h"

#include "common/platform/files.h"
#include "common/platform/folders.h"
#include "testdata/simulation/simulate.h"
#include "testdata/tables.h"
#include "tests/trials/csv_table.h"

#include <errno.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>

enum {
    MQCAP_WARNING = 4, /* its exit code */
    DUMP_BUFFER_BYTES = 1 << 18,
};

void fault(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    fputs("mqcap-trial: ", stderr);
    vfprintf(stderr, format, values);
    fputc('\n', stderr);
    va_end(values);
    exit(EXIT_FAULT);
}

static void end_with_message(void *context, const char *id, const char *text)
{
    (void)context;
    fault("%s %s", id, text);
}

static const struct notifier notifier = {end_with_message, NULL};

static const char *path_of(const struct harness *harness, const char *name, char path[PATH_SIZE])
{
    if (snprintf(path, PATH_SIZE, "%s/%s", harness->folder, name) >= PATH_SIZE)
        fault("%s: the path is too long", harness->folder);
    return path;
}

static FILE *open_file(const struct harness *harness, const char *name, const char *mode)
{
    char path[PATH_SIZE];
    FILE *file = fopen(path_of(harness, name, path), mode);
    if (!file)
        fault("%s: %s", path, strerror(errno));
    return file;
}

static void close_file(const struct harness *harness, FILE *file)
{
    if (ferror(file) || fclose(file) != 0)
        fault("%s: %s", harness->folder, strerror(errno));
}

static void empty_folder(const struct harness *harness)
{
    struct folder *folder = folder_open(harness->folder);
    char path[PATH_SIZE];
    for (const char *name; folder && (name = folder_next(folder));)
        file_remove(path_of(harness, name, path));
    if (folder)
        folder_close(folder);
}

void case_begin(struct harness *harness, uint64_t seed)
{
    snprintf(harness->folder, sizeof harness->folder, "%s/seed-%" PRIu64, harness->top, seed);
    if (!folder_make_writable(harness->folder))
        fault("%s: %s", harness->folder, strerror(errno));
    empty_folder(harness);
    if (sqlite3_open(":memory:", &harness->reports) != SQLITE_OK)
        fault("%s", strerror(ENOMEM));
}

void case_end(struct harness *harness)
{
    sqlite3_close(harness->reports);
    fflush(stdout);
    if (harness->keeps_files)
        return;
    empty_folder(harness);
    remove(harness->folder);
}

/* The shell gets the two paths from the environment, so that they need no quoting. */
static void run_mqcap(const struct harness *harness, const char *arguments)
{
    char *command = sqlite3_mprintf("cd \"$TRIAL_FOLDER\" && echo 'mqcap %s' >>log.txt && "
                                    "\"$TRIAL_MQCAP\" %s 2>>log.txt",
                                    arguments, arguments);
    if (!command || setenv("TRIAL_FOLDER", harness->folder, 1) != 0 ||
        setenv("TRIAL_MQCAP", harness->mqcap, 1) != 0)
        fault("%s", strerror(ENOMEM));
    int status = system(command); // NOLINT(cert-env33-c): the command is all our own
    sqlite3_free(command);
    if (!WIFEXITED(status) || WEXITSTATUS(status) > MQCAP_WARNING)
        fault("mqcap %s failed; see %s/log.txt", arguments, harness->folder);
}

static void run_site(struct site *site, FILE *dump)
{
    if (!site || !simulate(site, (struct dumps){dump, dump}, &notifier))
        fault("%s", strerror(ENOMEM));
}

void run_unrecorded(struct site *site)
{
    run_site(site, NULL);
}

void run_and_load(struct harness *harness, struct site *site)
{
    char buffer[DUMP_BUFFER_BYTES];
    FILE *dump = open_file(harness, "site.smf", "wb");
    setvbuf(dump, buffer, _IOFBF, sizeof buffer);
    run_site(site, dump);
    close_file(harness, dump);
    for (const struct made_up_table *table = made_up_tables; table->file; table++) {
        FILE *file = open_file(harness, table->file, "wb");
        table->write(site, file);
        close_file(harness, file);
    }
    run_mqcap(harness, "load --db mq.db --quiet --summary-only site.smf");
}

void ask_report(struct harness *harness, const char *table, const char *format, ...)
{
    char arguments[CELL_SIZE];
    va_list values;
    va_start(values, format);
    vsnprintf(arguments, sizeof arguments, format, values);
    va_end(values);
    char name[CELL_SIZE];
    char command[3 * CELL_SIZE];
    snprintf(name, sizeof name, "%s.csv", table);
    snprintf(command, sizeof command, "report %s --db mq.db --format csv >%s", arguments, name);
    run_mqcap(harness, command);
    FILE *file = open_file(harness, name, "rb");
    if (!csv_table_read(harness->reports, table, file))
        fault("%s/%s: %s", harness->folder, name, sqlite3_errmsg(harness->reports));
    close_file(harness, file);
}

static void ask(struct harness *harness, char cell[CELL_SIZE], const char *format, va_list values)
{
    char *sql = sqlite3_vmprintf(format, values);
    sqlite3_stmt *query;
    if (sqlite3_prepare_v2(harness->reports, sql, -1, &query, NULL) != SQLITE_OK)
        fault("%s: %s: %s", harness->folder, sql, sqlite3_errmsg(harness->reports));
    const unsigned char *text =
        sqlite3_step(query) == SQLITE_ROW ? sqlite3_column_text(query, 0) : NULL;
    snprintf(cell, CELL_SIZE, "%s", text ? (const char *)text : "");
    sqlite3_finalize(query);
    sqlite3_free(sql);
}

double ask_number(struct harness *harness, const char *format, ...)
{
    char cell[CELL_SIZE];
    va_list values;
    va_start(values, format);
    ask(harness, cell, format, values);
    va_end(values);
    return cell[0] ? strtod(cell, NULL) : NAN;
}

const char *ask_text(struct harness *harness, char cell[CELL_SIZE], const char *format, ...)
{
    va_list values;
    va_start(values, format);
    ask(harness, cell, format, values);
    va_end(values);
    return cell;
}
