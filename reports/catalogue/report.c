#include "reports/catalogue/report.h"

#include "reports/catalogue/header.h"
#include "reports/catalogue/words.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

enum {
    NAME_LIMIT = 48,
    DEFAULT_RANK = 1000,
};

static const struct report_column common_columns[] = {
    {"system", "", "The SMF system id. Empty for a shared queue, and off z/OS."},
    {"qmgr", "", "The queue manager; for a shared queue, its sharing group."},
    {"start", "", "When the row's data starts; in a timeline, when its bucket does."},
    {"end", "", "When the row's data ends; in a timeline, when its bucket does."},
    {"utc_offset", "", "Local time less UTC, for the times in the row."},
    {"seconds", "s", "The time that the data covers."},
    {"note", "", "Why a figure is a lower bound, extrapolated or missing."},
};

static bool refuse(const struct report *report, const struct header_entry *entry, const char *cause,
                   const struct notifier *notifier)
{
    notify(notifier, "MQC0601E", "%s, line %d: '%s' %s; the report is left out", report->path,
           entry->line, entry->key, cause);
    return false;
}

/* Ends the text at the first of `stops`, and returns what follows, less its leading blanks. */
static char *cut_at(char *text, const char *stops)
{
    char *stop = text + strcspn(text, stops);

    if (*stop)
        *stop++ = '\0';
    return stop + strspn(stop, " \t");
}

static bool add_column(struct report *report, char *text)
{
    struct report_column *column = vector_push(&report->columns);

    if (!column)
        return false;
    char *rest = cut_at(text, " \t");
    *column = (struct report_column){.name = text, .unit = "", .meaning = rest};
    if (*rest == '[' && strchr(rest, ']')) {
        column->unit = rest + 1;
        column->meaning = cut_at(rest, "]");
    }
    return true;
}

static bool set_takes(struct report *report, const char *list)
{
    char word[WORD_SIZE];

    report->takes_every |= words_have(list, "every");
    report->takes_by |= words_have(list, "by");
    report->takes_growth |= words_have(list, "growth");
    while (words_next(&list, word))
        if (!words_have("every by growth", word))
            return false;
    return true;
}

static bool set_rank(struct report *report, const char *text)
{
    char *end = NULL;

    report->rank = strtol(text, &end, 10);
    return end != text && *end == '\0';
}

static bool set_table(struct report *report, const char *text)
{
    static const char *const names[] = {
        [TABLE_FOLDED] = "folded", [TABLE_OPEN] = "open", [TABLE_NONE] = "none"};

    for (report->table = TABLE_FOLDED; report->table <= TABLE_NONE; report->table++)
        if (strcasecmp(text, names[report->table]) == 0)
            return true;
    return false;
}

static const char **text_field(struct report *report, const char *key)
{
    const struct {
        const char *key;
        const char **text;
    } fields[] = {
        {"title", &report->title},
        {"about", &report->about},
        {"needs", &report->needs},
        {"enable", &report->enable},
        {"uses", &report->uses},
        {"subject", &report->subject},
        {"brief", &report->brief},
        {"none", &report->none},
        {"filters", &report->filters},
        {"question", &report->question},
        {"brief-also", &report->brief_also},
        {"spare", &report->spare},
        {"common-note", &report->common_note},
        {"needs-also", &report->needs_also},
    };

    for (size_t i = 0; i < COUNT_OF(fields); i++)
        if (strcasecmp(key, fields[i].key) == 0)
            return fields[i].text;
    return NULL;
}

/* An unknown key, such as "Author:", is an ordinary comment. */
static bool take_entry(struct report *report, const struct header_entry *entry,
                       const struct notifier *notifier)
{
    const char **text = text_field(report, entry->key);

    if (text && **text)
        return refuse(report, entry, "is given twice", notifier);
    if (text)
        *text = entry->value;
    if (strcasecmp(entry->key, "column") == 0)
        return add_column(report, entry->value) || notify_no_memory(notifier);
    if (strcasecmp(entry->key, "block") == 0)
        return vector_append(&report->blocks, &entry->value) || notify_no_memory(notifier);
    if (strcasecmp(entry->key, "chart") == 0)
        return vector_append(&report->charts, &entry->value) || notify_no_memory(notifier);
    if (strcasecmp(entry->key, "period") == 0)
        report->of_history = strcmp(entry->value, "history") == 0;
    if (strcasecmp(entry->key, "timeline") == 0)
        report->timeline_on_request = strcasecmp(entry->value, "on request") == 0;
    if (strcasecmp(entry->key, "also") == 0)
        report->also_by_structure = strcasecmp(entry->value, "by structure") == 0;
    if (strcasecmp(entry->key, "rank") == 0 && !set_rank(report, entry->value))
        return refuse(report, entry, "must be a whole number", notifier);
    if (strcasecmp(entry->key, "page-table") == 0 && !set_table(report, entry->value))
        return refuse(report, entry, "must be 'open', 'folded' or 'none'", notifier);
    if (strcasecmp(entry->key, "takes") == 0 && !set_takes(report, entry->value))
        return refuse(report, entry, "may hold only every, by and growth", notifier);
    return true;
}

/* A name becomes part of file names, table names and links. */
static bool check_name(const struct report *report, const struct notifier *notifier)
{
    const char *name = report->name;
    size_t length = 0;

    while (isalnum((unsigned char)name[length]) || name[length] == '-' || name[length] == '_')
        length++;
    if (isalnum((unsigned char)name[0]) && name[length] == '\0' && length <= NAME_LIMIT)
        return true;
    notify(notifier, "MQC0602E",
           "%s: a report's name is up to %d letters, digits, hyphens and underscores; rename the "
           "file",
           report->path, NAME_LIMIT);
    return false;
}

static char *keep(char **free_space, const char *text)
{
    char *copy = *free_space;

    *free_space += strlen(text) + 1;
    return memcpy(copy, text, (size_t)(*free_space - copy));
}

static const char *name_in(char *path)
{
    char *slash = strrchr(path, '/');
    char *name = slash ? slash + 1 : path;
    char *dot = strrchr(name, '.');

    if (dot)
        *dot = '\0';
    return name;
}

bool report_parse(struct report *report, const char *path, const char *text,
                  const struct notifier *notifier)
{
    if (strncmp(text, BYTE_ORDER_MARK, strlen(BYTE_ORDER_MARK)) == 0)
        text += strlen(BYTE_ORDER_MARK);
    char *free_space = malloc(2 * (strlen(path) + 1 + strlen(text) + 1));

    *report = (struct report){.rank = DEFAULT_RANK, .storage = free_space};
    if (!free_space)
        return notify_no_memory(notifier);
    report->title = report->about = report->needs = report->enable = "";
    report->uses = report->subject = report->brief = report->none = "";
    report->filters = report->question = report->brief_also = report->spare = "";
    report->common_note = report->needs_also = "";
    report->columns = VECTOR_OF(struct report_column);
    report->blocks = report->charts = VECTOR_OF(const char *);
    report->path = keep(&free_space, path);
    report->name = name_in(keep(&free_space, path));
    report->sql = keep(&free_space, text);

    struct header_reader reader = {.rest = keep(&free_space, text)};
    struct header_entry entry;
    bool sound = check_name(report, notifier);
    while (sound && header_next(&reader, &entry))
        sound = take_entry(report, &entry, notifier);
    if (!*report->title)
        report->title = report->name;
    if (!sound)
        report_free(report);
    return sound;
}

void report_free(struct report *report)
{
    vector_free(&report->columns);
    vector_free(&report->blocks);
    vector_free(&report->charts);
    free(report->storage);
    report->storage = NULL;
}

bool report_is_fed_by(const struct report *report, const char *records)
{
    return words_have(report->needs, records);
}

const struct report_column *report_column(const struct report *report, const char *name)
{
    for (size_t i = 0; i < report->columns.count; i++) {
        const struct report_column *column = vector_at(&report->columns, i);
        if (strcasecmp(column->name, name) == 0)
            return column;
    }
    for (size_t i = 0; i < COUNT_OF(common_columns); i++)
        if (strcasecmp(common_columns[i].name, name) == 0)
            return &common_columns[i];
    return NULL;
}
