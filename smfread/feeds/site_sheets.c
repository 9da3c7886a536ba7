/* The application map, structure sizes and thresholds, from CSV. */
#include "common/calendar.h"
#include "common/moment.h"
#include "smfread/feeds/sheet.h"
#include "smfread/feeds/site_file.h"

#include <string.h>
#include <strings.h>

enum {
    ROW_COUNT_LIMIT = 100000,
    STRUCTURE_NAME_LIMIT = 12,
    QSG_NAME_LIMIT = 4,
    ALIKE_PREFIX = 4, /* characters that a mistyped id shares with those suggested */
};

struct sheet_load {
    const struct site_file *file;
    int64_t rows;
};

static bool count_row(struct sheet_load *load, const struct sheet_row *row)
{
    return ++load->rows <= ROW_COUNT_LIMIT ||
           text_input_tell(row->input, row->line, "MQC0503E",
                           "the file has more than the limit of %d rows; use * in names",
                           ROW_COUNT_LIMIT);
}

static bool refuse_row(const struct sheet_row *row, const char *cause)
{
    return text_input_tell(row->input, row->line, "MQC0509E", "%s", cause);
}

static bool read_sheet(const struct site_file *file, const struct sheet_form *form)
{
    struct sheet_load load = {file, 0};

    if (!sheet_read(file->input, file->text, form, &load))
        return false;
    if (!load.rows)
        notify(file->input->notifier, "MQC0510E",
               "%s has a header and no rows; add some, or leave the option out", file->input->name);
    return load.rows > 0;
}

enum {
    APPLICATION,
    DEPARTMENT,
    QUEUE,
    JOB,
    TRANSACTION,
    CHANNEL
};

/* A list, or a name too long for its field, would match nothing and leave its work unassigned. */
static bool check_task_names(const struct sheet_row *row)
{
    static const struct {
        const char *what;
        int limit;
        const char *foreign; /* a CICS transaction may have any punctuation */
    } names[] = {[JOB] = {"job", 8, " \n,;?"},
                 [TRANSACTION] = {"transaction", 8, " \n"},
                 [CHANNEL] = {"channel", 20, " \n,;?"}};

    for (size_t column = JOB; column <= CHANNEL; column++) {
        const char *name = row->cells[column];
        int length = 0;
        for (const char *at = name; *at; at++)
            length += *at != '*' && (*at & 0xC0) != 0x80;
        if (length > names[column].limit || strpbrk(name, names[column].foreign))
            return text_input_tell(row->input, row->line, "MQC0509E",
                                   "no %s can be called '%.60s'; give one name of up to %d "
                                   "characters to a row, with * as the only wildcard",
                                   names[column].what, name, names[column].limit);
    }
    return true;
}

static bool take_rule(void *context, const struct sheet_row *row)
{
    struct sheet_load *load = context;
    const char *const *cells = row->cells;

    if (!*cells[APPLICATION])
        return refuse_row(row, "the application is empty; name it in every row");
    if (!*cells[QUEUE] && !*cells[JOB] && !*cells[TRANSACTION] && !*cells[CHANNEL])
        return refuse_row(row, "the rule names no queue, job, transaction or channel; to match "
                               "everything, write * as its queue");
    if (*cells[QUEUE] && !is_mq_pattern(cells[QUEUE]))
        return refuse_row(row, "no queue can have that name; give one name or pattern to a row, "
                               "with * as the only wildcard");
    return check_task_names(row) && count_row(load, row) &&
           sql_runf(load->file->memory,
                    "INSERT INTO given_application_rule VALUES (NULL, %Q, nullif(%Q, ''), "
                    "nullif(%Q, ''), nullif(%Q, ''), nullif(%Q, ''), nullif(%Q, ''))",
                    cells[APPLICATION], cells[DEPARTMENT], cells[QUEUE], cells[JOB],
                    cells[TRANSACTION], cells[CHANNEL]);
}

bool read_application_map(const struct site_file *file)
{
    static const struct sheet_form form = {
        "an application map needs the column application, and one or more of queue, job, "
        "transaction and channel",
        take_rule,
        {
            [APPLICATION] = {"application applicationname app appname", SHEET_REQUIRED},
            [DEPARTMENT] = {"department departmentname dept", SHEET_OPTIONAL},
            [QUEUE] = {"queue queues queuename qname", SHEET_ONE_OF},
            [JOB] = {"job jobs jobname", SHEET_ONE_OF},
            [TRANSACTION] = {"transaction transactions transactionname tran tranid psb",
                             SHEET_ONE_OF},
            [CHANNEL] = {"channel channels channelname", SHEET_ONE_OF},
        }};

    return read_sheet(file, &form);
}

enum {
    STRUCTURE,
    QSG,
    SIZE_KIB,
    SIZE_MIB,
    SIZE_GIB
};

static bool read_size(const struct sheet_row *row, double *mib)
{
    static const double mib_in[] = {[SIZE_KIB] = 1.0 / 1024, [SIZE_MIB] = 1, [SIZE_GIB] = 1024};
    int sizes = 0;

    for (size_t column = SIZE_KIB; column <= SIZE_GIB; column++) {
        if (!*row->cells[column])
            continue;
        if (!sheet_number(row, column, mib))
            return false;
        *mib *= mib_in[column];
        sizes++;
    }
    return (sizes == 1 && *mib > 0 && *mib < 1e9) ||
           refuse_row(row, "a structure needs one size, above 0");
}

static bool take_size(void *context, const struct sheet_row *row)
{
    struct sheet_load *load = context;
    const struct database *memory = load->file->memory;
    const char *structure = row->cells[STRUCTURE];
    const char *qsg = *row->cells[QSG] ? row->cells[QSG] : "*";
    double mib = 0;

    if (!is_mq_name(structure) || strlen(structure) > STRUCTURE_NAME_LIMIT ||
        strlen(qsg) > QSG_NAME_LIMIT)
        return refuse_row(row, "name the structure in full as CFSTRUCT does, in up to 12 letters "
                               "and digits; its group, of up to 4, goes in the column qsg");
    if (!read_size(row, &mib) || !count_row(load, row) ||
        !sql_runf(memory,
                  "INSERT INTO given_structure_size VALUES (upper(%Q), upper(%Q), %!.17g, %lld) "
                  "ON CONFLICT DO UPDATE SET size_mib = excluded.size_mib, file = excluded.file "
                  "WHERE file <> excluded.file OR size_mib = excluded.size_mib",
                  qsg, structure, mib, (long long)load->file->number))
        return false;
    return sqlite3_changes(memory->sqlite) > 0 ||
           refuse_row(row, "an earlier row gives this structure another size; remove one");
}

bool read_structure_sizes(const struct site_file *file)
{
    static const struct sheet_form form = {
        "structure sizes need the columns structure and size_mib (or size_kib, or size_gib)",
        take_size,
        {
            [STRUCTURE] = {"structure structurename cfstruct cfstructure", SHEET_REQUIRED},
            [QSG] = {"qsg qsgname group sharinggroup queuesharinggroup", SHEET_OPTIONAL},
            [SIZE_KIB] = {"sizekib sizekb kib kb", SHEET_ONE_OF},
            [SIZE_MIB] = {"sizemib sizemb mib mb", SHEET_ONE_OF},
            [SIZE_GIB] = {"sizegib sizegb gib gb", SHEET_ONE_OF},
        }};

    return read_sheet(file, &form);
}

enum {
    THRESHOLD_ID,
    THRESHOLD_VALUE,
    THRESHOLD_QMGR,
    THRESHOLD_SUBJECT,
    THRESHOLD_UNTIL,
    THRESHOLD_REASON
};

static bool check_id(const struct sheet_row *row, const char *known)
{
    const char *id = row->cells[THRESHOLD_ID];
    char alike[MESSAGE_LIMIT / 2] = "";

    for (size_t length; (length = strcspn(known, " ")) > 0; known += length + 1) {
        size_t used = strlen(alike);
        if (length == strlen(id) && strncasecmp(known, id, length) == 0)
            return true;
        if (strncasecmp(known, id, ALIKE_PREFIX) == 0)
            snprintf(alike + used, sizeof alike - used, "%s%.*s", used ? ", " : "ids like it are ",
                     (int)length, known);
    }
    return text_input_tell(row->input, row->line, "MQC0509E", "no finding has the id '%.60s'; %s",
                           id, *alike ? alike : "findings.md in the manual lists them");
}

static bool is_acceptance(const struct sheet_row *row)
{
    const char *value = row->cells[THRESHOLD_VALUE];

    return strcasecmp(value, "accept") == 0 || strcasecmp(value, "accepted") == 0 ||
           (!*value && *row->cells[THRESHOLD_UNTIL]);
}

static bool take_acceptance(struct sheet_load *load, const struct sheet_row *row, const char *qmgr,
                            const char *subject)
{
    const char *const *cells = row->cells;
    struct period_bound until;
    char day[TIME_TEXT_SIZE];

    if (!*cells[THRESHOLD_UNTIL] || !*cells[THRESHOLD_REASON])
        return refuse_row(row, "to accept a finding, give its last day in the column until and "
                               "say why in the column reason");
    /* A day such as "today" would never end. */
    const char *why_not = parse_moment(cells[THRESHOLD_UNTIL], -DAY_US, &until);
    if (why_not || until.time_us < 0)
        return text_input_tell(
            row->input, row->line, "MQC0509E", "until is '%.60s', but %s", cells[THRESHOLD_UNTIL],
            why_not && !strstr(why_not, "today") ? why_not
                                                 : "it must be a date such as 2024-03-01");
    return count_row(load, row) &&
           sql_runf(load->file->memory,
                    "REPLACE INTO given_acceptance VALUES (lower(%Q), %Q, %Q, '%.10s', %Q)",
                    cells[THRESHOLD_ID], qmgr, subject, time_text(until.time_us, day),
                    cells[THRESHOLD_REASON]);
}

static bool take_threshold(void *context, const struct sheet_row *row)
{
    struct sheet_load *load = context;
    const char *const *cells = row->cells;
    const char *qmgr = *cells[THRESHOLD_QMGR] ? cells[THRESHOLD_QMGR] : "*";
    const char *subject = *cells[THRESHOLD_SUBJECT] ? cells[THRESHOLD_SUBJECT] : "*";
    bool is_off = strcasecmp(cells[THRESHOLD_VALUE], "off") == 0;
    double value = 0;

    if (!*cells[THRESHOLD_ID])
        return refuse_row(row, "the id is empty; name the threshold");
    if (!is_mq_pattern(qmgr))
        return refuse_row(row, "no queue manager can have that name; give one name or pattern to a "
                               "row, with * as the only wildcard");
    if (load->file->threshold_ids && !check_id(row, load->file->threshold_ids))
        return false;
    if (is_acceptance(row))
        return take_acceptance(load, row, qmgr, subject);
    if (*cells[THRESHOLD_UNTIL])
        text_input_tell(row->input, row->line, "MQC0506I",
                        "the column until is ignored in this row; it applies only to a row that "
                        "accepts a finding");
    return (is_off || sheet_number(row, THRESHOLD_VALUE, &value)) && count_row(load, row) &&
           sql_runf(
               load->file->memory,
               "REPLACE INTO given_threshold VALUES (lower(%Q), %Q, %Q, iif(%d, NULL, %!.17g))",
               cells[THRESHOLD_ID], qmgr, subject, is_off, value);
}

bool read_thresholds(const struct site_file *file)
{
    static const struct sheet_form form = {
        "thresholds need the columns id and value",
        take_threshold,
        {
            [THRESHOLD_ID] = {"id finding findingid thresholdid", SHEET_REQUIRED},
            [THRESHOLD_VALUE] = {"value threshold", SHEET_ONE_OF},
            [THRESHOLD_QMGR] = {"qmgr qmgrname queuemanager qsg", SHEET_OPTIONAL},
            [THRESHOLD_SUBJECT] = {"subject queue queuename", SHEET_OPTIONAL},
            [THRESHOLD_UNTIL] = {"until acceptuntil accepteduntil enddate", SHEET_ONE_OF},
            [THRESHOLD_REASON] = {"reason acceptreason acceptedreason", SHEET_OPTIONAL},
        }};

    return read_sheet(file, &form);
}
