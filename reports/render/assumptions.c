#include "reports/render/assumptions.h"

#include "common/duration.h"

static void add_filter(const char *label, struct name_filter filter, struct markup markup,
                       sqlite3_str *out)
{
    for (size_t i = 0; i < filter.count; i++) {
        sqlite3_str_appendf(out, i == 0 ? " Only %s " : ", ", label);
        markup.add_text(out, filter.patterns[i]);
    }
    sqlite3_str_appendall(out, filter.count > 0 ? "." : "");
}

void assumptions_add(const struct report_request *request, sqlite3_str *out)
{
    char peak[DURATION_TEXT_SIZE];
    char outage[DURATION_TEXT_SIZE];

    sqlite3_str_appendf(
        out, "Times are %s. A peak is the busiest %s. In an outage, nothing reads a queue for %s.",
        request->utc ? "UTC" : "each system's own",
        duration_text((double)request->peak_seconds, peak),
        duration_text((double)request->outage_seconds, outage));
    if (request->maxdepth >= 0)
        sqlite3_str_appendf(out, " Where a queue's depth limit is not known, it is taken as %,lld.",
                            (long long)request->maxdepth);
}

void assumptions_add_scope(const struct report_request *request, struct markup markup,
                           sqlite3_str *out)
{
    char shift[SHIFT_TEXT_SIZE];

    if (request->growth_pct != 0)
        sqlite3_str_appendf(out, " %sWorkload is changed by %+g%%.%s", markup.before_strong,
                            request->growth_pct, markup.after_strong);
    add_filter("systems", request->systems, markup, out);
    add_filter("queue managers", request->qmgrs, markup, out);
    add_filter("queues", request->queues, markup, out);
    add_filter("applications", request->apps, markup, out);
    add_filter("jobs", request->jobs, markup, out);
    add_filter("transactions", request->transactions, markup, out);
    add_filter("channels", request->channels, markup, out);
    if (shift_is_given(request->shift))
        sqlite3_str_appendf(out, " %sOnly %s.%s", markup.before_strong,
                            shift_text(request->shift, shift), markup.after_strong);
}
