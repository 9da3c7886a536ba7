#include "reports/publish/worst.h"

#include "reports/render/value_text.h"

#include <stdio.h>
#include <string.h>

enum {
    MOST_INCIDENTS = 3,
    DIGITS = 3,
};

enum column {
    COLUMN_SEVERITY,
    COLUMN_LINE,
    COLUMN_NAMES, /* as the column `effects` of incidents gives them, each after its qmgr */
    COLUMN_VALUE,
    COLUMN_UNIT,
};

struct listing {
    struct report_outcome *outcome;
    sqlite3_str *explained;
};

static bool add_incident(void *context, sqlite3_stmt *row)
{
    struct listing *listing = context;
    struct report_outcome *outcome = listing->outcome;

    snprintf(outcome->worst_lines[outcome->worst_count++], MESSAGE_LIMIT, "%s: %s",
             sql_text(row, COLUMN_SEVERITY), sql_text(row, COLUMN_LINE));
    sqlite3_str_appendall(listing->explained, sql_text(row, COLUMN_NAMES));
    return true;
}

static bool add_finding(void *context, sqlite3_stmt *row)
{
    const struct listing *listing = context;
    struct report_outcome *outcome = listing->outcome;
    const char *explained = sqlite3_str_value(listing->explained);
    struct value_text value;

    if (outcome->worst_count == WORST_LINES ||
        (explained && strstr(explained, sql_text(row, COLUMN_NAMES))))
        return true;
    value_text_read(&value, row, COLUMN_VALUE, DIGITS);
    snprintf(outcome->worst_lines[outcome->worst_count++], MESSAGE_LIMIT, "%s: %s%s%s%s%s",
             sql_text(row, COLUMN_SEVERITY), sql_text(row, COLUMN_LINE), value.length ? " (" : "",
             value.text, value.length ? sql_text(row, COLUMN_UNIT) : "", value.length ? ")" : "");
    value_text_free(&value);
    return true;
}

bool worst_list(const struct result *incidents, const struct result *findings,
                struct report_outcome *outcome)
{
    static const char incidents_sql[] =
        "SELECT severity, coalesce(qmgr || ', ', '') || substr(start, 1, 10) || ': ' || cause,"
        " '|' || qmgr || ' ' || kind || ' (' || subject || ')'"
        " || coalesce('|' || qmgr || ' ' || replace(effects, '), ', ')|' || qmgr || ' '), '')"
        " FROM temp.\"%w\" WHERE severity IN ('critical', 'warning') AND kind <> 'unexplained'"
        " ORDER BY _rowid_ LIMIT %d";
    static const char findings_sql[] =
        "SELECT severity, coalesce(qmgr || ', ', '') || coalesce(subject || ': ', '') || finding,"
        " printf('|%%s %%s (%%s)', qmgr, id, subject),"
        " iif(unit = 's', duration_text(value), value),"
        " CASE unit WHEN 's' THEN '' WHEN '%%' THEN unit ELSE ' ' || unit END"
        " FROM temp.\"%w\" WHERE severity IN ('critical', 'warning') AND accepted_until IS NULL"
        " ORDER BY _rowid_";
    struct listing listing = {outcome, sqlite3_str_new(NULL)};
    bool sound = (!incidents || incidents->report->from_site ||
                  rows_once(incidents->database,
                            sql_preparef(incidents->database, incidents_sql, incidents->table,
                                         MOST_INCIDENTS),
                            add_incident, &listing)) &&
                 rows_once(findings->database,
                           sql_preparef(findings->database, findings_sql, findings->table),
                           add_finding, &listing);

    sqlite3_free(sqlite3_str_finish(listing.explained));
    /* "critical" sorts before "warning"; those alike keep their order. */
    for (size_t i = 1; i < outcome->worst_count; i++)
        for (size_t j = i; j > 0 && outcome->worst_lines[j][0] < outcome->worst_lines[j - 1][0];
             j--) {
            char kept[MESSAGE_LIMIT];
            memcpy(kept, outcome->worst_lines[j], sizeof kept);
            memcpy(outcome->worst_lines[j], outcome->worst_lines[j - 1], sizeof kept);
            memcpy(outcome->worst_lines[j - 1], kept, sizeof kept);
        }
    return sound;
}
