#include "reports/engine/filter_names.h"

#include "common/pattern.h"
#include "common/suggestion.h"

#define DEFINITIONS                                                                                \
    "(SELECT name, qmgr, type, target FROM main.queue_definition"                                  \
    " UNION ALL SELECT name, qmgr, type, target FROM temp.call_queue_definition)"

/* Where a filter's names are kept. */
struct name_kind {
    const char *option;
    const char *noun;
    const char *names;
};

static const struct name_kind system_names = {"--system", "system", "SELECT system FROM origin"};
static const struct name_kind qmgr_names = {
    "--qmgr", "queue manager or sharing group",
    "SELECT qmgr FROM origin UNION ALL SELECT qsg FROM membership"};
static const struct name_kind queue_names = {
    "--queue", "queue",
    "SELECT name FROM main.queue UNION ALL SELECT name FROM " DEFINITIONS
    " UNION ALL SELECT DISTINCT object FROM event"
    " UNION ALL SELECT DISTINCT name FROM opened_name_hour"};
static const struct name_kind app_names = {
    "--app", "application",
    "SELECT '(unassigned)' UNION ALL SELECT application FROM main.application_rule"
    " UNION ALL SELECT application FROM temp.call_application_rule"
    " UNION ALL SELECT DISTINCT object FROM publication WHERE class = 'STATAPP'"};
static const struct name_kind job_names = {"--job", "job", "SELECT job FROM task_identity"};
static const struct name_kind transaction_names = {"--transaction", "transaction",
                                                   "SELECT transaction_name FROM task_identity"};
static const struct name_kind channel_names = {
    "--channel", "channel",
    "SELECT channel FROM task_identity UNION ALL SELECT DISTINCT qcstchnm FROM qcst"};

static bool check_name(const struct database *database, const struct name_kind *kind,
                       const char *pattern, bool *any_found)
{
    struct suggestion suggestion = {.typed = pattern};
    sqlite3_stmt *names = sql_prepare(database, kind->names);
    bool found = false;

    if (!names)
        return false;
    while (!found && sqlite3_step(names) == SQLITE_ROW) {
        const char *name = sql_text(names, 0);
        found = *name && pattern_matches(pattern, name);
        suggestion_offer(&suggestion, name);
    }
    if (!sql_finalize(database, names))
        return false;
    *any_found |= found;
    if (!found)
        notify(database->notifier, "MQC0650I", "%s %s matches no %s in the database%s",
               kind->option, pattern, kind->noun, suggestion_question(&suggestion, ""));
    return true;
}

bool filter_names_check(const struct database *database, const struct report_request *request,
                        const char **unmatched)
{
    const struct {
        const struct name_kind *kind;
        struct name_filter names;
    } filters[] = {
        {&system_names, request->systems},   {&qmgr_names, request->qmgrs},
        {&queue_names, request->queues},     {&app_names, request->apps},
        {&job_names, request->jobs},         {&transaction_names, request->transactions},
        {&channel_names, request->channels},
    };

    *unmatched = NULL;
    for (size_t i = 0; i < COUNT_OF(filters); i++) {
        bool found = filters[i].names.count == 0;
        for (size_t j = 0; j < filters[i].names.count; j++)
            if (!check_name(database, filters[i].kind, filters[i].names.patterns[j], &found))
                return false;
        if (!found)
            *unmatched = filters[i].kind->option;
    }
    return true;
}

static bool add_queue(const struct database *database, struct vector *queues, const char *name)
{
    char *copy = sqlite3_mprintf("%s", name);

    if (copy && vector_append(queues, &copy))
        return true;
    sqlite3_free(copy);
    return notify_no_memory(database->notifier);
}

/*
 * A name is often local on one queue manager and remote on the others. It then means the local
 * queue, and not their transmission queues too.
 */
static bool add_base_queues(const struct database *database, const char *pattern,
                            struct vector *queues)
{
    static const char sql[] =
        "WITH own AS NOT MATERIALIZED (SELECT queue_id, name, from_us, to_us"
        "  FROM temp.scope CROSS JOIN main.queue USING (origin_id))"
        " SELECT own.name FROM own CROSS JOIN opened_name_hour AS opened USING (queue_id)"
        " WHERE NOT EXISTS (SELECT 1 FROM own WHERE name_matches(%Q, name))"
        "  AND hour_us > from_us - 3600000000 AND hour_us < to_us AND name_matches(%Q, opened.name)"
        " UNION SELECT target FROM " DEFINITIONS " AS defined"
        " WHERE NOT EXISTS (SELECT 1 FROM own WHERE name_matches(%Q, name))"
        "  AND type = 'alias' AND target <> '' AND name_matches(%Q, name)"
        "  AND EXISTS (SELECT 1 FROM temp.scope WHERE name_matches(defined.qmgr, qmgr)"
        "              OR name_matches(defined.qmgr, qsg))";
    sqlite3_stmt *bases = sql_preparef(database, sql, pattern, pattern, pattern, pattern);
    sqlite3_str *list = sqlite3_str_new(NULL);
    bool sound = bases != NULL;

    while (sound && sqlite3_step(bases) == SQLITE_ROW) {
        sqlite3_str_appendf(list, "%s%s", sqlite3_str_length(list) ? ", " : "", sql_text(bases, 0));
        sound = add_queue(database, queues, sql_text(bases, 0));
    }
    sound = sql_finalize(database, bases) && sound;
    if (sound && sqlite3_str_length(list) > 0)
        notify(database->notifier, "MQC0651I",
               "--queue %s is an alias or a remote queue, so the figures are for all the work on "
               "its base queue: %s",
               pattern, sqlite3_str_value(list));
    sqlite3_free(sqlite3_str_finish(list));
    return sound;
}

bool filter_names_widen(const struct database *database, const struct report_request *request,
                        struct vector *queues)
{
    for (size_t i = 0; i < request->queues.count; i++)
        if (!add_queue(database, queues, request->queues.patterns[i]) ||
            !add_base_queues(database, request->queues.patterns[i], queues))
            return false;
    return true;
}

void filter_names_free(struct vector *queues)
{
    for (size_t i = 0; i < queues->count; i++)
        sqlite3_free(*(char **)vector_at(queues, i));
    vector_free(queues);
}
