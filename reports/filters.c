#include "reports/filters.h"

#include "reports/catalogue/words.h"

#include <stdio.h>
#include <string.h>

const char *filter_unmet(const struct report *report, const struct report_request *request)
{
    const bool has_shift = shift_is_given(request->shift);
    const struct {
        bool is_given;
        const char *word; /* in a `filters` line */
        const char *option;
    } filters[] = {
        {has_shift, "shift", "--hours or --days"},
        {request->jobs.count > 0, "job", "--job"},
        {request->transactions.count > 0, "transaction", "--transaction"},
        {request->channels.count > 0, "channel", "--channel"},
    };

    for (size_t i = 0; i < COUNT_OF(filters); i++)
        if (filters[i].is_given && !words_have(report->filters, filters[i].word))
            return filters[i].option;
    /* A replay needs unbroken time. */
    return has_shift && request->growth_pct != 0 && words_have(report->uses, "projected_flow")
               ? "--hours or --days together with --growth"
               : NULL;
}

char *filter_takers(const struct catalogue *catalogue, const struct report_request *request,
                    bool obey, char names[MESSAGE_LIMIT])
{
    names[0] = '\0';
    for (size_t i = 0; i < catalogue_count(catalogue); i++) {
        const struct report *report = catalogue_at(catalogue, i);
        size_t used = strlen(names);
        if ((filter_unmet(report, request) == NULL) == obey)
            snprintf(names + used, MESSAGE_LIMIT - used, "%s%s", used ? ", " : "", report->name);
    }
    return names;
}
