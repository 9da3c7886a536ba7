/*
 * A finding or an incident links to the anchor "eNUMBER". The first chart that shows its evidence
 * claims that anchor; else the row of a table does, else the table, and else the section.
 */
#ifndef REPORTS_RENDER_HTML_EVIDENCE_H
#define REPORTS_RENDER_HTML_EVIDENCE_H

#include "reports/render/html/parts.h"

/* What is still unclaimed in one section's part of one report. */
struct evidence {
    const struct database *database;
    struct vector items;
    int weight; /* of the most severe that has been claimed: 2 for critical, 1 for a warning */
};

/* Chooses the findings and the incidents that the page holds, and lists what they will link to. */
bool evidence_gather(const struct parts *parts);

/* The report's columns that any of it needs, with blanks between. Free it with sqlite3_free. */
char *evidence_columns(const struct parts *parts, const struct report *report);

/* Close it even if this fails. */
bool evidence_open(struct evidence *evidence, const struct parts *parts,
                   const struct section *section, const struct result *result);

/*
 * The anchors of what is about this subject, as markup to sqlite3_free; NULL if there are none.
 * A NULL subject takes all that is left. `chart` is NULL for a table.
 */
char *evidence_claim(struct evidence *evidence, const char *subject, const struct chart *chart);

bool evidence_close(struct evidence *evidence);

/* Adds the anchors that nothing has claimed; all of them, where the section's parts are left out.
 */
bool evidence_add_rest(const struct database *database, const char *system, const char *qmgr,
                       bool all, sqlite3_str *out);

#endif
