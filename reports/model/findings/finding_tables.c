#include "reports/model/findings/finding_tables.h"

#include "reports/catalogue/words.h"

#include <stdio.h>
#include <string.h>

/* The columns that a family's table has besides its measures. */
static const struct shape {
    const char *required;
    const char *optional;
} shapes[] = {
    [ROWS_OF_INTERVALS] = {"system qmgr origin_id subject start_us end_us utc_offset bucket clock",
                           "pool page_set remedy"},
    [ROWS_OF_SUBJECTS] = {"system qmgr subject start end utc_offset seconds",
                          "at detail note remedy since"},
};

/* A table that is filled from every family's tables of one shape. */
struct gathering {
    const char *name;
    enum measured_rows rows;
    bool keeps_all; /* even the values that cross no threshold */
};

/* One table of a family, with the findings that test it. */
struct family_table {
    const struct finding *findings;
    size_t count;
    char *columns; /* with blanks between them */
};

/* As the tables spell it: with blanks for underscores. */
static const char *measure_name(const struct finding *finding, char name[WORD_SIZE])
{
    if (!finding->measure)
        return NULL;
    snprintf(name, WORD_SIZE, "%s", finding->measure);
    for (char *underscore = name; (underscore = strchr(underscore, '_'));)
        *underscore = ' ';
    return name;
}

static bool insert_threshold(const struct database *database, const struct finding *finding)
{
    const char *value = finding->threshold ? finding->threshold : "NULL";
    char family[WORD_SIZE];
    char measure[WORD_SIZE];

    if (strcmp(value, OUTAGE_THRESHOLD) == 0)
        value = "(SELECT outage_s FROM setting)";
    return sql_runf(
        database, "INSERT INTO threshold_standard VALUES (%Q, %Q, %Q, %Q, %s, %Q, %Q, %Q, %Q, %d)",
        finding->id, measure_name(finding, measure), finding->severity, finding->test, value,
        finding->unit, finding->headline, finding->advice, finding_family(finding, family),
        finding->is_daily);
}

bool threshold_standard_build(const struct database *database, const struct report_request *request)
{
    struct finding_list list;
    bool built = finding_list_read(&list, database->notifier) &&
                 sql_run(database, "CREATE TEMP TABLE threshold_standard"
                                   " (id, measure, severity, test, value, unit, finding, advice,"
                                   " family, is_daily)");

    (void)request;
    for (size_t i = 0; built && i < list.findings.count; i++)
        built = insert_threshold(database, finding_at(&list, i));
    finding_list_free(&list);
    return built;
}

static bool refuse_column(const struct database *database, const struct finding *finding,
                          const char *column, const char *cause)
{
    notify(database->notifier, "MQC0660S", "%s, line %d: the column '%s' of %s %s", finding->path,
           finding->line, column, finding->table, cause);
    return false;
}

/* The first of the table's findings that tests this column, or NULL. */
static const struct finding *first_to_test(const struct family_table *table, const char *column)
{
    for (size_t i = 0; i < table->count; i++)
        if (strcmp(table->findings[i].measure, column) == 0)
            return &table->findings[i];
    return NULL;
}

static bool is_of_shape(const struct shape *shape, const char *column)
{
    return words_have(shape->required, column) || words_have(shape->optional, column);
}

static bool check_columns(const struct database *database, const struct family_table *table)
{
    const struct finding *first = table->findings;
    const struct shape *shape = &shapes[first->rows];
    char column[WORD_SIZE];

    for (const struct finding *finding = first; finding < first + table->count; finding++)
        if (!words_have(table->columns, finding->measure))
            return refuse_column(database, finding, finding->measure, "does not exist");
    for (const char *rest = shape->required; words_next(&rest, column);)
        if (!words_have(table->columns, column))
            return refuse_column(database, first, column, "does not exist");
    for (const char *rest = table->columns; words_next(&rest, column);)
        if (!is_of_shape(shape, column) && !first_to_test(table, column))
            return refuse_column(database, first, column, "is tested by no finding");
    return true;
}

/* Appends the shape's columns, each with a comma after it; NULL for any that is not `present`. */
static void append_columns(sqlite3_str *sql, const struct shape *shape, const char *present)
{
    const char *const lists[] = {shape->required, shape->optional};
    char column[WORD_SIZE];

    for (size_t i = 0; i < COUNT_OF(lists); i++)
        for (const char *rest = lists[i]; words_next(&rest, column);)
            if (!present || words_have(present, column))
                sqlite3_str_appendf(sql, "\"%w\", ", column);
            else
                sqlite3_str_appendall(sql, "NULL, ");
}

/*
 * Any count may add to a total that crosses. A level must cross by itself. Its bounds are written
 * as numbers, since SQLite does not move a condition that has a subquery into a compound view.
 */
static bool append_filter(const struct database *database, sqlite3_str *sql,
                          const struct gathering *into, const struct finding *finding)
{
    char measure[WORD_SIZE];

    if (into->keeps_all || finding->is_count) {
        sqlite3_str_appendf(sql, "\"%w\" %s", finding->measure,
                            into->keeps_all ? "IS NOT NULL" : "> 0");
        return true;
    }
    char *bounds = sql_textf(database,
                             "SELECT quote(min(low)) || ' AND ' || quote(max(high))"
                             " FROM threshold WHERE measure = %Q",
                             measure_name(finding, measure));
    if (!bounds)
        return false;
    sqlite3_str_appendf(sql, "\"%w\" BETWEEN %s", finding->measure, bounds);
    sqlite3_free(bounds);
    return true;
}

/* Reads the family's table once, and keeps only the rows in which some measure is wanted. */
static bool insert_measures(const struct database *database, const struct gathering *into,
                            const struct family_table *table)
{
    const struct finding *first = table->findings;
    sqlite3_str *any = sqlite3_str_new(NULL);
    sqlite3_str *each = sqlite3_str_new(NULL);
    char measure[WORD_SIZE];
    bool done = true;

    for (const struct finding *finding = first; done && finding < first + table->count; finding++) {
        if (first_to_test(table, finding->measure) != finding)
            continue;
        sqlite3_str_appendall(any, finding > first ? " OR " : "");
        sqlite3_str_appendall(each, finding > first ? " UNION ALL SELECT " : "SELECT ");
        append_columns(each, &shapes[into->rows], table->columns);
        sqlite3_str_appendf(each, "%Q, \"%w\", %d FROM wanted WHERE ",
                            measure_name(finding, measure), finding->measure, finding->is_count);
        done = append_filter(database, any, into, finding) &&
               append_filter(database, each, into, finding);
    }
    if (done && (sqlite3_str_errcode(any) || sqlite3_str_errcode(each)))
        done = notify_no_memory(database->notifier);
    /* SQLite materialises `wanted` if it is read more than once. */
    done =
        done && sql_runf(database, "INSERT INTO %s WITH wanted AS (SELECT * FROM %s WHERE %s) %s",
                         into->name, first->table, sqlite3_str_value(any), sqlite3_str_value(each));
    sqlite3_free(sqlite3_str_finish(any));
    sqlite3_free(sqlite3_str_finish(each));
    return done;
}

/* A view's SQL is first tried here. An error in it is no fault of the database. */
static sqlite3_stmt *prepare_table(const struct database *database, const struct finding *finding)
{
    char sql[2 * WORD_SIZE];
    sqlite3_stmt *query = NULL;

    snprintf(sql, sizeof sql, "SELECT * FROM %s", finding->table);
    int status = sqlite3_prepare_v2(database->sqlite, sql, -1, &query, NULL);
    if (status == SQLITE_ERROR)
        notify(database->notifier, "MQC0616S", "%s: %s", finding->path,
               sqlite3_errmsg(database->sqlite));
    else if (status != SQLITE_OK)
        sql_failed(database);
    return query;
}

/* With blanks between them. Free it with sqlite3_free. NULL after a message. */
static char *columns_of(const struct database *database, const struct finding *finding)
{
    sqlite3_stmt *query = prepare_table(database, finding);

    if (!query)
        return NULL;
    sqlite3_str *names = sqlite3_str_new(NULL);
    for (int i = 0; i < sqlite3_column_count(query); i++)
        sqlite3_str_appendf(names, "%s ", sqlite3_column_name(query, i));
    sqlite3_finalize(query);
    char *columns = sqlite3_str_finish(names);
    if (!columns)
        notify_no_memory(database->notifier);
    return columns;
}

static bool gather_table(const struct database *database, const struct gathering *into,
                         struct family_table table)
{
    table.columns = columns_of(database, table.findings);
    bool done =
        table.columns && check_columns(database, &table) && insert_measures(database, into, &table);

    sqlite3_free(table.columns);
    return done;
}

static bool gather(const struct database *database, const struct finding_list *list,
                   struct gathering into)
{
    sqlite3_str *sql = sqlite3_str_new(NULL);

    sqlite3_str_appendf(sql, "CREATE TEMP TABLE %s (", into.name);
    append_columns(sql, &shapes[into.rows], NULL);
    sqlite3_str_appendall(sql, "measure, value, is_count)");
    char *create = sqlite3_str_finish(sql);
    bool done = create ? sql_run(database, create) : notify_no_memory(database->notifier);
    sqlite3_free(create);

    for (size_t next = 0; done && next < list->findings.count;) {
        struct family_table table = {.findings = finding_at(list, next)};
        for (;
             next < list->findings.count && finding_at(list, next)->table == table.findings->table;
             next++)
            table.count++;
        done = table.findings->rows != into.rows || gather_table(database, &into, table);
    }
    return done;
}

bool finding_measure_gather(const struct database *database, const struct finding_list *list)
{
    return gather(database, list,
                  (struct gathering){"interval_measure", ROWS_OF_INTERVALS, false}) &&
           gather(database, list, (struct gathering){"subject_measure", ROWS_OF_SUBJECTS, false});
}

bool finding_measure_build(const struct database *database, const struct report_request *request)
{
    struct finding_list list;
    bool built = finding_list_read(&list, database->notifier);

    if (built && request->families)
        finding_list_keep(&list, request->families);
    built = built && finding_measure_gather(database, &list);
    finding_list_free(&list);
    return built;
}

bool statistics_measure_build(const struct database *database, const struct report_request *request)
{
    struct finding_list list;
    bool built =
        finding_list_read(&list, database->notifier) &&
        gather(database, &list, (struct gathering){"_every_measure", ROWS_OF_INTERVALS, true}) &&
        sql_run(database,
                "CREATE TEMP TABLE statistics_measure AS"
                " SELECT system, qmgr, origin_id, subject, pool, page_set, start_us, end_us,"
                " utc_offset, bucket, clock, measure, value, is_count FROM _every_measure");

    (void)request;
    finding_list_free(&list);
    return built;
}
