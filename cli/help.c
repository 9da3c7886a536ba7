#include "cli/help.h"

#include "common/database.h"
#include "common/platform/threads.h"
#include "common/wrap.h"

#include <csv.h>
#include <stdio.h>
#include <zlib.h>

enum {
    HELP_WIDTH = 80,
    COMMAND_INDENT = 11,
    OPTION_INDENT = 24,
};

/* Prints and frees the text. If memory ran out, it prints nothing. */
static void print_text(sqlite3_str *text)
{
    fputs(sqlite3_str_length(text) > 0 ? sqlite3_str_value(text) : "", stdout);
    sqlite3_free(sqlite3_str_finish(text));
}

void help_entry(const char *term, int indent, const char *text)
{
    sqlite3_str *entry = sqlite3_str_new(NULL);

    wrap_entry(entry, term, text, indent, HELP_WIDTH);
    print_text(entry);
}

void help_on_program(void)
{
    puts("Usage: mqcap COMMAND [options] [operands]\n\n"
         "Capacity planning for IBM MQ for z/OS, from SMF 115 and 116 records.\n\n"
         "Commands:");
    for (const struct command *command = commands; command->name; command++)
        help_entry(command->name, COMMAND_INDENT, command->summary);
    puts("\nTo begin:\n"
         "  mqcap run DUMP         then open mqcap-reports/index.html\n"
         "  mqcap COMMAND --help   shows a command's options\n"
         "  mqcap --version        shows the release and the libraries\n\n"
         "Exit codes:");
    help_entry("0", COMMAND_INDENT, "Done");
    help_entry("4", COMMAND_INDENT, "Done, but damage was skipped or every report was empty");
    help_entry("6", COMMAND_INDENT, "Done, and a finding is as severe as --fail-on");
    help_entry("8", COMMAND_INDENT, "An input was refused; the others were loaded");
    help_entry("12", COMMAND_INDENT, "A wrong call, or the database or an output is unusable");
}

static void print_option(const struct option_spec *spec)
{
    char term[HELP_WIDTH];
    char text[4 * HELP_WIDTH];

    snprintf(term, sizeof term, "--%s%s%s", spec->name, spec->value ? " " : "",
             spec->value ? spec->value : "");
    if (spec->fallback)
        snprintf(text, sizeof text, "%s (default %s)", spec->help, spec->fallback);
    else
        snprintf(text, sizeof text, "%s%s", spec->help,
                 spec->repetition == ONCE ? "" : " (repeatable)");
    help_entry(term, OPTION_INDENT, text);
}

void help_on_command(const struct command *command)
{
    sqlite3_str *about = sqlite3_str_new(NULL);

    printf("Usage: mqcap %s [options]%s%s\n\n", command->name, *command->operands ? " " : "",
           command->operands);
    wrap_paragraph(about, command->about, 0, HELP_WIDTH);
    print_text(about);
    puts("\nOptions:");
    for (enum option_id id = 0; id < OPTION_COUNT; id++)
        if (option_specs[id].commands & command->flag)
            print_option(&option_specs[id]);
    printf("\nExample:\n  %s\n", command->example);
}

void help_on_version(void)
{
    const char *threads = threads_available() ? "two threads" : "one thread";

    printf("mqcap %s\ndatabase version %d\nSQLite %s, zlib %s, libcsv %d.%d.%d\nloads on %s\n",
           MQCAP_VERSION, DATABASE_VERSION, sqlite3_libversion(), zlibVersion(), CSV_MAJOR,
           CSV_MINOR, CSV_RELEASE, threads);
}
