#include "reports/catalogue/findings.h"

#include "common/embedded.h"
#include "reports/catalogue/header.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define LETTERS_AND_DIGITS "abcdefghijklmnopqrstuvwxyz0123456789"

struct family_reader {
    struct finding_list *list;
    const struct notifier *notifier;
    const char *path;
    const char *table; /* that the findings from here on test; NULL before the first is named */
    enum measured_rows rows;
    bool is_daily;
    struct finding current; /* has no id before the first */
};

static bool refuse(const struct family_reader *reader, int line, const char *name,
                   const char *cause)
{
    notify(reader->notifier, "MQC0660S", "%s, line %d: '%s' %s", reader->path, line, name, cause);
    return false;
}

/* Gives the text up to `stop`, or all of it, and moves `*rest` past that and any blanks. */
static char *take_until(char **rest, char stop)
{
    char *part = *rest;
    char *end = strchr(part, stop);

    *rest = end ? end + 1 + strspn(end + 1, " ") : part + strlen(part);
    if (end)
        *end = '\0';
    return part;
}

/* Moves `*rest` past these words and a blank, if it starts with them. */
static bool take_words(char **rest, const char *words)
{
    size_t length = strlen(words);

    if (strncmp(*rest, words, length) != 0 || (*rest)[length] != ' ')
        return false;
    *rest += length + 1;
    return true;
}

static bool is_made_of(const char *text, const char *characters)
{
    size_t length = strspn(text, characters);

    return length > 0 && length < WORD_SIZE && text[length] == '\0';
}

static bool is_number(const char *text)
{
    char *end = NULL;

    (void)strtod(text, &end);
    return is_made_of(text, "-.0123456789") && *end == '\0';
}

/* Reads "warning; total pool_sync_writes above 0 times". Gives what is wrong with it, or NULL. */
static const char *read_condition(struct finding *finding, char *rest)
{
    static const char *const tests[] = {"at most", "at least", "above"};

    finding->severity = take_until(&rest, ';');
    finding->is_count = take_words(&rest, "total");
    finding->measure = take_until(&rest, ' ');
    for (size_t i = 0; !finding->test && i < COUNT_OF(tests); i++)
        if (take_words(&rest, tests[i]))
            finding->test = tests[i];
    finding->threshold = take_until(&rest, ' ');
    finding->unit = rest;

    if (!finding->table)
        return "needs an 'intervals' or 'subjects' line before it";
    if (!is_made_of(finding->severity, LETTERS_AND_DIGITS) ||
        !words_have("critical warning info", finding->severity))
        return "needs a severity: critical, warning or info";
    if (!is_made_of(finding->measure, LETTERS_AND_DIGITS "_") || !finding->test)
        return "needs a column, and then 'at most', 'at least' or 'above'";
    if (!is_number(finding->threshold) && strcmp(finding->threshold, OUTAGE_THRESHOLD) != 0)
        return "needs a number, or " OUTAGE_THRESHOLD ", as its threshold";
    /* Intervals that count 0 are not gathered, so a total of 0 would never be seen. */
    if (finding->is_count && (finding->rows != ROWS_OF_INTERVALS || finding->test == tests[0]))
        return "can have 'total' only over intervals, and not with 'at most'";
    return NULL;
}

/* A measure's name alone joins its values to its findings, so it must mean one thing. */
static const char *clash_with_earlier(const struct finding_list *list, const struct finding *own)
{
    for (size_t i = 0; i < list->findings.count; i++) {
        const struct finding *other = finding_at(list, i);
        if (strcmp(other->id, own->id) == 0)
            return "is the id of another finding too";
        if (other->measure && own->measure && strcmp(other->measure, own->measure) == 0 &&
            (other->table != own->table || other->is_count != own->is_count))
            return "shares its column's name with a finding of another table, or only one has "
                   "'total'";
    }
    return NULL;
}

static const char *missing_part(const struct finding *finding)
{
    if (!*finding->unit)
        return "needs a unit";
    if (!finding->measure_words)
        return "needs a 'measure' line";
    if (finding->rows != ROWS_NONE && !(finding->headline && finding->advice && finding->source))
        return "needs a 'headline', an 'advice' and a 'source' line";
    return NULL;
}

static bool end_finding(struct family_reader *reader)
{
    struct finding finding = reader->current;

    reader->current = (struct finding){0};
    if (!finding.id)
        return true;
    const char *fault = missing_part(&finding);
    if (!fault)
        fault = clash_with_earlier(reader->list, &finding);
    if (fault)
        return refuse(reader, finding.line, finding.id, fault);
    return vector_append(&reader->list->findings, &finding) || notify_no_memory(reader->notifier);
}

static bool start_finding(struct family_reader *reader, const struct header_entry *entry)
{
    struct finding *finding = &reader->current;
    char *rest = entry->value;

    *finding = (struct finding){.path = reader->path, .line = entry->line};
    finding->id = take_until(&rest, ';');
    if (!is_made_of(finding->id, LETTERS_AND_DIGITS "-"))
        return refuse(reader, entry->line, finding->id,
                      "is no id: use small letters, digits and hyphens, and then ';'");
    if (strcmp(entry->key, "limit") == 0) {
        finding->unit = rest;
        return true;
    }
    finding->table = reader->table;
    finding->rows = reader->rows;
    finding->is_daily = reader->is_daily || reader->rows == ROWS_OF_INTERVALS;
    const char *fault = read_condition(finding, rest);
    return !fault || refuse(reader, entry->line, finding->id, fault);
}

static bool start_table(struct family_reader *reader, const struct header_entry *entry,
                        enum measured_rows rows)
{
    reader->table = entry->value;
    reader->rows = rows;
    return is_made_of(entry->value, LETTERS_AND_DIGITS "_") ||
           refuse(reader, entry->line, entry->key, "needs the name of one table or view");
}

static const char **text_field(struct finding *finding, const char *key)
{
    const struct {
        const char *key;
        const char **text;
    } fields[] = {
        {"headline", &finding->headline}, {"advice", &finding->advice},
        {"evidence", &finding->evidence}, {"measure", &finding->measure_words},
        {"source", &finding->source},
    };

    for (size_t i = 0; i < COUNT_OF(fields); i++)
        if (strcmp(key, fields[i].key) == 0)
            return fields[i].text;
    return NULL;
}

/* Unlike a report's header, this one refuses an unknown key: it could be a finding, mistyped. */
static bool take_entry(struct family_reader *reader, const struct header_entry *entry)
{
    const char **text = text_field(&reader->current, entry->key);

    if (text && reader->current.id && !*text && *entry->value) {
        *text = entry->value;
        return true;
    }
    if (text)
        return refuse(reader, entry->line, entry->key, "must come once after each finding");
    if (!end_finding(reader))
        return false;
    if (strcmp(entry->key, "finding") == 0 || strcmp(entry->key, "limit") == 0)
        return start_finding(reader, entry);
    if (strcmp(entry->key, "intervals") == 0)
        return start_table(reader, entry, ROWS_OF_INTERVALS);
    if (strcmp(entry->key, "subjects") == 0)
        return start_table(reader, entry, ROWS_OF_SUBJECTS);
    if (strcmp(entry->key, "incidents") == 0)
        return start_table(reader, entry, ROWS_OF_INCIDENTS);
    if (strcmp(entry->key, "remember") == 0) {
        reader->is_daily = strcmp(entry->value, "daily") == 0;
        return reader->is_daily || refuse(reader, entry->line, entry->key, "can only be daily");
    }
    return words_have("about uses takes", entry->key) ||
           refuse(reader, entry->line, entry->key, "is no key of a family's header");
}

struct finding_list finding_list_empty(void)
{
    return (struct finding_list){VECTOR_OF(struct finding), VECTOR_OF(char *)};
}

bool finding_list_add_family(struct finding_list *list, const char *path, const char *text,
                             const struct notifier *notifier)
{
    struct family_reader reader = {.list = list, .notifier = notifier, .path = path};
    size_t before = list->findings.count;
    char *copy = strdup(text);

    if (!copy || !vector_append(&list->texts, &copy)) {
        free(copy);
        return notify_no_memory(notifier);
    }
    struct header_reader header = {.rest = copy};
    for (struct header_entry entry; header_next(&header, &entry);)
        if (!take_entry(&reader, &entry))
            return false;
    return end_finding(&reader) &&
           (list->findings.count > before || refuse(&reader, header.line, "finding", "is missing"));
}

bool finding_list_read(struct finding_list *list, const struct notifier *notifier)
{
    *list = finding_list_empty();
    for (const struct embedded_file *file = NULL; (file = embedded_next(FAMILY_FOLDER, file));)
        if (!finding_list_add_family(list, file->path, file->text, notifier))
            return false;
    return true;
}

const char *finding_family(const struct finding *finding, char name[WORD_SIZE])
{
    const char *slash = strrchr(finding->path, '/');
    const char *file = slash ? slash + 1 : finding->path;

    snprintf(name, WORD_SIZE, "%.*s", (int)strcspn(file, "."), file);
    return name;
}

void finding_list_keep(struct finding_list *list, const char *families)
{
    struct finding *findings = list->findings.items;
    char family[WORD_SIZE];
    size_t kept = 0;

    for (size_t i = 0; i < list->findings.count; i++)
        if (words_have(families, finding_family(&findings[i], family)))
            findings[kept++] = findings[i];
    list->findings.count = kept;
}

void finding_list_free(struct finding_list *list)
{
    for (size_t i = 0; i < list->texts.count; i++)
        free(*(char **)vector_at(&list->texts, i));
    vector_free(&list->texts);
    vector_free(&list->findings);
}
