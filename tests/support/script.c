/* Turns a script into records, and checks what the program reports about them. */
#include "tests/support/script.h"

#include "testdata/builder.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

struct writer {
    struct builder *builder;
    FILE *file;
    struct header header;
    bool begun; /* the header is complete, and the builder has it */
    struct part part;
};

static int64_t time_of(const char *text)
{
    char *rest = NULL;
    double seconds = 3600 * strtod(text, &rest);

    cr_assert(*rest == ':', "%s is no time", text);
    seconds += 60 * strtod(rest + 1, &rest);
    if (*rest == ':')
        seconds += strtod(rest + 1, NULL);
    return MONDAY_US + llround(seconds * 1e6);
}

static void set_header(struct header *header, const char *name, const char *value)
{
    double number = strtod(value, NULL);

    if (strcmp(name, "at") == 0)
        header->time_us = time_of(value);
    else if (strcmp(name, "seconds") == 0)
        header->interval_us = number * 1e6;
    else if (strcmp(name, "system") == 0)
        header->system = value;
    else if (strcmp(name, "qmgr") == 0)
        header->qmgr = value;
    else if (strcmp(name, "qsg") == 0)
        header->qsg = value;
    else if (strcmp(name, "offset") == 0)
        header->utc_offset = (int32_t)(number * 3600);
    else if (strcmp(name, "release") == 0)
        header->release = (int)number;
    else if (strcmp(name, "sequence") == 0)
        header->sequence = (uint32_t)number;
    else
        cr_assert_fail("a header has no %s", name);
}

static void set_field(struct writer *writer, const char *name, const char *value)
{
    struct part part = writer->part;
    const struct field *field =
        layout_field(layouts_get(builder_layouts(writer->builder), part.kind), name);

    if (strcmp(name, "entry") == 0)
        writer->part = entry_of(part, strtoul(value, NULL, 10));
    else if (strcmp(name, "cut") == 0)
        builder_cut_before(writer->builder, part.kind, value);
    else if (!field)
        cr_assert_fail("the section has no %s", name);
    else if (field->kind == FIELD_TEXT || field->kind == FIELD_BYTES)
        set_text(part, name, value);
    else if (field->kind == FIELD_CLOCK)
        set_clock(part, name, time_of(value));
    else if (field->kind == FIELD_ELAPSED)
        set_duration(part, name, strtod(value, NULL));
    else
        set_number(part, name, strtoll(value, NULL, 0));
}

static void begin_record(struct writer *writer)
{
    if (!writer->begun)
        builder_begin(writer->builder, &writer->header);
    writer->begun = true;
}

static void add_section(struct writer *writer, const char *name)
{
    enum section_kind kind = 0;

    while (strcmp(layouts_get(builder_layouts(writer->builder), kind)->name, name) != 0)
        cr_assert(++kind < SECTION_KINDS, "there is no section %s", name);
    begin_record(writer);
    writer->part = builder_add(writer->builder, kind);
}

static void end_record(struct writer *writer)
{
    if (writer->header.type == 0)
        return;
    begin_record(writer);
    cr_assert(builder_write(writer->builder, writer->file));
    writer->header = (struct header){0};
    writer->begun = false;
}

static void take_word(struct writer *writer, char *word)
{
    char *value = strchr(word, '=');

    if (value) {
        *value++ = '\0';
        if (writer->begun)
            set_field(writer, word, value);
        else
            set_header(&writer->header, word, value);
    } else if (isdigit((unsigned char)*word)) {
        end_record(writer);
        writer->header.type = (int)strtol(word, &value, 10);
        writer->header.subtype = (int)strtol(value + 1, NULL, 10);
    } else {
        add_section(writer, word);
    }
}

void script_write(const char *name, const char *script)
{
    struct writer writer = {.builder = builder_new(), .file = fopen(scratch(name), "wb")};
    char *words = strdup(script);
    char *rest = NULL;

    cr_assert(writer.builder && writer.file && words);
    for (char *word = strtok_r(words, " \n", &rest); word; word = strtok_r(NULL, " \n", &rest))
        take_word(&writer, word);
    end_record(&writer);
    cr_assert(fclose(writer.file) == 0);
    builder_free(writer.builder);
    free(words);
}

void script_load(const char *script)
{
    script_write("script.smf", script);
    run_ok("mqcap load script.smf");
}

void real_dump_load(const char *name)
{
    run_ok("mqcap load '%s'", shared(text_of("smf/dumps/%s.dat", name)));
}

void load_case(const char *name)
{
    run_ok("mqcap load --queues '%s' '%s'", shared("cases/queues.mqsc"),
           shared(text_of("cases/%s.smf.gz", name)));
}

sqlite3 *report_on(const char *arguments)
{
    struct outcome outcome = run("mqcap report --format csv %s", arguments);

    cr_assert(outcome.code == 0 || outcome.code == 4, "%s: %s", arguments, outcome.err);
    return open_report(outcome.out);
}

static bool agrees(const char *actual, const char *expected)
{
    char *actual_end = NULL;
    char *expected_end = NULL;
    double difference = strtod(actual, &actual_end) - strtod(expected, &expected_end);
    const char *point = strchr(expected, '.');

    if (!*actual || !*expected || *actual_end || *expected_end)
        return strcmp(actual, expected) == 0;
    return fabs(difference) <= (point ? 0.5001 * pow(10, -(double)strlen(point + 1)) : 0);
}

void expect_figures_at(const char *where, sqlite3 *report, const char *condition,
                       const char *figures)
{
    char *pairs = strdup(figures);
    char *rest = NULL;
    double rows = query_number(report, "SELECT count(*) FROM report WHERE %s", condition);

    cr_assert(pairs);
    cr_expect(rows == 1, "%s: %g rows in\n%s", where, rows, query(report, "SELECT * FROM report"));
    for (char *name = strtok_r(pairs, "|", &rest); name && rows == 1;
         name = strtok_r(NULL, "|", &rest)) {
        char *expected = strchr(name, '=');
        cr_assert(expected, "%s: %s has no value", where, name);
        *expected++ = '\0';
        const char *actual = query(
            report, "SELECT coalesce(report.\"%s\", '') FROM report WHERE %s", name, condition);
        cr_expect(agrees(actual, expected), "%s: %s is '%s', not '%s'", where, name, actual,
                  expected);
    }
    free(pairs);
}
