#include "reports/publish/recall.h"

#include "common/calendar.h"

#include <string.h>

#define RECALL_TABLE "finding_recall"

enum {
    REMEMBERED_DAYS = 35 /* as in finding_period.sql */
};

struct reading {
    struct recall_store *store;
    const struct notifier *notifier;
};

static bool take_name(void *context, sqlite3_stmt *row)
{
    const struct reading *reading = context;
    struct recalled_names *names =
        sqlite3_column_int(row, 0) ? &reading->store->past : &reading->store->lately;

    if (strcmp(sql_text(row, 1), "family") == 0) {
        sqlite3_str_appendf(names->families, "%s ", sql_text(row, 2));
        return !sqlite3_str_errcode(names->families) || notify_no_memory(reading->notifier);
    }
    struct vector *list = strcmp(sql_text(row, 1), "qmgr") == 0 ? &names->qmgrs : &names->queues;
    char *name = sqlite3_mprintf("%s", sql_text(row, 2));
    if (name && vector_append(list, &name))
        return true;
    sqlite3_free(name);
    return notify_no_memory(reading->notifier);
}

/* The list as a filter. If it holds "*" it would match everything, so the user's filter stays. */
static struct name_filter narrowed(const struct vector *list, struct name_filter own)
{
    const struct name_filter filter = {list->items, list->count};

    for (size_t i = 0; i < filter.count; i++)
        if (strcmp(filter.patterns[i], "*") == 0)
            return own;
    return filter;
}

static struct recall recall_of(const struct recalled_names *names,
                               const struct report_request *request, struct period_bound to,
                               int64_t days)
{
    return (struct recall){.from = {to.kind, to.time_us - days * DAY_US},
                           .to = to,
                           .families = sqlite3_str_value(names->families),
                           .qmgrs = request->qmgrs.count > 0
                                        ? request->qmgrs
                                        : narrowed(&names->qmgrs, request->qmgrs),
                           .queues = narrowed(&names->queues, request->queues)};
}

static bool fill_recalls(struct recall_store *store, const struct database *database,
                         const struct report_request *request)
{
    struct reading reading = {store, database->notifier};
    struct period_bound start = request->from;
    int64_t pause_days = 0;

    store->past =
        (struct recalled_names){sqlite3_str_new(NULL), VECTOR_OF(char *), VECTOR_OF(char *)};
    store->lately = store->past;
    store->lately.families = sqlite3_str_new(NULL);
    if (start.kind == BOUND_NONE) {
        start.kind = BOUND_UTC;
        if (!sql_integerf(database, &start.time_us, "SELECT min(from_us) FROM temp.scope"))
            return false;
    }
    if (!sql_integerf(database, &pause_days, "SELECT max(pause_days) FROM temp.finding_period") ||
        !rows_once(database, sql_prepare(database, "SELECT * FROM temp." RECALL_TABLE), take_name,
                   &reading))
        return false;
    store->recalls.past = recall_of(&store->past, request, start, REMEMBERED_DAYS);
    store->recalls.lately = recall_of(&store->lately, request, start, pause_days);
    return true;
}

bool recall_prepare(struct recall_store *store, struct engine *engine,
                    const struct report *findings)
{
    const struct database *database = engine->job.database;
    const struct report_request *request = &engine->job.request;
    struct result recall = {.report = findings,
                            .shared = RECALL_TABLE,
                            .parameters = parameters_of(request, 0, BY_QUEUE)};
    struct vector results = VECTOR_OF(struct result);
    int64_t has_past = 0;

    if (!sql_integerf(database, &has_past,
                      "SELECT max(first_us <= from_us - 3600e6)"
                      " FROM temp.scope JOIN temp.extent USING (origin_id)"))
        return false;
    if (!has_past)
        return true;
    if (!vector_append(&results, &recall))
        return notify_no_memory(database->notifier);
    bool sound = engine_run(engine, &results, ALL_RESULTS, NULL);
    recall = *(const struct result *)vector_at(&results, 0);
    vector_free(&results);
    /* If it could not be built, nor can the findings, and they will say so. */
    return sound && (!recall.built || fill_recalls(store, recall.database, request));
}

static void free_list(struct vector *list)
{
    for (size_t i = 0; i < list->count; i++)
        sqlite3_free(*(char **)vector_at(list, i));
    vector_free(list);
}

static void free_names(struct recalled_names *names)
{
    sqlite3_free(sqlite3_str_finish(names->families));
    free_list(&names->qmgrs);
    free_list(&names->queues);
}

void recall_free(struct recall_store *store)
{
    free_names(&store->past);
    free_names(&store->lately);
}
