#include "reports/render/html/chart.h"

#include "reports/catalogue/words.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static bool refuse(const struct chart *chart, const char *cause, const char *word,
                   const struct notifier *notifier)
{
    notify(notifier, "MQC0630W", "%s: the chart '%s' %s '%s'; the page leaves it out",
           chart->report->path, chart->title, cause, word);
    return false;
}

/* Takes the text up to the first of `stops` off the front of `*rest`, trimmed. */
static char *take(char **rest, const char *stops)
{
    char *start = *rest + strspn(*rest, " \t");
    char *end = start + strcspn(start, stops);

    *rest = *end ? end + 1 : end;
    while (end > start && strchr(" \t", end[-1]))
        end--;
    *end = '\0';
    return start;
}

static bool add_item(struct chart_items *items, const char *word, const char *caption)
{
    if (!*word || items->count == CHART_ITEM_LIMIT)
        return false;
    items->at[items->count++] = (struct chart_item){word, caption};
    return true;
}

static bool add_columns(struct chart_items *items, char *list)
{
    do
        if (!add_item(items, take(&list, " \t,"), ""))
            return false;
    while (*list);
    return true;
}

static bool add_captioned(struct chart_items *items, char *text)
{
    const char *word = take(&text, " \t");

    return add_item(items, word, take(&text, ""));
}

static bool set_kind(struct chart *chart, enum chart_kind kind)
{
    bool agrees = chart->kind == CHART_NONE || chart->kind == kind;

    chart->kind = kind;
    return agrees;
}

static bool set_subject(struct chart *chart, const char *name)
{
    chart->has_own_subject = true;
    for (chart->by = BY_QUEUE; chart->by <= BY_TOTAL; chart->by++)
        if (strcasecmp(name, subject_kind_name(chart->by)) == 0)
            return chart->report->takes_by;
    return false;
}

static bool set_show(struct chart *chart, const char *word)
{
    double count = 0;
    bool sound = chart_number(word, &count) && count >= 1 && count <= CHART_ITEM_LIMIT;

    chart->show = sound ? (int)count : 0;
    return sound;
}

static bool take_clause(struct chart *chart, const char *verb, char *rest)
{
    double value = 0;

    if (words_have("lines", verb))
        return set_kind(chart, CHART_LINES) && add_columns(&chart->columns, rest);
    if (words_have("line", verb))
        return set_kind(chart, CHART_LINES) && add_captioned(&chart->columns, rest);
    if (words_have("bars", verb))
        return set_kind(chart, CHART_BARS) && add_columns(&chart->columns, rest) &&
               chart->columns.count == 1;
    if (words_have("field", verb))
        return set_kind(chart, CHART_FORM) && add_captioned(&chart->columns, rest);
    if (words_have("limit", verb))
        return add_captioned(&chart->limits, rest);
    if (words_have("mark", verb))
        return add_captioned(&chart->marks, rest) &&
               chart_number(chart->marks.at[chart->marks.count - 1].word, &value);
    if (words_have("by", verb))
        return set_subject(chart, take(&rest, ""));
    if (words_have("show", verb))
        return set_show(chart, take(&rest, ""));
    if (words_have("say", verb))
        chart->say = take(&rest, "");
    if (words_have("named", verb))
        chart->named = take(&rest, "");
    if (words_have("worst", verb))
        chart->worst = take(&rest, "");
    if (words_have("from", verb))
        chart->from = take(&rest, "");
    chart->low |= words_have("low", verb);
    chart->whole |= words_have("whole", verb);
    chart->ahead |= words_have("ahead", verb);
    chart->episodes |= words_have("episodes", verb);
    return !*verb || words_have("say named worst from low whole ahead episodes", verb);
}

bool chart_parse(struct chart *chart, const struct report *report, const char *line,
                 const struct notifier *notifier)
{
    *chart = (struct chart){.report = report, .storage = strdup(line)};
    char *rest = chart->storage;
    bool sound = true;

    if (!rest)
        return notify_no_memory(notifier);
    chart->title = take(&rest, ";");
    while (sound && *rest) {
        char *clause = take(&rest, ";");
        const char *verb = take(&clause, " \t");
        sound = take_clause(chart, verb, clause) ||
                refuse(chart, "has an unknown or misused clause", verb, notifier);
    }
    if (sound && chart->kind == CHART_NONE)
        sound = refuse(chart, "needs a clause such as", "lines COLUMN", notifier);
    if (!sound)
        chart_free(chart);
    return sound;
}

void chart_free(struct chart *chart)
{
    free(chart->storage);
    chart->storage = NULL;
}

static bool has_column(const struct chart *chart, const struct result *result, const char *column)
{
    double constant = 0;

    return (chart->kind == CHART_FORM && chart_number(column, &constant)) ||
           result_has_column(result, column) ||
           refuse(chart, "needs the column", column, result->database->notifier);
}

bool chart_suits(const struct chart *chart, const struct result *result)
{
    for (int i = 0; i < chart->columns.count; i++)
        if (!has_column(chart, result, chart->columns.at[i].word))
            return false;
    for (int i = 0; i < chart->limits.count; i++)
        if (!has_column(chart, result, chart->limits.at[i].word))
            return false;
    return (!chart->worst || has_column(chart, result, chart->worst)) &&
           (!chart->say || has_column(chart, result, chart->say)) &&
           (!chart->named || has_column(chart, result, chart->named)) &&
           (chart->kind != CHART_LINES || has_column(chart, result, "start"));
}

bool chart_number(const char *word, double *value)
{
    char *end = NULL;

    *value = strtod(word, &end);
    return end != word && *end == '\0' && isfinite(*value);
}
