/* Every stored field of the real dumps against what IBM's mqsmfcsv printed for it. */
#include "common/calendar.h"
#include "smfread/record/layout.h"
#include "tests/support/grid.h"
#include "tests/support/query.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

enum {
    TSV_SECTION = 0,
    TSV_FIELD = 1,
    TSV_PEER_COLUMN = 6,
    CF_REQUESTS_PRINTED = 14, /* of each 20 */
    CF_REQUESTS = 20,
    READ_LIST = 9, /* the request that it also leaves out of WTAS */
};

/* The words that mqsmfcsv prints in place of the codes in these dumps. */
static const char *const words =
    " qtype=1:Local qtype=3:Alias indxtype=0:None indxtype=2:CorrelId qsgdisp=0:QMgr"
    " wtidatyp=2:Batch wtidatyp=4:IMS MPP/BMP wtidatyp=6:CHIN wtidatyp=7:RRS wtidatyp=5:Cmd Svr"
    " qwhcatyp=2:TSO qwhcatyp=4:IMS MPP/BMP qwhcatyp=6:CHIN"
    " qcstchdp=4:Private qcstchty=7:SvrConn qcstchst=0:Inactive qcstchst=3:Running"
    " qcststcl=65:High ";

/* The fields that mqsmfcsv does not print, or only as the words of `derived`. */
static const char *const not_printed = " qistraio qistrabp wtastpn wtasflag wtasmthr wtaswtas wqver"
                                       " flags qpstflag qis1flag qesdflag qsphflags ";

#define HEADER_TIME "(local_us + coalesce(residue_us, 0))"
#define LOCAL_START "(qwhstime + utc_offset * 1000000)"
#define DATE_OF(us) "strftime('%Y/%m/%d', " us " / 1000000, 'unixepoch')"
#define TIME_OF(us) "time(" us " / 1000000, 'unixepoch') || printf(',%06d', " us " % 1000000)"
#define YES_IF(bits) "iif(" bits ", 'Yes', 'No')"

/* Its columns that come from headers or flags: heading, SQL, any section. NULL is passed over. */
static const char *const derived[][3] = {
    {"Date", DATE_OF(HEADER_TIME)},
    {"Time", TIME_OF(HEADER_TIME)},
    {"LPAR", "system"},
    {"QMgr", "qmgr"},
    {"QSG", "iif(release = '8.0.0', NULL, coalesce(qsg, ''))"},
    {"MQ_Version", "iif(release = '10.0.0', '100000', replace(release, '.', ''))"},
    /* It gives 115.5, 115.6 and 115.7 the interval of the record before. */
    {"Interval_Start (DATE)", DATE_OF(LOCAL_START)},
    {"Interval_Start (TIME)", TIME_OF(LOCAL_START)},
    {"Interval_Duration", "CAST(interval_us / 1e6 AS INTEGER)"},
    {"LOC", "iif(qpstflag & 0x80000000, 'Above', 'Below')"},
    {"FIX", "iif(qpstflag & 0x40000000, 'Fixed', 'Paged')"},
    {"Expand", YES_IF("qis1flag & 0x80000000")},
    {"Encrypted", YES_IF("qis1flag & 0x40000000"), "qis1"},
    {"Encrypted", "iif(qesdflag IS NULL, NULL, " YES_IF("qesdflag & 0x80000000") ")", "qesd"},
    {"Attr_Fixed", YES_IF("qsphflags & 0x80")},
    {"Attr_Glob", YES_IF("qsphflags & 0x40")},
    {"Attr_DSP", YES_IF("qsphflags & 0x20")},
    {"Attr_IVSA", YES_IF("qsphflags & 0x10")},
    {"Attr_64BIT", YES_IF("qsphflags & 0x08")},
};

struct comparison {
    sqlite3 *database;
    const struct layout *layout;
    const struct field_group *group;
    const struct field *field;
    struct grid peer;
    size_t values; /* compared so far */
};

/* mqsmfcsv pads text with blanks, and prints a dot for a NUL or any unusual character. */
static bool text_agrees(const char *ours, const char *theirs)
{
    for (; *ours; theirs++) {
        if (*theirs != *ours && (*theirs != '.' || isalnum((unsigned char)*ours)))
            return false;
        while ((*++ours & 0xC0) == 0x80)
            continue;
    }
    return theirs[strspn(theirs, ". ")] == '\0';
}

static bool number_agrees(const struct field *field, const char *ours, const char *theirs)
{
    if (isalpha((unsigned char)*theirs))
        return strstr(words, text_of(" %s=%s:%s ", field->name, ours, theirs)) != NULL;
    if (strchr(ours, 'e')) /* It clears the top bit of 64. */
        return fabs(strtod(ours, NULL) - strtod(theirs, NULL) - 0x1p63) < 1e5;
    if (*ours)
        return strcmp(ours, theirs) == 0;
    /* It prints -1 for what is absent, and for "no value" -1, 0 or the mark itself. */
    long long number = strtoll(theirs, NULL, 10);
    return number == -1 ||
           (field->has_no_value && (number == 0 || (uint64_t)number == field->no_value));
}

static bool agrees(const struct field *field, const char *ours, const char *theirs,
                   const char *next)
{
    switch (field->kind) {
    case FIELD_TEXT:
        return text_agrees(ours, theirs);
    case FIELD_BYTES:
        return *ours ? strcmp(ours, theirs) == 0 : theirs[strspn(theirs, "0")] == '\0';
    case FIELD_CLOCK:
        return strcmp(ours, *theirs ? text_of("%s %s", theirs, next) : "") == 0;
    case FIELD_ELAPSED:
        if (!*ours)
            return *theirs == '-';
        return strtoll(ours, NULL, 10) ==
               strtoll(theirs, NULL, 10) * SECOND_US + strtoll(next, NULL, 10);
    default:
        return number_agrees(field, ours, theirs);
    }
}

/* As mqsmfcsv writes it: durations lose their fraction. */
static const char *value_sql(const struct field *field)
{
    const char *name = field->name;

    if (field->kind == FIELD_CLOCK)
        return text_of("strftime('%%Y/%%m/%%d %%H:%%M:%%S,', %s / 1000000, 'unixepoch')"
                       " || printf('%%06d', %s %% 1000000)",
                       name, name);
    if (field->kind == FIELD_ELAPSED)
        return text_of("CAST(%s AS INTEGER)", name);
    return field->kind == FIELD_BYTES ? text_of("hex(%s)", name) : name;
}

/* One value for each of mqsmfcsv's rows. It prints zeros for an entry that we leave out. */
static const char *values_sql(const struct comparison *c, size_t entry)
{
    const struct field_group *group = c->group;
    const struct dimension *last = &group->dimensions[group->dimension_count > 1];
    const char *keys = c->layout->repeats ? "record_id, position" : "record_id";
    const char *value = value_sql(c->field);

    if (strcmp(group->table, "qest_structure") == 0)
        return text_of("SELECT %s FROM qest_structure ORDER BY record_id, slot", value);
    if (group->dimension_count == 0)
        return text_of("SELECT %s FROM %s%s ORDER BY %s", value, group->table,
                       strcmp(group->table, "qwhc") == 0 ? " JOIN qmac USING (record_id)" : "",
                       keys);
    const char *index =
        group->dimension_count == 1
            ? last->name
            : text_of("%s * %d + %s", group->dimensions[0].name, last->count, last->name);
    bool is_number = c->field->kind != FIELD_TEXT && c->field->kind != FIELD_CLOCK;
    return text_of("SELECT iif(%s IS NULL, %s, %s) FROM %s"
                   " LEFT JOIN (SELECT * FROM %s WHERE %s = %zu) USING (%s) ORDER BY %s",
                   last->name, is_number ? "0" : "NULL", value, c->layout->name, group->table,
                   index, entry, keys, keys);
}

static void compare_column(struct comparison *c, size_t column, size_t entry)
{
    sqlite3_stmt *rows = NULL;
    size_t row = 1;

    cr_assert_eq(sqlite3_prepare_v2(c->database, values_sql(c, entry), -1, &rows, NULL), SQLITE_OK,
                 "%s", sqlite3_errmsg(c->database));
    for (; sqlite3_step(rows) == SQLITE_ROW && row < c->peer.rows; row++, c->values++) {
        const char *ours = (const char *)sqlite3_column_text(rows, 0);
        const char *theirs = grid_cell(&c->peer, row, column);
        if (!agrees(c->field, ours ? ours : "", theirs, grid_cell(&c->peer, row, column + 1)) &&
            !(c->group->dimension_count && strcmp(theirs, "-1") == 0 && ours && *ours == '0'))
            break;
    }
    cr_expect(row == c->peer.rows && !sqlite3_stmt_busy(rows), "%s[%zu] row %zu: %s against %s",
              c->field->name, entry, row, (const char *)sqlite3_column_text(rows, 0),
              row < c->peer.rows ? grid_cell(&c->peer, row, column) : "no row");
    sqlite3_finalize(rows);
}

/* A heading is the name, then {entry} in an array, then (S) or (DATE) for a time's first part. */
static bool heads_field(const struct comparison *c, const char *heading, const char *name,
                        size_t length)
{
    const struct field *field = c->field;
    bool timed = field->kind == FIELD_ELAPSED || field->kind == FIELD_CLOCK;

    if (strncmp(heading, name, length) != 0)
        return false;
    const char *rest = heading + length + strspn(heading + length, " ");
    if (*rest == '{') {
        bool of_time = strstr(rest, "_ET}") != NULL;
        bool of_prepare = strncmp(rest, "{Prep", 5) == 0;
        if (c->group->dimension_count == 0 || of_time != (strstr(field->name, "syncet") != NULL) ||
            of_prepare != (strncmp(field->name, "prepcf", 6) == 0))
            return false;
        rest = strchr(rest, '}') + 1;
        rest += strspn(rest, " ");
    }
    return timed ? strcmp(rest, "(S)") == 0 || strcmp(rest, "(DATE)") == 0 : *rest == '\0';
}

static bool is_printed(const struct field_group *group, size_t entry)
{
    if (!strstr(group->table, "_cf"))
        return true;
    return entry % CF_REQUESTS < CF_REQUESTS_PRINTED &&
           (entry != READ_LIST || strcmp(group->table, "wq_cf") == 0);
}

/* `names` has one name, or with | between them one for each entry. */
static void compare_field(struct comparison *c, const char *names)
{
    size_t entry = 0;

    for (; *names; names += *names == '|') {
        size_t length = strcspn(names, "|");
        for (size_t column = 0; column + 1 < c->peer.columns; column++) {
            if (!heads_field(c, grid_cell(&c->peer, 0, column), names, length))
                continue;
            compare_column(c, column, entry++);
            while (entry < c->group->entry_count && !is_printed(c->group, entry))
                entry++;
        }
        names += length;
    }
    /* Structures are rows there, not columns. */
    size_t due = strcmp(c->group->table, "qest_structure") == 0 ? 1 : c->group->entry_count;
    cr_expect_eq(entry, due, "%s was compared up to entry %zu", c->field->name, entry);
}

static const char *peer_name(const struct grid *tsv, const struct comparison *c)
{
    if (strcmp(c->field->name, "wtasstrt") == 0)
        return "Start_Time";
    for (size_t row = 1; row < tsv->rows; row++)
        if (strcasecmp(grid_cell(tsv, row, TSV_SECTION), c->layout->name) == 0 &&
            strcmp(grid_cell(tsv, row, TSV_FIELD), c->field->name) == 0)
            return grid_cell(tsv, row, TSV_PEER_COLUMN);
    return "";
}

static const char *peer_file(const char *dump, const struct layout *layout)
{
    char name[FIELD_NAME_SIZE] = "";
    size_t length = 0;

    for (const char *at = strcmp(layout->name, "qwhc") == 0 ? "qmac" : layout->name; *at; at++)
        if (*at != '_')
            name[length++] = (char)toupper((unsigned char)*at);
    return text_of("%s/%s/SMF-%s.csv", shared("smf/mqsmfcsv"), dump, name);
}

static void compare_section(struct comparison *c, const struct grid *tsv)
{
    for (size_t g = 0; g < c->layout->group_count; g++) {
        c->group = &c->layout->groups[g];
        for (size_t f = 0; f < c->group->field_count; f++) {
            c->field = &c->group->fields[f];
            if (!strstr(not_printed, text_of(" %s ", c->field->name)))
                compare_field(c, peer_name(tsv, c));
        }
    }
}

static void compare_derived(const struct comparison *c, size_t column, const char *value)
{
    const char *table = strcmp(c->layout->name, "qest") == 0 ? "qest_structure" : c->layout->name;
    const char *ours = query(c->database,
                             "SELECT %s FROM %s JOIN record USING (record_id)"
                             " LEFT JOIN qwhs USING (record_id) ORDER BY record_id%s",
                             value, table, c->layout->repeats ? ", position" : "");
    size_t row = 1;

    for (; row < c->peer.rows; row++) {
        const char *theirs = grid_cell(&c->peer, row, column);
        size_t length = strcspn(ours, "\n");
        if (strncmp(ours, "NULL", length + !length) != 0 &&
            (strncmp(ours, theirs, length) != 0 || theirs[length + strspn(theirs + length, " ")]))
            break;
        ours += length + (ours[length] == '\n');
    }
    cr_expect(row == c->peer.rows && !*ours, "%s of %s, row %zu: %.30s",
              grid_cell(&c->peer, 0, column), table, row, ours);
}

static void compare_headers_and_flags(const struct comparison *c)
{
    size_t found = 0;

    for (size_t column = 0; column < c->peer.columns; column++)
        for (size_t i = 0; i < COUNT_OF(derived); i++)
            if (strcmp(grid_cell(&c->peer, 0, column), derived[i][0]) == 0 &&
                (!derived[i][2] || strcmp(derived[i][2], c->layout->name) == 0)) {
                compare_derived(c, column, derived[i][1]);
                found++;
            }
    cr_expect_geq(found, 6, "%s", c->layout->name);
}

/* `unprinted` is each table that has rows and no file from mqsmfcsv. */
static void compare_dump(const char *dump, const char *unprinted)
{
    struct grid tsv = grid_read(shared("smf/layouts.tsv"), '\t');
    struct layouts *layouts = layouts_load(listener());
    const char *without_file = "";

    run_ok("mqcap load --db mq.db '%s/%s.dat'", shared("smf/dumps"), dump);
    struct comparison c = {.database = open_database("mq.db")};
    for (enum section_kind kind = SECTION_QWHC; kind < SECTION_KINDS; kind++) {
        c.layout = layouts_get(layouts, kind);
        const char *path = peer_file(dump, c.layout);
        if (access(path, R_OK) != 0) {
            if (query_number(c.database, "SELECT count(*) FROM %s", c.layout->name) > 0)
                without_file = text_of("%s%s", without_file, c.layout->name);
            continue;
        }
        c.peer = grid_read(path, ',');
        compare_section(&c, &tsv);
        if (kind != SECTION_QWHC)
            compare_headers_and_flags(&c);
        grid_free(&c.peer);
    }
    cr_expect_str_eq(without_file, unprinted);
    cr_expect_gt(c.values, 300);
    layouts_free(layouts);
    grid_free(&tsv);
}

Test(peer, agrees_on_mq_8_statistics)
{
    compare_dump("TEST115", "");
}

Test(peer, agrees_on_mq_8_accounting)
{
    compare_dump("TEST116", "");
}

Test(peer, agrees_on_mq_8_channels_but_drops_their_dns_task)
{
    compare_dump("TESTCHL", "qct_dns");
}

Test(peer, agrees_on_mq_10)
{
    compare_dump("SMF_MQ1000", "");
}
