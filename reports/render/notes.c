#include "reports/render/notes.h"

#include <stdio.h>
#include <string.h>

struct finding_notes {
    struct common_notes *notes;
    char last_mark;
    int64_t last_rows_key;
};

/* Clauses that stand on the very same rows share a letter. */
static bool add_common(void *context, sqlite3_stmt *row)
{
    struct finding_notes *found = context;
    struct common_note *note = &found->notes->items[found->notes->count++];
    bool is_on_every_row = sqlite3_column_int(row, 1);

    snprintf(note->clause, sizeof note->clause, "%s", sql_text(row, 0));
    if (!is_on_every_row && sqlite3_column_int64(row, 2) != found->last_rows_key)
        found->last_mark++;
    found->last_rows_key = sqlite3_column_int64(row, 2);
    note->mark = (char)(is_on_every_row ? 0 : found->last_mark);
    return true;
}

bool notes_find_common(const struct database *database, sqlite3_stmt *rows, bool marked,
                       struct common_notes *notes)
{
    static const char sql[] =
        "WITH RECURSIVE alike AS MATERIALIZED (SELECT note, count(*) AS count,"
        "  row_number() OVER () AS id FROM (%s) GROUP BY note),"
        " part (id, count, place, clause, rest) AS (SELECT id, count, 0, '', note || '; ' FROM "
        "alike"
        "  UNION ALL SELECT id, count, place + 1, substr(rest, 1, instr(rest, '; ') - 1),"
        "   substr(rest, instr(rest, '; ') + 2) FROM part WHERE rest <> ''),"
        " common AS (SELECT clause, sum(count) AS count, min(place) AS place,"
        "  group_concat(id) AS ids, (SELECT sum(count) FROM alike) AS all_rows"
        "  FROM (SELECT id, count, min(place) AS place, clause FROM part"
        "        WHERE length(CAST(clause AS BLOB)) BETWEEN 1 AND %d GROUP BY clause, id)"
        "  GROUP BY clause)"
        " SELECT clause, count = all_rows, dense_rank() OVER (ORDER BY ids) FROM common"
        " WHERE count = all_rows AND count > 1 OR %d AND count >= 3 AND count * 10 >= all_rows"
        " ORDER BY count DESC, ids, place LIMIT %d";
    struct finding_notes found = {notes, 'a' - 1, 0};

    notes->count = 0;
    return column_named(rows, "note") < 0 ||
           rows_once(database,
                     sql_preparef(database, sql, sqlite3_sql(rows), MESSAGE_LIMIT - 1, marked,
                                  MOST_COMMON_NOTES),
                     add_common, &found);
}

/* The line is a column's name, and then the clause. */
static const char *clause_of(const struct report *report)
{
    const char *after = report->common_note + strcspn(report->common_note, " ");

    return after + strspn(after, " ");
}

static void add_marks(const struct common_notes *notes, sqlite3_str *sql)
{
    char last_mark = 0;

    for (int i = 0; i < notes->count; i++) {
        const struct common_note *note = &notes->items[i];
        if (note->mark != last_mark)
            sqlite3_str_appendf(sql, "%siif(instr('; ' || note || '; ', '; %q; '), '%c', '')",
                                last_mark ? " || " : "", note->clause, note->mark);
        last_mark = note->mark;
    }
    sqlite3_str_appendall(sql, last_mark ? " AS " MARKS_COLUMN ", " : "");
}

static void add_rest(const struct common_notes *notes, sqlite3_str *sql)
{
    /* Most rows have no other note, and a timeline has very many. */
    sqlite3_str_appendf(sql, "iif(note IS NULL OR note = %Q, NULL, nullif(trim(",
                        notes->items[0].clause);
    for (int i = 0; i < notes->count; i++)
        sqlite3_str_appendall(sql, "replace(");
    sqlite3_str_appendall(sql, "'; ' || note || '; '");
    for (int i = 0; i < notes->count; i++)
        sqlite3_str_appendf(sql, ", '; %q; ', '; ')", notes->items[i].clause);
    sqlite3_str_appendall(sql, ", '; '), '')) AS note");
}

sqlite3_stmt *notes_take_out(const struct database *database, sqlite3_stmt *rows,
                             const struct common_notes *notes)
{
    if (!rows || notes->count == 0 || column_named(rows, "note") < 0)
        return rows;
    sqlite3_str *list = sqlite3_str_new(NULL);
    for (int i = 0; i < sqlite3_column_count(rows); i++) {
        sqlite3_str_appendall(list, i > 0 ? ", " : "");
        if (i == column_named(rows, "note")) {
            add_marks(notes, list);
            add_rest(notes, list);
        } else {
            sqlite3_str_appendf(list, "\"%w\"", sqlite3_column_name(rows, i));
        }
    }
    sqlite3_stmt *rest = NULL;
    if (sqlite3_str_errcode(list) == SQLITE_OK)
        rest = sql_preparef(database, "SELECT %s FROM (%s)", sqlite3_str_value(list),
                            sqlite3_sql(rows));
    else
        notify_no_memory(database->notifier);
    sqlite3_free(sqlite3_str_finish(list));
    sqlite3_finalize(rows);
    return rest;
}

sqlite3_stmt *notes_without_common(const struct result *result)
{
    struct common_notes notes = {.count = *clause_of(result->report) != '\0'};

    snprintf(notes.items[0].clause, sizeof notes.items[0].clause, "%s", clause_of(result->report));
    if (notes.count == 0)
        return result_rows(result);
    sqlite3_str *note = sqlite3_str_new(NULL);
    add_rest(&notes, note);
    sqlite3_stmt *rows = NULL;
    if (sqlite3_str_errcode(note) == SQLITE_OK)
        rows = result_rows_with_note(result, sqlite3_str_value(note));
    else
        notify_no_memory(result->database->notifier);
    sqlite3_free(sqlite3_str_finish(note));
    return rows;
}

bool notes_add_common(const struct result *result, sqlite3_str *out)
{
    const struct report *report = result->report;
    int64_t found = 0;

    if (!*clause_of(report) || !result_has_column(result, "note"))
        return true;
    if (!sql_integerf(
            result->database, &found,
            "SELECT 1 FROM temp.\"%w\" WHERE instr('; ' || note || '; ', '; %q; ') LIMIT 1",
            result->table, clause_of(report)))
        return false;
    if (found)
        sqlite3_str_appendf(out, "%s; the column %.*s shows where", clause_of(report),
                            (int)strcspn(report->common_note, " "), report->common_note);
    return true;
}
