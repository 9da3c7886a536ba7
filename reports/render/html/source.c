#include "reports/render/html/source.h"

#include "common/calendar.h"
#include "reports/render/html/html.h"

/* What follows the report's name in the name of the result's file; NULL if it has no file. */
static const char *file_suffix(const struct parts *parts, const struct result *result)
{
    const struct report_request *request = parts->request;
    const int64_t files_every_s =
        request->every_seconds ? request->every_seconds : USUAL_EVERY_SECONDS;
    const int64_t every_s = result->parameters.every_seconds;

    if (!parts->extension)
        return NULL;
    if (result->parameters.by == request->by || !result->report->takes_by)
        return every_s == 0 ? "" : every_s == files_every_s ? TIMELINE_SUFFIX : NULL;
    if (result->parameters.by == BY_STRUCTURE && every_s == 0 && result->report->also_by_structure)
        return BY_STRUCTURE_SUFFIX;
    return result->parameters.by == BY_APP && every_s == 0 ? BY_APP_SUFFIX : NULL;
}

static void add_bound(const char *option, struct period_bound bound, sqlite3_str *out)
{
    char text[TIME_TEXT_SIZE];

    if (bound.kind != BOUND_NONE && *time_text(bound.time_us, text))
        sqlite3_str_appendf(out, " %s %.10sT%.5s%s", option, text, text + sizeof "2026-10-28",
                            bound.kind == BOUND_UTC ? "Z" : "");
}

static bool make_utc(const struct parts *parts, const struct section *section, const char *end_sql,
                     struct period_bound *bound)
{
    bound->kind = BOUND_UTC;
    return sql_integerf(parts->database, &bound->time_us,
                        "SELECT %s FROM temp.scope WHERE %Q IN (qmgr, qsg, '')", end_sql,
                        section ? section->qmgr : "");
}

/*
 * The period as dates, since "yesterday" is another day tomorrow. `run` may have one end by the
 * local clock and the other from its inputs, in UTC, which `report` would refuse.
 */
static bool add_period(const struct parts *parts, const struct section *section, sqlite3_str *out)
{
    struct period_bound from = parts->request->from;
    struct period_bound to = parts->request->to;
    bool sound = true;

    if (from.kind == BOUND_LOCAL && to.kind == BOUND_UTC)
        sound = make_utc(parts, section, "min(from_us)", &from);
    else if (from.kind == BOUND_UTC && to.kind == BOUND_LOCAL)
        sound = make_utc(parts, section, "max(to_us)", &to);
    add_bound("--from", from, out);
    add_bound("--to", to, out);
    return sound;
}

static void add_shape(const struct parts *parts, struct parameters parameters, sqlite3_str *out)
{
    if (parameters.every_seconds > 0 && parts->replay->every)
        html_command(out, parts->replay->every);
    else if (parameters.every_seconds > 0)
        sqlite3_str_appendf(out, " --every %lldm", (long long)parameters.every_seconds / 60);
    if (parameters.by != BY_QUEUE)
        sqlite3_str_appendf(out, " --by %s", subject_kind_name(parameters.by));
}

/* A report's name needs no escaping. */
bool source_add(const struct parts *parts, const struct result *result,
                const struct section *section, int64_t shown, int64_t rows, sqlite3_str *out)
{
    const char *name = result->report->name;
    const char *suffix = file_suffix(parts, result);

    sqlite3_str_appendall(out, "<div class=\"source\">");
    if (rows > shown)
        sqlite3_str_appendf(out, "<span>Only %,lld of %,lld are on this page.</span>",
                            (long long)shown, (long long)rows);
    if (suffix)
        sqlite3_str_appendf(out, "<a href=\"%s%s.%s\">%s%s.%s</a>", name, suffix, parts->extension,
                            name, suffix, parts->extension);
    sqlite3_str_appendf(out, "<details><summary>Command</summary><code>mqcap report %s", name);
    add_shape(parts, result->parameters, out);
    bool sound = add_period(parts, section, out);
    html_command(out, parts->replay->options ? parts->replay->options : "");
    sqlite3_str_appendall(out, "</code></details></div>");
    return sound;
}
