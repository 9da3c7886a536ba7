#include "reports/render/choice.h"

#include "common/suggestion.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

struct choosing {
    const struct result *result;
    sqlite3_stmt *all; /* every row and column, under the names that users see */
    sqlite3_str *columns;
    sqlite3_str *order;
    const char *sort_column;
};

/* The column's own spelling. NULL after a message. */
static const char *find_column(const struct choosing *choosing, const char *option,
                               const char *typed)
{
    struct suggestion suggestion = {.typed = typed};
    const char *report = choosing->result->report->name;

    for (int i = 0; i < sqlite3_column_count(choosing->all); i++) {
        const char *name = sqlite3_column_name(choosing->all, i);
        if (name && strcasecmp(name, typed) == 0)
            return name;
        suggestion_offer(&suggestion, name ? name : "");
    }
    notify(choosing->result->database->notifier, "MQC0654S",
           "%s: %s has no column %s%s; 'mqcap report %s --help' lists them", option, report, typed,
           suggestion_question(&suggestion, ""), report);
    return NULL;
}

/* Empty cells come last, and rows that are alike keep the report's order. */
static bool choose_order(struct choosing *choosing, const char *sort)
{
    const char *colon = strrchr(sort, ':');
    const char *way = colon && (strcasecmp(colon, ":asc") == 0 || strcasecmp(colon, ":desc") == 0)
                          ? colon + 1
                          : "";
    char typed[WORD_SIZE];

    snprintf(typed, sizeof typed, "%.*s", (int)(*way ? (size_t)(colon - sort) : strlen(sort)),
             sort);
    const char *name = choosing->sort_column = find_column(choosing, "--sort", typed);
    if (!name)
        return false;
    if (strcmp(name, "severity") == 0)
        sqlite3_str_appendf(choosing->order, "instr('info warning critical', severity) %s, ",
                            *way ? way : "DESC");
    else if (!*way)
        sqlite3_str_appendf(choosing->order,
                            "iif(typeof(\"%w\") = 'text', NULL, \"%w\") DESC NULLS LAST, ", name,
                            name);
    sqlite3_str_appendf(choosing->order, "\"%w\" %s NULLS LAST, ", name, way);
    return true;
}

static void add_column(const struct choosing *choosing, const char *name)
{
    sqlite3_str_appendf(choosing->columns, "%s\"%w\"",
                        sqlite3_str_length(choosing->columns) ? ", " : "", name);
}

static bool choose_named(const struct choosing *choosing, struct name_filter columns)
{
    for (size_t i = 0; i < columns.count; i++) {
        const char *name = find_column(choosing, "--columns", columns.patterns[i]);
        size_t earlier = 0;
        if (!name)
            return false;
        while (strcasecmp(columns.patterns[earlier], name) != 0)
            earlier++;
        if (earlier == i)
            add_column(choosing, name);
    }
    return true;
}

static bool has_figures(const struct choosing *choosing, const char *column, int64_t *found)
{
    return sql_integerf(choosing->result->database, found,
                        "SELECT 1 FROM (%s) WHERE \"%w\" <> 0 LIMIT 1", sqlite3_sql(choosing->all),
                        column);
}

/* The one that gives the order, and those of `brief-also` that hold something. */
static bool add_further(const struct choosing *choosing, sqlite3_stmt *brief)
{
    for (int i = 0; i < sqlite3_column_count(choosing->all); i++) {
        const char *name = sqlite3_column_name(choosing->all, i);
        int64_t is_shown = choosing->sort_column && strcmp(name, choosing->sort_column) == 0;
        if (column_named(brief, name) >= 0)
            continue;
        if (!is_shown && words_have(choosing->result->report->brief_also, name) &&
            !has_figures(choosing, name, &is_shown))
            return false;
        if (is_shown)
            add_column(choosing, name);
    }
    return true;
}

static bool choose_brief(const struct choosing *choosing)
{
    sqlite3_stmt *brief = result_brief_rows(choosing->result, "");

    if (!brief)
        return false;
    const int note = column_named(brief, "note");
    for (int i = 0; i < sqlite3_column_count(brief); i++)
        if (i != note)
            add_column(choosing, sqlite3_column_name(brief, i));
    bool sound = add_further(choosing, brief);
    if (note >= 0)
        add_column(choosing, sqlite3_column_name(brief, note));
    sqlite3_finalize(brief);
    return sound;
}

static bool choose_columns(const struct choosing *choosing, struct name_filter columns, bool brief)
{
    if (columns.count == 0 && brief)
        return choose_brief(choosing);
    if (columns.count > 1 || (columns.count == 1 && strcasecmp(columns.patterns[0], "all") != 0))
        return choose_named(choosing, columns);
    for (int i = 0; i < sqlite3_column_count(choosing->all); i++)
        add_column(choosing, sqlite3_column_name(choosing->all, i));
    return true;
}

static sqlite3_stmt *prepare_chosen(const struct choosing *choosing, int64_t top)
{
    const struct database *database = choosing->result->database;
    const char *all = sqlite3_sql(choosing->all);
    const char *columns = sqlite3_str_value(choosing->columns);
    const long long limit = top > 0 ? top : -1;

    if (sqlite3_str_errcode(choosing->order) != SQLITE_OK ||
        sqlite3_str_errcode(choosing->columns) != SQLITE_OK) {
        notify_no_memory(database->notifier);
        return NULL;
    }
    if (!choosing->sort_column)
        return sql_preparef(database, "SELECT %s FROM (%s LIMIT %lld)", columns, all, limit);
    return sql_preparef(database,
                        "SELECT %s FROM (SELECT *, row_number() OVER () AS _place FROM (%s))"
                        " ORDER BY %s_place LIMIT %lld",
                        columns, all, sqlite3_str_value(choosing->order), limit);
}

sqlite3_stmt *choice_rows(const struct choice *choice, const struct result *result,
                          sqlite3_stmt *all, bool brief)
{
    struct choosing choosing = {.result = result, .all = all};
    sqlite3_stmt *rows = NULL;

    if (!choosing.all || (!choice_is_given(choice) && !brief))
        return choosing.all;
    choosing.columns = sqlite3_str_new(NULL);
    choosing.order = sqlite3_str_new(NULL);
    if ((!choice->sort || choose_order(&choosing, choice->sort)) &&
        choose_columns(&choosing, choice->columns, brief))
        rows = prepare_chosen(&choosing, choice->top);
    sqlite3_free(sqlite3_str_finish(choosing.columns));
    sqlite3_free(sqlite3_str_finish(choosing.order));
    sqlite3_finalize(choosing.all);
    return rows;
}
