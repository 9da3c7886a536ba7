/* mqcap inspect: what each dump is and holds, and which reports it can feed. Writes no file. */
#include "cli/commands.h"

#include "cli/console.h"
#include "common/calendar.h"
#include "reports/catalogue/catalogue.h"
#include "smfread/survey.h"

#include <inttypes.h>
#include <stdio.h>

enum {
    LABEL_WIDTH = 12,
    LINE_WIDTH = 80,
    KIND_TEXT_SIZE = 24
};

static void print_label(const char *label)
{
    printf("  %-*s", LABEL_WIDTH, label);
}

static const char *kind_text(const struct survey_kind *kind, char text[KIND_TEXT_SIZE])
{
    if (kind->subtype < 0)
        snprintf(text, KIND_TEXT_SIZE, "%d", kind->type);
    else
        snprintf(text, KIND_TEXT_SIZE, "%d.%d", kind->type, kind->subtype);
    return text;
}

static void print_period(int64_t first_us, int64_t last_us)
{
    char first[TIME_TEXT_SIZE];
    char last[TIME_TEXT_SIZE];

    printf("%s to %s", time_text(first_us, first), time_text(last_us, last));
}

static void print_summary(const struct dump *dump, const struct survey *survey)
{
    struct dump_form form = dump_form(dump);
    struct dump_progress progress = dump_progress(dump);
    char name[MESSAGE_LIMIT];

    copy_harmless(dump_name(dump), name);
    printf("%s\n", name);
    print_label("Size");
    printf("%" PRIu64 " bytes%s\n", progress.bytes_read, survey->abandoned ? " read" : "");
    print_label("Container");
    printf("%s\n", form.containers[0] ? form.containers : "none");
    print_label("Framing");
    printf("%s\n", form.framings[0] ? form.framings : "unknown");
    print_label("Records");
    printf("%" PRIu64 ", of which MQ wrote %" PRIu64 "\n", survey->records, survey->mq_records);
    if (survey->mq_records > 0) {
        print_label("Period");
        print_period(survey->first_us, survey->last_us);
        printf(", local time\n");
    }
    print_label("Damage");
    if (progress.damaged_places > 0)
        printf("%" PRIu64 " %s, %" PRIu64 " bytes lost%s\n", progress.damaged_places,
               progress.damaged_places == 1 ? "place" : "places", progress.bytes_lost,
               survey->abandoned ? "; abandoned before its end" : "");
    else
        printf("%s\n", survey->abandoned ? "abandoned before its end" : "none");
}

static bool can_feed(const struct survey *survey, const struct report *report)
{
    char text[KIND_TEXT_SIZE];

    for (size_t i = 0; i < survey->kinds.count; i++)
        if (report_is_fed_by(report, kind_text(vector_at(&survey->kinds, i), text)))
            return true;
    return survey->mq_records > 0 && !report->needs[0];
}

static void print_reports(const struct survey *survey, const struct catalogue *catalogue)
{
    int column = 0;

    print_label("Feeds");
    for (size_t i = 0; i < catalogue_count(catalogue); i++) {
        const struct report *report = catalogue_at(catalogue, i);
        if (!can_feed(survey, report))
            continue;
        if (2 + LABEL_WIDTH + column + snprintf(NULL, 0, " %s", report->name) > LINE_WIDTH) {
            printf("\n");
            print_label("");
            column = 0;
        }
        column += printf("%s%s", column ? " " : "", report->name);
    }
    printf("%s\n", column ? "" : "none");
}

static void print_writers(const struct survey *survey)
{
    if (survey->writers.count > 0)
        printf("\n  System  Qmgr  Release    Records  Period\n");
    for (size_t i = 0; i < survey->writers.count; i++) {
        const struct survey_writer *writer = vector_at(&survey->writers, i);
        printf("  %-6s  %-4s  %-7s %10" PRIu64 "  ", writer->system, writer->qmgr, writer->release,
               writer->records);
        print_period(writer->first_us, writer->last_us);
        printf("\n");
    }
}

static void print_kinds(const struct survey *survey)
{
    char text[KIND_TEXT_SIZE];

    if (survey->kinds.count > 0)
        printf("\n  Type          Records           Bytes\n");
    for (size_t i = 0; i < survey->kinds.count; i++) {
        const struct survey_kind *kind = vector_at(&survey->kinds, i);
        printf("  %-10s %10" PRIu64 " %15" PRIu64 "\n", kind_text(kind, text), kind->records,
               kind->bytes);
    }
    if (survey->crowded)
        printf("\n  These lists stop at %d rows each.\n", SURVEY_LIMIT);
}

/* True if it printed anything. */
static bool inspect(const struct call *call, const char *path, const struct record_parser *parser,
                    const struct catalogue *catalogue, bool after_another)
{
    struct dump *dump = dump_open(path, call_value(call, OPTION_FRAMING), call->notifier);
    struct survey survey;

    if (!dump)
        return false;
    bool surveyed = survey_dump(&survey, dump, parser) || notify_no_memory(call->notifier);
    if (surveyed) {
        printf("%s", after_another ? "\n" : "");
        print_summary(dump, &survey);
        print_reports(&survey, catalogue);
        print_writers(&survey);
        print_kinds(&survey);
    }
    survey_free(&survey);
    dump_close(dump);
    return surveyed;
}

void command_inspect(const struct call *call)
{
    if (call->operands.count == 0) {
        notify(call->notifier, "MQC0109S",
               "inspect needs a dump; name one or more, or - for standard input");
        return;
    }
    struct record_parser *parser =
        record_parser_new(call_value(call, OPTION_CODEPAGE), call->notifier);
    struct catalogue catalogue;
    bool printed = false;

    if (catalogue_open(&catalogue, NULL, call->notifier) && parser)
        for (size_t i = 0; i < call->operands.count; i++)
            printed |= inspect(call, word_at(&call->operands, i), parser, &catalogue, printed);
    catalogue_close(&catalogue);
    record_parser_free(parser);
}
