#include "smfread/feeds/setting.h"

#include <ctype.h>
#include <math.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum {
    SETTING_LIMIT = 1000000,
    NAMED_FAULTS = 10,
    MOST = 999999999,
};

static const struct setting_rule rules[] = {
    {"OUTBUFF", OF_QMGR, .least = 40, .most = 4000, .unit = 'K'},
    {"LOGLOAD", OF_QMGR, .least = 200, .most = 16000000},
    {"MAXRTU", OF_QMGR, .least = 1, .most = 99},
    {"MAXARCH", OF_QMGR, .least = 10, .most = 1000},
    {"OFFLOAD", OF_QMGR, .words = "YES, NO"},
    {"TWOACTV", OF_QMGR, .words = "YES, NO"},
    {"TWOARCH", OF_QMGR, .words = "YES, NO"},
    {"LOGS", OF_QMGR, .least = 2, .most = 310},
    {"LOGSIZE", OF_QMGR, .least = 1, .most = 4096, .unit = 'M', .has_fraction = true},
    {"MEMLIMIT", OF_QMGR, .least = 256, .most = MOST, .unit = 'M'},
    {"CHIADAPS", OF_QMGR, .most = 9999},
    {"CHIDISPS", OF_QMGR, .least = 1, .most = 9999},
    {"MAXCHL", OF_QMGR, .least = 1, .most = 9999},
    {"ACTCHL", OF_QMGR, .least = 1, .most = 9999},
    {"CHINREGION", OF_QMGR, .least = 16, .most = 2048, .unit = 'M', .has_fraction = true},
    {"MEMBERS", OF_QMGR, .least = 1, .most = 32},
    {"MSU", OF_QMGR, .least = 1, .most = 1000, .has_fraction = true},
    {"BUFFERS", OF_POOL, .most = MOST},
    {"LOCATION", OF_POOL, .words = "ABOVE, BELOW"},
    {"PAGECLAS", OF_POOL, .words = "4KB, FIXED4KB"},
    {"PAGES", OF_PAGE_SET, .most = 16777216},
    {"UNUSED", OF_PAGE_SET, .most = 16777216},
    {"BUFFPOOL", OF_PAGE_SET, .most = 99},
    {"EXPAND", OF_PAGE_SET, .words = "USER, SYSTEM, NONE"},
    {"SIZEMAX", OF_STRUCTURE, .least = 1, .most = 1 << 30, .unit = 'K'},
    {"ENTSMAX", OF_STRUCTURE, .least = 1, .most = INT32_MAX},
    {"PSID", OF_STORAGE_CLASS, .most = 99},
};

static const struct {
    const char *name;
    size_t longest; /* of an object's name */
    bool numbered;
} kinds[] = {
    [OF_QMGR] = {"qmgr", 0, false},
    [OF_POOL] = {"pool", 2, true},
    [OF_PAGE_SET] = {"page set", 2, true},
    [OF_STRUCTURE] = {"structure", 12, false},
    [OF_STORAGE_CLASS] = {"storage class", 8, false},
};

/* ?9 is 1 for a sheet. Of the logs that one listing names, the smallest stands for all. */
static const char put_sql[] =
    "INSERT INTO given_setting VALUES (upper(?1), ?2, "
    "iif(?2 IN ('pool', 'page set'), CAST(?3 AS INTEGER), upper(?3)), ?4, ?5, upper(?6), ?7, ?8) "
    "ON CONFLICT DO UPDATE SET word = excluded.word, source = ?7, file = ?8, "
    "number = iif(name = 'LOGSIZE' AND file = ?8, min(number, ?5), ?5) "
    "WHERE NOT ?9 OR file <> ?8 OR (number, word) IS (?5, excluded.word)";

const struct setting_rule *setting_named(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(rules); i++)
        if (strcasecmp(rules[i].name, name) == 0)
            return &rules[i];
    return NULL;
}

bool settings_open(struct settings *settings, const struct site_file *file, bool is_sheet)
{
    *settings = (struct settings){file, is_sheet, sql_prepare(file->memory, put_sql), 0, 0};
    return settings->put != NULL;
}

void settings_close(struct settings *settings)
{
    const struct text_input *input = settings->file->input;

    if (settings->faults > NAMED_FAULTS)
        notify(input->notifier, "MQC0541W", "%s: %lld more lines could not be read", input->name,
               (long long)settings->faults - NAMED_FAULTS);
    sqlite3_finalize(settings->put);
}

bool settings_fault(struct settings *settings, int64_t line, const char *format, ...)
{
    const struct text_input *input = settings->file->input;
    char cause[MESSAGE_LIMIT];
    va_list values;

    va_start(values, format);
    sqlite3_vsnprintf(sizeof cause, cause, format, values);
    va_end(values);
    if (settings->is_sheet)
        return text_input_tell(input, line, "MQC0509E", "%s", cause);
    if (++settings->faults <= NAMED_FAULTS)
        text_input_tell(input, line, "MQC0540W", "%s; save the output again, or give it as CSV",
                        cause);
    return true;
}

static bool is_one_of(const char *words, const char *word)
{
    for (size_t length; (length = strcspn(words, ",")) > 0;) {
        if (length == strlen(word) && strncasecmp(words, word, length) == 0)
            return true;
        words += length + strspn(words + length, ", ");
    }
    return false;
}

/* How many of `unit` are in a suffix such as G, GB or GiB; NAN if it is none. */
static double scale_of(const char *suffix, char unit)
{
    static const char units[] = "KMGT";
    const char *found = strchr(units, toupper((unsigned char)*suffix));

    if (!*suffix)
        return 1;
    if (!unit || !found || (suffix[1] && !is_one_of("B, iB", suffix + 1)))
        return NAN;
    return pow(1024, (double)(found - strchr(units, unit)));
}

static bool read_number(const struct setting_rule *rule, const char *text, double *number)
{
    char *end = NULL;

    *number = strtod(text, &end);
    if (end == text || end != text + strspn(text, "0123456789."))
        return false;
    *number *= scale_of(end, rule->unit);
    return *number >= rule->least && *number <= rule->most &&
           (rule->has_fraction || *number == floor(*number));
}

static bool is_object(enum setting_kind kind, const char *object)
{
    size_t length = strlen(object);

    if (length > kinds[kind].longest || (!length && kind != OF_QMGR))
        return false;
    for (; *object; object++)
        if (!isdigit((unsigned char)*object) &&
            (kinds[kind].numbered || (!isalpha((unsigned char)*object) && *object != '_')))
            return false;
    return true;
}

static bool refuse_object(struct settings *settings, const struct setting *setting)
{
    const struct setting_rule *rule = setting->rule;

    if (rule->kind == OF_QMGR)
        return settings_fault(settings, setting->line,
                              "%s is the queue manager's: it has no object", rule->name);
    return settings_fault(settings, setting->line,
                          "%s needs a %s's %s, of up to %d characters, as its object, not '%.60s'",
                          rule->name, kinds[rule->kind].name,
                          kinds[rule->kind].numbered ? "number" : "name",
                          (int)kinds[rule->kind].longest, setting->object);
}

static bool put(struct settings *settings, const struct setting *setting, double number)
{
    const struct site_file *file = settings->file;
    const struct setting_rule *rule = setting->rule;
    sqlite3_stmt *statement = settings->put;
    const char *texts[] = {setting->qmgr,
                           kinds[rule->kind].name,
                           setting->object,
                           rule->name,
                           NULL,
                           rule->words ? setting->value : NULL,
                           file->input->name};

    for (int i = 0; i < (int)COUNT_OF(texts); i++)
        sqlite3_bind_text(statement, i + 1, texts[i], -1, SQLITE_STATIC);
    if (!rule->words)
        sqlite3_bind_double(statement, 5, number);
    sqlite3_bind_int64(statement, 8, file->number);
    sqlite3_bind_int(statement, 9, settings->is_sheet);
    return sql_finish(file->memory, statement) &&
           (sqlite3_changes(file->memory->sqlite) > 0 ||
            settings_fault(settings, setting->line,
                           "an earlier row gives %s another value; remove one, or tell them apart "
                           "in a qmgr column",
                           rule->name));
}

bool settings_add(struct settings *settings, const struct setting *setting)
{
    const struct setting_rule *rule = setting->rule;
    double number = 0;

    if (!is_object(rule->kind, setting->object))
        return refuse_object(settings, setting);
    if (rule->words && !is_one_of(rule->words, setting->value))
        return settings_fault(settings, setting->line, "%s is '%.60s', not one of %s", rule->name,
                              setting->value, rule->words);
    if (!rule->words && !read_number(rule, setting->value, &number))
        return settings_fault(
            settings, setting->line, "%s is '%.60s', not a %snumber from %d to %d%s", rule->name,
            setting->value, rule->has_fraction ? "" : "whole ", rule->least, rule->most,
            !rule->unit         ? ""
            : rule->unit == 'K' ? " KiB"
                                : " MiB");
    if (++settings->count > SETTING_LIMIT)
        return text_input_tell(settings->file->input, setting->line, "MQC0503E",
                               "the file passes the limit of %d settings; split it", SETTING_LIMIT);
    return put(settings, setting, number);
}
