/* Tells which form a file of queue definitions has, and reads the one that is CSV. */
#include "smfread/feeds/definition.h"
#include "smfread/feeds/sheet.h"

static bool take_row(void *context, const struct sheet_row *row)
{
    struct definition definition = {.line = row->line, .action = DEFINITION_ROW};
    char digits[24];
    int64_t maxdepth = 0;

    for (size_t column = 0; column < SHEET_COLUMNS; column++)
        if (*row->cells[column] || column == ATTRIBUTE_NAME)
            definition.attributes[column] = row->cells[column];
    if (definition.attributes[ATTRIBUTE_MAXDEPTH]) {
        if (!sheet_count(row, ATTRIBUTE_MAXDEPTH, MAXDEPTH_LIMIT, &maxdepth))
            return false;
        snprintf(digits, sizeof digits, "%lld", (long long)maxdepth);
        definition.attributes[ATTRIBUTE_MAXDEPTH] = digits;
    }
    return definitions_add(context, &definition);
}

static const struct sheet_form form = {
    "definitions are CSV with the columns queue and maxdepth, MQSC commands, or DISPLAY output",
    take_row,
    {
        [ATTRIBUTE_NAME] = {"queue queuename qname qlocal", SHEET_REQUIRED},
        [ATTRIBUTE_QMGR] = {"qmgr qmgrname queuemanager queuemanagername qm qmname qmanager",
                            SHEET_OPTIONAL},
        [ATTRIBUTE_TYPE] = {"type queuetype qtype", SHEET_OPTIONAL},
        [ATTRIBUTE_DISPOSITION] = {"disposition qsgdisp qsgdisposition", SHEET_OPTIONAL},
        [ATTRIBUTE_MAXDEPTH] = {"maxdepth maximumdepth maxqdepth maxqueuedepth maximumqueuedepth",
                                SHEET_REQUIRED},
        [ATTRIBUTE_STRUCTURE] = {"structure cfstruct cfstructure", SHEET_OPTIONAL},
        [ATTRIBUTE_USAGE] = {"usage", SHEET_OPTIONAL},
        [ATTRIBUTE_TARGET] = {"target baseobject", SHEET_OPTIONAL},
        [ATTRIBUTE_STREAM_QUEUE] = {"streamq streamqueue streamqueuename streamingqueue",
                                    SHEET_OPTIONAL},
        [ATTRIBUTE_STORAGE_CLASS] = {"stgclass storageclass", SHEET_OPTIONAL},
    }};

static bool read_any_form(struct definitions *definitions)
{
    const struct site_file *file = definitions->file;

    if (!sheet_has_header(file->text, &form)) {
        if (is_listing(file->text))
            return read_listing(definitions);
        if (is_script(file->text))
            return read_script(definitions);
    }
    return sheet_read(file->input, file->text, &form, definitions);
}

static bool check_yield(const struct definitions *definitions)
{
    const struct site_file *file = definitions->file;
    int64_t without_limit = 0;

    if (!definitions->count) {
        notify(file->input->notifier, "MQC0513E",
               "%s defines no queue; give the output of DISPLAY QUEUE(*) ALL, or the script itself "
               "(commands echoed in a listing are not read, as they may have failed)",
               file->input->name);
        return false;
    }
    if (!sql_integerf(file->memory, &without_limit,
                      "SELECT count(*) FROM given_queue_definition WHERE file = %lld "
                      "AND coalesce(type, 'local') = 'local' AND maxdepth IS NULL",
                      (long long)file->number))
        return false;
    if (without_limit)
        notify(file->input->notifier, "MQC0518I",
               "%s gives no MAXDEPTH for %lld of its local queues; no default is assumed",
               file->input->name, (long long)without_limit);
    return true;
}

bool read_definitions(const struct site_file *file)
{
    struct definitions definitions;
    bool done = definitions_open(&definitions, file) && read_any_form(&definitions) &&
                check_yield(&definitions);

    definitions_close(&definitions);
    return done;
}
