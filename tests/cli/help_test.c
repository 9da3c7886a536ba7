/* Help, and what must agree with it: the manual page, the manual and bash completion. */
#include "smfread/input/dump.h"
#include "tests/support/query.h"

#define COMMANDS "$(mqcap --help | sed -n '/^Commands:/,/^$/s/^  \\([a-z]*\\) .*/\\1/p')"
#define EACH_HELP "for command in " COMMANDS "; do mqcap $command --help; done"

Test(help, shows_only_the_options_of_the_command)
{
    const char *help = run_ok("mqcap load --help");

    expect_has(help, "Usage: mqcap load [options] [DUMP...]\n");
    expect_has(help, "  --db FILE             The database (default mqcap.db)\n");
    cr_expect_null(strstr(help, "--every"));
    cr_expect_str_eq(run_ok("mqcap help load"), help);
    cr_expect_str_eq(run_ok("mqcap --db x LOAD -h"), help);
}

Test(help, offers_the_framings_that_there_are)
{
    const char *names = dump_framing_name(0);

    for (size_t i = 1; dump_framing_name(i); i++)
        names = text_of("%s|%s", names, dump_framing_name(i));
    expect_has(run_ok("mqcap load --help"), text_of("--framing %s\n", names));
}

Test(help, fits_a_terminal)
{
    cr_expect_str_empty(
        run_ok("{ mqcap --help; mqcap report; %s; } | awk 'length > 80'", EACH_HELP));
}

Test(help, every_example_is_a_sound_call)
{
    const char *complaints =
        run("%s | sed -n '/^Example:/{n;p;}' >examples; sh examples", EACH_HELP).err;

    cr_expect_str_eq(run_ok("wc -l <examples | tr -d ' '"), "7\n");
    for (int id = 101; id <= 113; id++)
        cr_expect_null(strstr(complaints, text_of("MQC0%d", id)), "%s", complaints);
}

Test(help, version_names_the_libraries_and_the_database_version)
{
    const char *version = run_ok("mqcap --version");

    expect_has(version, "mqcap " MQCAP_VERSION "\ndatabase version 2\n");
    expect_has(version, text_of("SQLite %s, zlib 1.", sqlite3_libversion()));
    expect_has(version, "libcsv 3.");
}

Test(help, reports_are_listed_and_explained_without_a_database)
{
    expect_has(run_ok("mqcap report"), "\n  buffer-pools ");
    expect_has(run_ok("mqcap report buffer-pools --help"), "lowest_free_pct");
    cr_expect_str_empty(run_ok("ls"));
}

Test(help, a_failed_write_is_severe)
{
    const char *closed = "mkfifo pipe; exec 3<>pipe 4>pipe 3<&-; mqcap --help >&4";

    cr_expect_eq(run("%s", closed).code, 12);
    cr_expect_eq(run("mqcap --version >&-").code, 12);
    cr_expect_eq(run("ulimit -f 1; mqcap run --help >help").code, 12);
}

Test(help, the_manual_page_is_current)
{
    struct outcome difference = run("sh %s mqcap | diff %s -", project("packaging/manual-page.sh"),
                                    project("packaging/mqcap.1"));

    cr_expect_eq(difference.code, 0, "run make manual-page:\n%s", difference.out);
    expect_has(read_text(project("packaging/mqcap.1")), "\\fB\\-\\-wait DURATION\\fR\nHow long");
}

Test(help, the_manual_names_only_real_options)
{
    run_ok("%s | sed -n 's/^  \\(--[a-z-]*\\).*/\\1/p' | sort -u >real", EACH_HELP);
    run_ok("grep -o -e '--[a-z][a-z-]*' %s | sort -u >named", project("docs/commands.md"));

    expect_has(read_text(scratch("named")), "--hours\n");
    cr_expect_str_empty(run_ok("comm -13 real named"));
}

static const char *completions(const char *words)
{
    write_text(
        "complete",
        text_of(". '%s'; COMP_WORDS=(mqcap %s); COMP_CWORD=$((${#COMP_WORDS[@]} - 1))\n"
                "_mqcap mqcap \"${COMP_WORDS[COMP_CWORD]}\" \"${COMP_WORDS[COMP_CWORD - 1]}\"\n"
                "printf '%%s' \"${COMPREPLY[*]}\"",
                project("packaging/mqcap.bash"), words));
    return run_ok("bash complete");
}

Test(help, bash_completes_commands_options_choices_and_reports)
{
    run_ok("mkdir nightly");
    cr_expect_str_eq(completions("r"), "run report");
    cr_expect_str_eq(completions("help lo"), "load");
    cr_expect_str_eq(completions("load --q"), "--queues --quiet");
    cr_expect_str_eq(completions("report --format ''"), "csv table json html xlsx");
    cr_expect_str_eq(completions("export --format = j"), "json jsonl");
    cr_expect_str_eq(completions("report --utc buf"), "buffer-pools");
    cr_expect_str_eq(completions("report --db buf"), "");
    cr_expect_str_eq(completions("run --out n"), "nightly");
}
