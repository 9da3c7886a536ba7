/* mqcap export */
#include "reports/export/export.h"
#include "cli/help.h"
#include "cli/request.h"
#include "common/database.h"
#include "common/folder.h"
#include "common/pattern.h"
#include "common/platform/terminal.h"
#include "common/suggestion.h"

#include <ctype.h>
#include <inttypes.h>

enum {
    NAME_INDENT = 24,
    OPENMETRICS = ROWS_JSON_LINES + 1, /* the last choice of --format */
};

static void list_relations(const struct vector *relations)
{
    for (size_t i = 0; i < relations->count; i++) {
        const struct relation *relation = vector_at(relations, i);
        if (i == 0 || relation->is_view != relation[-1].is_view)
            printf("%s%s:\n", i > 0 ? "\n" : "", relation->is_view ? "Views" : "Tables");
        help_entry(relation->name, NAME_INDENT, relation->meaning);
    }
    puts("\n'mqcap export NAME' writes one; 'mqcap export dictionary' explains the columns.");
}

static bool check_name(const struct call *call, const struct vector *relations, const char *name)
{
    struct suggestion suggestion = {.typed = name};

    for (size_t i = 0; i < relations->count; i++) {
        const struct relation *relation = vector_at(relations, i);
        if (pattern_matches(name, relation->name))
            return true;
        suggestion_offer(&suggestion, relation->name);
    }
    notify(call->notifier, "MQC0902S",
           "there is no table or view %s%s; 'mqcap export' lists them, and reports come from "
           "'mqcap report'",
           name, suggestion_question(&suggestion, ""));
    return false;
}

/* A site's own table can be called anything, "../x" included. */
static bool can_name_a_file(const struct call *call, const char *name)
{
    const char *at = name;

    while (isalnum((unsigned char)*at) || *at == '_')
        at++;
    if (*at)
        notify(call->notifier, "MQC0903W",
               "%s is left out, since only letters, digits and _ can name a file here; export it "
               "to standard output",
               name);
    return !*at;
}

/* Those named, or else every table. The copies share their text with `relations`. */
static bool choose(const struct call *call, const struct vector *relations, struct vector *chosen)
{
    const struct vector *names = &call->operands;

    for (size_t i = 0; i < names->count; i++)
        if (!check_name(call, relations, word_at(names, i)))
            return false;
    for (size_t i = 0; i < relations->count; i++) {
        const struct relation *relation = vector_at(relations, i);
        bool wanted = names->count ? pattern_any_matches(names->items, names->count, relation->name)
                                   : !relation->is_view;
        if (!wanted || (call_has(call, OPTION_OUT) && !can_name_a_file(call, relation->name)))
            continue;

        if (!vector_append(chosen, relation))
            return notify_no_memory(call->notifier);
    }
    if (chosen->count == 1 || call_has(call, OPTION_OUT) || call_has(call, OPTION_DDL))
        return true;
    notify(call->notifier, "MQC0904S",
           "standard output holds one table or view, and %zu are named; give --out DIR",
           chosen->count);
    return false;
}

static bool check_options(const struct call *call, const struct export_job *job)
{
    static const char no_rows[] = "with --ddl, which writes no rows unless --out DIR is given";

    if (job->openmetrics && call->operands.count > 0)
        return call_refuse_value(call, OPTION_EXPORT_FORMAT,
                                 "it writes a fixed set of metrics; name no table or view");
    if (job->gzip && !job->folder && is_terminal(stdout))
        return call_lacks(call, OPTION_GZIP, "on a terminal; redirect the output, or give --out");
    if (job->ddl != SQL_NONE && !job->folder)
        return call_lacks(call, OPTION_GZIP, no_rows) &&
               call_lacks(call, OPTION_EXPORT_FORMAT, no_rows) &&
               call_lacks(call, OPTION_EXPORT_DIALECT, no_rows) &&
               call_lacks(call, OPTION_EXPORT_EVERY, no_rows);
    return (job->openmetrics
                ? call_lacks(call, OPTION_DDL, "on OpenMetrics, which has no tables")
                : call_lacks(call, OPTION_EXPORT_EVERY, "unless the format is openmetrics")) &&
           (call_choice(call, OPTION_EXPORT_FORMAT) == ROWS_CSV ||
            call_lacks(call, OPTION_EXPORT_DIALECT, "unless the format is csv"));
}

static bool plan(const struct call *call, struct export_job *job)
{
    int format = call_choice(call, OPTION_EXPORT_FORMAT);
    int dialect = call_choice(call, OPTION_EXPORT_DIALECT);

    *job = (struct export_job){
        .openmetrics = format == OPENMETRICS,
        .style = {.format = format == OPENMETRICS ? ROWS_CSV : (enum row_format)format,
                  .dialect = dialect < 0 ? DIALECT_COMMA : (enum csv_dialect)dialect,
                  .exact = dialect < 0},
        .gzip = call_has(call, OPTION_GZIP),
        .ddl = (enum sql_dialect)(SQL_POSTGRESQL + call_choice(call, OPTION_DDL)),
        .folder = call_value(call, OPTION_OUT),
        .stream = {stdout, "standard output", call->notifier},
    };
    return check_options(call, job) && request_read(call, &job->request) &&
           request_duration(call, OPTION_EXPORT_EVERY, DURATION_STEP, &job->request.every_seconds);
}

static void write_export(const struct call *call, const struct export_job *job)
{
    const char *items = job->openmetrics ? "samples" : "rows";
    struct export_totals totals = {0};

    if ((job->folder && !folder_make(job->folder, call->notifier)) || !export_write(job, &totals))
        return;
    if (job->folder)
        notify(call->notifier, "MQC0900I", "%" PRId64 " %s in %zu %s written to %s", totals.rows,
               items, totals.files, totals.files == 1 ? "file" : "files", job->folder);
    if (totals.rows == 0 && (job->folder || job->ddl == SQL_NONE))
        notify(call->notifier, "MQC0905W",
               "the export has no %s; 'mqcap report coverage' shows the period, queue managers and "
               "records that the database holds",
               items);
}

void command_export(const struct call *call)
{
    struct vector relations = VECTOR_OF(struct relation);
    struct vector chosen = VECTOR_OF(struct relation);
    struct database database;
    struct export_job job;

    if (!plan(call, &job))
        return;

    bool lists = call->operands.count == 0 && !job.folder && !job.openmetrics && !job.ddl;
    if ((lists && !call_only_lists(call, "name a table or view")) ||
        !database_open(&database, call_value(call, OPTION_DB), DATABASE_READ, call->wait_seconds,
                       call->notifier))
        return;
    job.database = &database;
    job.chosen = &chosen;
    if (relations_read(&database, &relations)) {
        if (lists)
            list_relations(&relations);
        else if (job.openmetrics || choose(call, &relations, &chosen))
            write_export(call, &job);
    }
    vector_free(&chosen);
    relations_free(&relations);
    database_close(&database);
}
