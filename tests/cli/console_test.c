#include "cli/console.h"
#include "cli/progress.h"
#include "common/calendar.h"
#include "common/platform/clock.h"
#include "tests/support/query.h"

#include <stdio.h>

static struct console console;

static void open_console(void)
{
    cr_assert_not_null(freopen(scratch("log"), "w", stderr));
    console_open(&console);
}

static const char *shown(void)
{
    fflush(stderr);
    return read_text(scratch("log"));
}

TestSuite(console, .init = open_console);

Test(console, the_highest_code_wins)
{
    notify(&console.notifier, "MQC9999I", "a");
    cr_expect_eq(console.code, 0);
    notify(&console.notifier, "MQC9999W", "b");
    cr_expect_eq(console.code, 4);
    notify(&console.notifier, "MQC9999E", "c");
    console_raise(&console, EXIT_FINDING);
    notify(&console.notifier, "MQC9999W", "d");
    cr_expect_eq(console.code, 8);
    notify(&console.notifier, "MQC9999S", "e");
    cr_expect_eq(console.code, 12);
    cr_expect_str_eq(shown(), "MQC9999I a\nMQC9999W b\nMQC9999E c\nMQC9999W d\nMQC9999S e\n");
}

Test(console, quiet_keeps_only_what_needs_attention)
{
    console.quiet = console.terminal = true;
    console_status(&console, "half way");
    notify(&console.notifier, "MQC9999I", "fine");
    notify(&console.notifier, "MQC9999W", "damaged");
    cr_expect_str_eq(shown(), "MQC9999W damaged\n");
}

Test(console, a_name_cannot_steer_the_terminal_or_forge_a_line)
{
    notify(&console.notifier, "MQC9999E", "%s", "a\033[2J\nb\r\x7F\xC2\x9B caf\xC3\xA9");
    cr_expect_str_eq(shown(), "MQC9999E a?[2J?b??? caf\xC3\xA9\n");
}

Test(console, lines_fit_a_job_log)
{
    notify(&console.notifier, "MQC9999I", "%0118d fits", 0);
    notify(&console.notifier, "MQC9999I", "%0118d wraps", 0);
    notify(&console.notifier, "MQC9999I", "%0122d\xC3\xA9.smf", 0);
    cr_expect_str_eq(shown(), text_of("MQC9999I %0118d fits\n"
                                      "MQC9999I %0118d\n         wraps\n"
                                      "MQC9999I %0122d\n         \xC3\xA9.smf\n",
                                      0, 0, 0));
}

Test(console, progress_is_for_a_terminal_and_gives_way_to_a_message)
{
    struct dump_progress state = {.bytes_read = 1000000, .bytes_total = 4000000};
    struct progress progress = {.console = &console, .started_us = clock_us() - SECOND_US};

    progress_show(&progress, "a.smf", state);
    cr_expect_str_eq(shown(), "");
    console.terminal = true;
    console_status(&console, "12345");
    notify(&console.notifier, "MQC9999I", "done");
    cr_expect_str_eq(shown(), "12345\r     \rMQC9999I done\n");
    progress.shown_us = 0;
    progress_show(&progress, "a.smf", state);
    expect_has(shown(), "done\na.smf: 25% of 4 MB");
}

Test(console, progress_gives_the_rate_and_the_time_left)
{
    char text[PROGRESS_TEXT_SIZE];
    struct dump_progress state = {.bytes_read = 5000000000, .bytes_total = 50000000000};

    progress_text("/dumps/monday.smf", state, 10, text);
    cr_expect_str_eq(text, "monday.smf: 10% of 50000 MB, 500 MB/s, 1:30 left");
    state.bytes_total = 0;
    progress_text("standard input", state, 10, text);
    cr_expect_str_eq(text, "standard input: 5000 MB, 500 MB/s");
}

Test(console, a_failure_that_is_met_twice_is_told_once)
{
    notify(&console.notifier, "MQC9999S", "full");
    notify(&console.notifier, "MQC9999S", "full");
    notify(&console.notifier, "MQC9999S", "gone");
    cr_expect_str_eq(shown(), "MQC9999S full\nMQC9999S gone\n");
}
