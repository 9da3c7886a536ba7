/* Tells which form a file of settings has, and reads the one that is CSV. */
#include "smfread/feeds/listing.h"
#include "smfread/feeds/setting.h"
#include "smfread/feeds/sheet.h"

#include <ctype.h>
#include <string.h>

enum {
    SETTING,
    VALUE,
    QMGR,
    OBJECT,
    VALUE_SIZE = 64,
};

/* Writes the cell's number in plain digits, with any unit that followed it. */
static bool copy_number(const struct sheet_row *row, const struct setting_rule *rule,
                        char value[VALUE_SIZE])
{
    struct sheet_row bare = *row;
    const char *cell = row->cells[VALUE];
    size_t length = strlen(cell);
    char digits[VALUE_SIZE];
    double number = 0;
    int64_t count = 0;

    while (length > 0 && isalpha((unsigned char)cell[length - 1]))
        length--;
    const char *unit = rule->unit && length > 0 && length < VALUE_SIZE ? cell + length : "";
    if (*unit) {
        snprintf(digits, sizeof digits, "%.*s", (int)length, cell);
        bare.cells[VALUE] = text_trim(digits);
    }
    bool is_count = !rule->has_fraction && !*unit;
    if (is_count ? !sheet_count(&bare, VALUE, INT32_MAX, &count)
                 : !sheet_number(&bare, VALUE, &number))
        return false;
    snprintf(value, VALUE_SIZE, "%.15g%.8s", is_count ? (double)count : number, unit);
    return true;
}

static bool take_row(void *context, const struct sheet_row *row)
{
    struct settings *settings = context;
    const char *const *cells = row->cells;
    char number[VALUE_SIZE];
    struct setting setting = {row->line, *cells[QMGR] ? cells[QMGR] : settings->file->qmgr,
                              setting_named(cells[SETTING]), cells[OBJECT], cells[VALUE]};

    if (!setting.rule)
        return settings_fault(settings, row->line,
                              "no setting is called '%.60s'; settings.md in the manual lists them",
                              cells[SETTING]);
    if (!is_mq_pattern(setting.qmgr))
        return settings_fault(settings, row->line,
                              "no queue manager can be called '%.60s'; give one name or pattern "
                              "to a row, with * as the only wildcard",
                              setting.qmgr);
    if (setting.rule->words)
        return settings_add(settings, &setting);
    setting.value = number;
    return copy_number(row, setting.rule, number) && settings_add(settings, &setting);
}

static const struct sheet_form form = {
    "settings are CSV with the columns setting and value, a job log, or DISPLAY output",
    take_row,
    {
        [SETTING] = {"setting settingname name parameter", SHEET_REQUIRED},
        [VALUE] = {"value", SHEET_REQUIRED},
        [QMGR] = {"qmgr qmgrname queuemanager queuemanagername qm qmname qsg", SHEET_OPTIONAL},
        [OBJECT] = {"object objectname", SHEET_OPTIONAL},
    }};

static bool is_from_zos(const char *message)
{
    return message_is(message, "CSQ");
}

static bool check_yield(const struct settings *settings)
{
    const struct text_input *input = settings->file->input;

    if (!settings->count)
        notify(input->notifier, "MQC0542E",
               "%s gives no setting; give a job log from its start, the replies to DISPLAY LOG, "
               "SYSTEM, USAGE, CFSTATUS(*) or STGCLASS(*) ALL, or CSV",
               input->name);
    return settings->count > 0;
}

bool read_settings(const struct site_file *file)
{
    struct settings settings;
    bool is_sheet = sheet_has_header(file->text, &form) || !listing_has(file->text, is_from_zos);
    bool done = settings_open(&settings, file, is_sheet) &&
                (is_sheet ? sheet_read(file->input, file->text, &form, &settings)
                          : read_settings_listing(&settings)) &&
                check_yield(&settings);

    settings_close(&settings);
    return done;
}
