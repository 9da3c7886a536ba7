#include "reports/engine/build.h"

#include "common/embedded.h"
#include "reports/catalogue/findings.h"
#include "reports/engine/site_query.h"
#include "reports/model/models.h"

#include <stdio.h>
#include <string.h>

/* Shared files that no --every or --by changes. Their tables' names start with these. */
static const char *const lasting[] = {"application_map", "known_queue", "queue_limit",
                                      "queue_owner", "task_rule"};

enum attempt_state {
    ATTEMPT_UNDER_WAY,
    ATTEMPT_BUILT,
    ATTEMPT_FAILED,
};

/* Something that a `uses` line can name. Exactly one of these is set. */
struct part {
    const struct embedded_file *shared;
    const struct model *model;
    const struct report *report;
};

struct attempt {
    struct part part;
    enum attempt_state state;
};

struct vector build_no_attempts(void)
{
    return VECTOR_OF(struct attempt);
}

void build_table_name(const struct report *report, char table[WORD_SIZE])
{
    snprintf(table, WORD_SIZE, "report_%s", report->name);
    for (char *hyphen = table; (hyphen = strchr(hyphen, '-'));)
        *hyphen = '_';
}

/* An error in the SQL itself is no fault of the database, and must not be told as one. */
static bool run_built_in(const struct database *database, const char *script)
{
    if (!script)
        return notify_no_memory(database->notifier);
    int status = sqlite3_exec(database->sqlite, script, NULL, NULL, NULL);
    if (status != SQLITE_ERROR)
        return status == SQLITE_OK || sql_failed(database);
    notify(database->notifier, "MQC0616S", "%s", sqlite3_errmsg(database->sqlite));
    return false;
}

static bool build_shared(struct engine *engine, const struct embedded_file *file)
{
    struct report header;

    if (engine->has_history && strcmp(file->path, "reports/sql/lib/planning/trend_day.sql") == 0)
        return sql_run(engine->database,
                       "CREATE TEMP VIEW trend_day AS SELECT * FROM call_trend_day");
    if (!report_parse(&header, file->path, file->text, engine->database->notifier))
        return false;
    bool built =
        engine_build(engine, header.uses, &header) && run_built_in(engine->database, file->text);
    report_free(&header);
    return built;
}

/* What a timeline gets when it uses a report that has none. */
static bool build_empty(const struct database *database, const struct report *report,
                        const char *table)
{
    static const char common[] = "system, qmgr, start, end, utc_offset, seconds, note";
    sqlite3_str *sql = sqlite3_str_new(NULL);

    sqlite3_str_appendf(sql, "CREATE TEMP TABLE \"%w\" (%s", table, common);
    for (size_t i = 0; i < report->columns.count; i++) {
        const struct report_column *column = vector_at(&report->columns, i);
        if (!words_have(common, column->name))
            sqlite3_str_appendf(sql, ", \"%w\"", column->name);
    }
    sqlite3_str_appendall(sql, ")");
    bool built = run_built_in(database, sqlite3_str_value(sql));
    sqlite3_free(sqlite3_str_finish(sql));
    return built;
}

static bool build_report(struct engine *engine, const struct report *report)
{
    char table[WORD_SIZE];

    build_table_name(report, table);
    if (engine->request.every_seconds > 0 && !report->takes_every)
        return build_empty(engine->database, report, table);
    if (!engine_build(engine, report->uses, report))
        return false;
    if (report->from_site)
        return site_query_run(engine->database, report, table);
    char *sql = sqlite3_mprintf("CREATE TEMP TABLE \"%w\" AS\n%s", table, report->sql);
    bool built = run_built_in(engine->database, sql);
    sqlite3_free(sql);
    return built;
}

static bool build_model(struct engine *engine, const struct model *model, const struct report *user)
{
    bool on_queues = model->needs_queue_flow && model->needs_queue_flow(&engine->request);

    return engine_build(engine, model->uses ? model->uses : "", user) &&
           engine_build(engine, on_queues ? "queue_flow" : "", user) &&
           model->build(engine->database, &engine->request);
}

static bool build_afresh(struct engine *engine, struct part part, const struct report *user)
{
    if (part.shared)
        return build_shared(engine, part.shared);
    if (part.model)
        return build_model(engine, part.model, user);
    bool built = build_report(engine, part.report);
    if (!built && !part.report->from_site)
        notify(engine->database->notifier, "MQC0610S",
               "the report %s could not be made, for the reason given before", part.report->name);
    return built;
}

static struct attempt *attempt_at(const struct engine *engine, size_t index)
{
    return vector_at(&engine->attempts, index);
}

static bool build_once(struct engine *engine, struct part part, const struct report *user)
{
    size_t index = 0;

    for (; index < engine->attempts.count; index++) {
        const struct attempt *earlier = attempt_at(engine, index);
        if (earlier->part.shared != part.shared || earlier->part.model != part.model ||
            earlier->part.report != part.report)
            continue;
        if (earlier->state == ATTEMPT_UNDER_WAY)
            notify(engine->database->notifier, "MQC0606E",
                   "%s: its 'uses' line leads back to itself; the report is left out", user->path);
        return earlier->state == ATTEMPT_BUILT;
    }
    if (!vector_append(&engine->attempts, &(struct attempt){part, ATTEMPT_UNDER_WAY}))
        return notify_no_memory(engine->database->notifier);
    bool built = build_afresh(engine, part, user);
    attempt_at(engine, index)->state = built ? ATTEMPT_BUILT : ATTEMPT_FAILED;
    return built;
}

bool build_report_once(struct engine *engine, const struct report *report)
{
    return build_once(engine, (struct part){.report = report}, report);
}

static const struct embedded_file *shared_file_named(const char *name)
{
    char ending[2 * WORD_SIZE];

    snprintf(ending, sizeof ending, "/%s.sql", name);
    for (const struct embedded_file *file = NULL; (file = embedded_next("reports/sql/", file));)
        if (!strstr(file->path, "/sql/reports/") && strcmp(strrchr(file->path, '/'), ending) == 0)
            return file;
    return NULL;
}

static struct part part_named(const struct engine *engine, const char *name)
{
    struct part part = {.shared = shared_file_named(name)};

    if (!part.shared)
        part.model = model_find(name);
    if (!part.shared && !part.model)
        part.report = catalogue_find(engine->job->catalogue, name);
    return part;
}

static bool build_families(struct engine *engine, const struct report *user)
{
    for (const struct embedded_file *file = NULL; (file = embedded_next(FAMILY_FOLDER, file));)
        if (!build_once(engine, (struct part){.shared = file}, user))
            return false;
    return true;
}

bool engine_build(struct engine *engine, const char *names, const struct report *user)
{
    char name[WORD_SIZE];

    while (words_next(&names, name)) {
        if (strcmp(name, "findings/*") == 0) {
            if (!build_families(engine, user))
                return false;
            continue;
        }
        struct part part = part_named(engine, name);
        if (!part.shared && !part.model && !part.report) {
            notify(engine->database->notifier, "MQC0607E",
                   "%s: it uses '%s', which is no shared table, model or report; the report is "
                   "left out",
                   user->path, name);
            return false;
        }
        if (!build_once(engine, part, user))
            return false;
    }
    return true;
}

static bool lasts(const struct engine *engine, struct part part)
{
    for (size_t i = 0; i < COUNT_OF(lasting); i++)
        if (part.shared && part.shared == part_named(engine, lasting[i]).shared)
            return true;
    return false;
}

/* Failures are kept too, or they would be reported again in each pass. */
static void forget_successes(struct engine *engine)
{
    size_t kept = 0;

    for (size_t i = 0; i < engine->attempts.count; i++)
        if (attempt_at(engine, i)->state == ATTEMPT_FAILED ||
            lasts(engine, attempt_at(engine, i)->part))
            *attempt_at(engine, kept++) = *attempt_at(engine, i);
    engine->attempts.count = kept;
}

static bool drop_pass_tables(const struct database *database)
{
    sqlite3_str *kept = sqlite3_str_new(NULL);

    for (size_t i = 0; i < COUNT_OF(lasting); i++)
        sqlite3_str_appendf(kept, " AND name NOT GLOB '%s*'", lasting[i]);
    char *script = sql_textf(
        database,
        "SELECT group_concat(printf('DROP %%s temp.\"%%w\"', type, name), ';')"
        " FROM sqlite_temp_master WHERE type IN ('table', 'view')"
        " AND name NOT IN ('extent', 'scope', 'zone')"
        " AND name NOT GLOB 'call_*' AND name NOT GLOB 'html_*' AND name NOT GLOB 'sqlite_*'%s",
        sqlite3_str_value(kept));
    sqlite3_free(sqlite3_str_finish(kept));
    bool dropped = script && sql_run(database, script);
    sqlite3_free(script);
    return dropped;
}

bool build_end_pass(struct engine *engine)
{
    forget_successes(engine);
    return drop_pass_tables(engine->database);
}
