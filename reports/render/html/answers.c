/* The answers that are for the whole site: the incidents, the plan, what changed, and every queue.
 */
#include "reports/render/html/html.h"
#include "reports/render/html/source.h"
#include "reports/render/html/table.h"

enum {
    PLAN_SHOWN = 6,
    PLAN_KEPT = 300,
    UNUSUAL_SHOWN = 10,
    QUEUES_SHOWN = 8,
    QUEUES_SIZE_LIMIT = 2000000, /* bytes */
};

static const char incident_markup[] =
    "<tr class=\"{severity}{folding}\"><td><a class=\"here\" id=\"incident-{number}\"></a>"
    "<b class=\"badge {severity}\">{severity}</b>"
    "<td class=p><a href=\"#e-{number}\">{subject}</a><br><small>{qmgr} {system}</small>"
    "<td class=\"p advice\">{cause}<br><b>{advice}</b> <small>{explains} {remark}</small>"
    "<td>{minute}<br><small>{span}</small>";

bool parts_add_incidents(const struct parts *parts)
{
    const struct result *incidents = parts_summary(parts, INCIDENTS_REPORT);
    int64_t folded = 0;

    if (!incidents || incidents->rows == 0)
        return true;
    if (!sql_integerf(parts->database, &folded,
                      "SELECT sum(folding <> '') FROM temp.html_incident"))
        return false;
    sqlite3_str *out = sqlite3_str_new(NULL);
    sqlite3_str_appendall(out, "<section id=\"incidents\"><h2>Incidents, and their causes</h2>"
                               "<div class=\"table\">");
    html_table_add_opener(folded, out);
    sqlite3_str_appendf(
        out,
        "<div class=\"wide\"><table class=\"rows told\" data-total=\"%lld\"><thead><tr>"
        "<th>severity<th>subject<th>why, and what to do<th>from</thead><tbody>",
        (long long)incidents->rows);
    bool sound = html_fill_rows(
        out, incident_markup, parts->database,
        sql_prepare(parts->database, "SELECT * FROM temp.html_incident ORDER BY position"));
    sqlite3_str_appendall(out, "</tbody></table></div></div>");
    sound = sound && source_add(parts, incidents, NULL, INCIDENTS_KEPT, incidents->rows, out);
    sqlite3_str_appendall(out, "</section>\n");
    return parts_add(parts, SLOT_INCIDENTS, NULL, incidents->report, out) && sound;
}

bool parts_add_plan(const struct parts *parts)
{
    const struct result *plan = parts_summary(parts, PLAN_REPORT);
    int64_t rows = 0;

    if (!plan || plan->rows == 0)
        return true;
    const struct database *database = parts->database;
    if (!parts_fetch(parts, plan) || !sql_run_file(database, PAGE_SQL("plan")))
        return false;
    sqlite3_str *out = sqlite3_str_new(NULL);
    sqlite3_str_appendall(out, "<section id=\"plan\"><h2>What to set, and by when</h2>");
    bool sound =
        html_fill_rows(out,
                       "<p>Limits: {sentence}. These sizes allow for growth, and so can be larger "
                       "than those in the findings. Review each command before you use it.</p>",
                       database, page_query(database, PAGE_SQL("plan_count"), 0, 0)) &&
        html_table_add(plan, sql_prepare(database, "SELECT * FROM temp.html_plan"), PLAN_SHOWN,
                       PLAN_KEPT, &rows, out) &&
        source_add(parts, plan, NULL, PLAN_KEPT, rows, out);
    sqlite3_str_appendall(out, "</section>\n");
    return parts_add(parts, SLOT_PLAN, NULL, plan->report, out) && sound;
}

bool parts_add_unusual(const struct parts *parts)
{
    const struct result *compare = parts_summary(parts, COMPARE_REPORT);

    if (!compare || compare->rows == 0)
        return true;
    const struct database *database = compare->database;
    sqlite3_str *out = sqlite3_str_new(NULL);
    sqlite3_str_appendf(out, "<section id=\"unusual\"><h2>%s</h2>",
                        parts->request->against.kind == AGAINST_NAMED ? "What changed"
                                                                      : "What was unusual");
    bool sound =
        html_fill_rows(out, "<p>{sentence}</p><ul>", database,
                       page_query(database, PAGE_SQL("unusual"), UNUSUAL_SHOWN, 0)) &&
        html_fill_rows(out,
                       "<li><b>{verdict}</b>: {qmgr} {subject}, {measure}: from {before} to "
                       "{after} {unit} <small>{note}</small></li>",
                       database,
                       sql_preparef(database,
                                    "SELECT * FROM temp.\"%w\" WHERE verdict IS NOT NULL"
                                    " ORDER BY _rowid_ LIMIT %d",
                                    compare->table, UNUSUAL_SHOWN));
    sqlite3_str_appendall(out, "</ul>");
    sound = sound && source_add(parts, compare, NULL, 0, 0, out);
    sqlite3_str_appendall(out, "</section>\n");
    return parts_add(parts, SLOT_UNUSUAL, NULL, compare->report, out) && sound;
}

/* Those that sql/queues.sql joins. Each gets its own source line. */
static const char *const queue_reports[] = {"queues", "residency", "fill-time", "flows",
                                            "unused-queues"};

static bool add_queue_table(const struct database *database, const struct result *queues,
                            int64_t *kept, int64_t *total, sqlite3_str *out)
{
    sqlite3_stmt *rows = sql_prepare(database, "SELECT * FROM temp.html_queue");
    struct html_table table;
    bool sound = rows && html_table_start(&table, queues, rows, "");

    for (; sound && sqlite3_step(rows) == SQLITE_ROW; ++*total)
        if (sqlite3_str_length(table.body) < QUEUES_SIZE_LIMIT)
            html_table_add_row(&table, ++*kept > QUEUES_SHOWN, NULL);
    if (sound)
        html_table_finish(&table, *total, out);
    return sql_finalize(database, rows) && sound;
}

bool parts_add_queues(const struct parts *parts)
{
    const struct result *queues = parts_summary(parts, queue_reports[0]);
    int64_t kept = 0;
    int64_t total = 0;

    if (!queues || queues->rows == 0 || queues->parameters.by != BY_QUEUE || !parts->folds)
        return true;
    sqlite3_str *out = sqlite3_str_new(NULL);
    sqlite3_str_appendall(
        out,
        "<section id=\"queues\"><h2>Find a queue</h2><p>A wait is a message's time "
        "on the queue. \"At worst fills in\" is the time from its greatest depth to its "
        "limit, MAXDEPTH, if nothing is got and the peak rate lasts. The findings replay the puts "
        "as they really came, so their time to fill can differ. SMF does not hold MAXDEPTH: "
        "the option <code>--queues FILE</code> gives it.</p>");
    bool sound = true;
    for (size_t i = 0; sound && i < COUNT_OF(queue_reports); i++) {
        const struct result *summary = parts_summary(parts, queue_reports[i]);
        sound = !summary || parts_fetch(parts, summary);
    }
    sound = sound && sql_run_file(parts->database, PAGE_SQL("queues")) &&
            add_queue_table(parts->database, queues, &kept, &total, out);
    sqlite3_str_appendall(out, "<div class=\"sources\">");
    for (size_t i = 0; sound && i < COUNT_OF(queue_reports); i++) {
        const struct result *summary = parts_summary(parts, queue_reports[i]);
        sound = !summary || source_add(parts, summary, NULL, kept, i == 0 ? total : 0, out);
    }
    sqlite3_str_appendall(out, "</div></section>\n");
    return parts_add(parts, SLOT_QUEUES, NULL, queues->report, out) && sound;
}
