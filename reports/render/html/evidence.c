#include "reports/render/html/evidence.h"

#include "reports/catalogue/findings.h"

#include <stdio.h>
#include <string.h>

#define ANCHOR "<a class=\"here\" id=\"e%lld\"></a>"

enum {
    FEW_INCIDENTS = 5
};

struct item {
    long long number;
    char column[WORD_SIZE]; /* the first that it names, and so what a chart must draw */
    char subject[LABEL_SIZE];
    int weight;
    bool claimed;
};

static bool gather_kinds(const struct database *database)
{
    struct finding_list list;
    char report[WORD_SIZE];
    bool sound = finding_list_read(&list, database->notifier);

    for (size_t i = 0; sound && i < list.findings.count; i++) {
        const struct finding *finding = finding_at(&list, i);
        const char *rest = finding->evidence;
        if (rest && words_next(&rest, report))
            sound = sql_runf(database,
                             "INSERT INTO temp.html_evidence_kind VALUES (%Q, %Q, trim(%Q), %d)",
                             finding->id, report, rest, finding->rows == ROWS_OF_INCIDENTS);
    }
    finding_list_free(&list);
    return sound;
}

bool evidence_gather(const struct parts *parts)
{
    const struct database *database = parts->database;

    return gather_kinds(database) &&
           (!parts_summary(parts, FINDINGS_REPORT) ||
            page_run(database, PAGE_SQL("finding_evidence"), FINDINGS_KEPT, 0)) &&
           (!parts_summary(parts, INCIDENTS_REPORT) ||
            (page_run(database, PAGE_SQL("incidents"), INCIDENTS_KEPT, FEW_INCIDENTS) &&
             sql_run_file(database, PAGE_SQL("incident_evidence"))));
}

char *evidence_columns(const struct parts *parts, const struct report *report)
{
    return sql_textf(
        parts->database,
        "SELECT group_concat(DISTINCT columns) FROM temp.html_evidence WHERE report = %Q",
        report->name);
}

static bool read_item(void *context, sqlite3_stmt *row)
{
    struct evidence *evidence = context;
    struct item item = {.number = sqlite3_column_int64(row, 0),
                        .weight = sqlite3_column_int(row, 3)};
    const char *columns = sql_text(row, 1);

    words_next(&columns, item.column);
    snprintf(item.subject, sizeof item.subject, "%s", sql_text(row, 2));
    return vector_append(&evidence->items, &item) || notify_no_memory(evidence->database->notifier);
}

/*
 * A finding is about a queue, never an application of the same name. A report that continues
 * another's name, as outage-backlog does, shows that one's evidence too.
 */
bool evidence_open(struct evidence *evidence, const struct parts *parts,
                   const struct section *section, const struct result *result)
{
    *evidence = (struct evidence){parts->database, VECTOR_OF(struct item), 0};
    return result->parameters.by != BY_QUEUE ||
           rows_once(parts->database,
                     sql_preparef(parts->database,
                                  "SELECT number, columns, subject, weight FROM temp.html_evidence"
                                  " WHERE (qmgr, system) = (%Q, %Q) AND claimed IS NULL"
                                  " AND instr(%Q || '-', report || '-') = 1",
                                  section->qmgr, section->system, result->report->name),
                     read_item, evidence);
}

static bool ends_with_words(const char *text, const char *words)
{
    const size_t length = strlen(text);
    const size_t tail = strlen(words);

    return tail <= length && strcmp(text + length - tail, words) == 0 &&
           (tail == length || text[length - tail - 1] == ' ');
}

/* A finding says "structure PAY" for the row "PAY", and "pool 2" for the chart "use of pool 2". */
static bool is_about(const struct item *item, const char *subject)
{
    return !subject || !*subject || ends_with_words(item->subject, subject) ||
           ends_with_words(subject, item->subject);
}

char *evidence_claim(struct evidence *evidence, const char *subject, const struct chart *chart)
{
    char *anchors = NULL;

    for (size_t i = 0; i < evidence->items.count; i++) {
        struct item *item = vector_at(&evidence->items, i);
        if (item->claimed || !is_about(item, subject) ||
            (chart && !chart->from && strcmp(chart->columns.at[0].word, item->column) != 0))
            continue;
        item->claimed = true;
        anchors = sqlite3_mprintf("%z" ANCHOR, anchors, item->number);
        if (item->weight > evidence->weight)
            evidence->weight = item->weight;
    }
    return anchors;
}

bool evidence_close(struct evidence *evidence)
{
    bool sound = true;

    for (size_t i = 0; sound && i < evidence->items.count; i++) {
        const struct item *item = vector_at(&evidence->items, i);
        sound =
            !item->claimed ||
            sql_runf(evidence->database,
                     "UPDATE temp.html_evidence SET claimed = 1 WHERE number = %lld", item->number);
    }
    vector_free(&evidence->items);
    return sound;
}

static bool add_anchor(void *out, sqlite3_stmt *row)
{
    sqlite3_str_appendf(out, ANCHOR, sqlite3_column_int64(row, 0));
    return true;
}

bool evidence_add_rest(const struct database *database, const char *system, const char *qmgr,
                       bool all, sqlite3_str *out)
{
    return rows_once(database,
                     sql_preparef(database,
                                  "SELECT number FROM temp.html_evidence"
                                  " WHERE (qmgr, system) = (%Q, %Q) AND (%d OR claimed IS NULL)",
                                  qmgr, system, all),
                     add_anchor, out);
}
