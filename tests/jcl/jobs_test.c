/* The members of jcl/ against the rules of JCL, and the nightly job's arguments against mqcap. */
#include "common/vector.h"
#include "tests/support/query.h"
#include "tests/support/yesterday.h"

static const char *checker(void)
{
    return text_of("awk -f '%s' -f '%s'", project("tests/jcl/statements.awk"),
                   project("tests/jcl/rules.awk"));
}

Test(jobs, every_member_keeps_the_rules)
{
    struct outcome check =
        run("for member in '%s'/*.jcl; do %s \"$member\" || exit; done", project("jcl"), checker());

    cr_expect_eq(check.code, 0, "%s%s", check.out, check.err);
    cr_expect_str_empty(run_ok("awk 'length > 72' '%s'", project("jcl/MQCTRACE.mqsc")));
}

/* A member, a sed command that breaks it, and part of the fault. */
static const char *const breakages[][3] = {
    {"MQCEXTD", "s/OPTIONS(DUMP)/OPTIONS(ALL)/", "may clear the input"},
    {"MQCEXTD", "/INDD(/d", "names no input"},
    {"MQCEXTD", "s/OUTDD(MQRECS/OUTDD(OTHER/", "has no DD OTHER"},
    {"MQCEXTD", "s|^//CLEAR |//1CLEAR|", "not a valid name"},
    {"MQCEXTD", "s|^//EXTRACT |//EXTRACTING|", "not a valid name"},
    {"MQCEXTD", "s|^//  *UNIT|//               UNIT|", "columns 4 to 16"},
    {"MQCEXTD", "s/,DELETE),$/,DELETE)/", "is not a JCL statement"},
    {"MQCEXTD", "s/REGION=0M/REGION=0M, TIME=5/", "a blank ends the operands"},
    {"MQCEXTD", "s/SYSOUT/sysout/", "lower case"},
    {"MQCEXTD", "s/RLSE)/RLSE/", "brackets"},
    {"MQCEXTD", "s/MSGCLASS=X/MSGCLASS=X,NOTIFY=SOMEBODY,TIME=1440/", "too long"},
    {"MQCEXTD", "s/MSGCLASS=X/PASSWORD=X/", "a password"},
    {"MQCEXTD", "/SET HLQ/d", "symbol HLQ is not defined"},
    {"MQCEXTD", "s/HLQ=MQCAP/HLQ=CAPACITIES/", "not a valid qualifier"},
    {"MQCEXTD", "s/HLQ=MQCAP/HLQ=ABCDEFGH.ABCDEFGH.ABCDEFGH.ABCDEFGH/", "over 44"},
    {"MQCEXTD", "s|^//SYSPRINT.*|//|", "a bare //"},
    {"MQCEXTD", "s|^//SYSPRINT |//SYSPRINT\t|", "a tab"},
    {"MQCEXTD", "s|^//SYSPRINT|SYSPRINT|", "neither JCL nor"},
    {"MQCEXTD", "1d", "neither JOB nor PROC"},
    {"MQCEXTL", "/EXPORT/d", "symbol STREAM is not defined"},
    {"MQCEXTL", "s/,SYMBOLS=JCLONLY//", "symbol STREAM is not defined"},
    {"MQCEXTL", "s/(.STREAM/&\\&STREAM\\&STREAM\\&STREAM/", "past column 71"},
    {"MQCFTP", "s/ (EXIT=12//", "no (EXIT"},
    {"MQCFTP", "s/^binary/secret/", "a password"},
    {"MQCFTP", "s/PARM=.&HOST/&\\&HOST\\&HOST\\&HOST\\&HOST/", "over 100"},
    {"MQCNIGHT", "s|^ //DD|//DD|", "ends the in-stream data"},
    {"MQCNIGHT", "s/IF LOAD/IF LATER/", "an earlier step"},
    {"MQCNIGHT", "s/RC = 1024/RC = \\&CYLS/", "a symbol in an IF"},
    {"MQCNIGHT", "s/RC = 1024/RC <= 1024/", "lets a killed"},
    {"MQCNIGHT", "s/1024 THEN/1024/", "lacks its THEN"},
    {"MQCNIGHT", "s|^//COMMANDS|//OTHER|", "has no DD COMMANDS"},
    {"MQCSFTP", "s/ -b- / /", "no -b"},
    {"MQCNIGHT", "$d", "not closed"},
    {"MQCAP", "/PEND/d", "not closed"},
    {"MQCAP", "s/PEND/ENDIF/", "closes nothing"},
    {"MQCAP", "/^\\/\\*/,$d", "ends inside a statement"},
    {"MQCAP", "s/^_BPXK.*/&&&&&&/", "too long"},
    {"MQCAP", "s|^//\\* and the|//  AND THE|", "is not a JCL statement"},
    {"MQCFTP", "s/com'/com/", "a quoted string"},
    {"MQCFTP", "s/DD:SMFIN/DD:OTHER/", "has no DD OTHER"},
    {"MQCEXTL", "s/OPTIONS(DUMP))/OPTIONS(ARCHIVE))/", "may clear the input"},
    {"MQCEXTL", "s/^..MQCEXTL/\\/\\/OTHER/", "not named after"},
    {"MQCCODES", "s/MQCAP.JCL/MQCAP.JOBLIBRARY/", "not a valid qualifier"},
    {"MQCCODES", "s/CODE4/CODE0/", "two steps have one name"},
};

Test(jobs, the_checker_names_each_way_to_break_one)
{
    const char *seen = "";

    for (size_t i = 0; i < COUNT_OF(breakages); i++) {
        const char *member = text_of("%s.jcl", breakages[i][0]);
        struct outcome check =
            run("sed -f '%s' '%s/%s' >%s && %s %s", write_text("edit", breakages[i][1]),
                project("jcl"), member, member, checker(), member);
        cr_expect_eq(check.code, 1, "%s: %s", breakages[i][1], check.err);
        expect_has(check.out, breakages[i][2]);
        seen = text_of("%s%s", seen, check.out);
    }
    write_text("seen", seen);
    /* No rule is left untried: the longest wording in each call of fault() has been seen. */
    const char *untried =
        run_ok("awk -F'\"' '/fault\\(.*\"/ { sub(/.*fault\\(/, \"\"); words = \"\";"
               " for (i = 2; i < NF; i += 2) if (length($i) > length(words)) words = $i;"
               " print words }' '%s'/*.awk | tee rules |"
               " while read -r words; do grep -qF \"$words\" seen || echo \"$words\"; done",
               project("tests/jcl"));
    cr_expect_str_empty(untried, "%s", untried);
    expect_has(read_text(scratch("rules")), "brackets do not pair up");
}

/* Only the paths change. The program is the one that has a stand-in for data sets. */
static void run_step(const char *member, const char *step, int code)
{
    struct outcome outcome = run(
        "set -f; set -- $(%s -v show=%s.STDPARM '%s/%s.jcl' | sed 's|/u/mqcap/bin/mqcap|"
        "mqcap-stand-in|; s|/u/mqcap|.|; s|/bin/awk|awk|'); [ \"$1\" = PGM ] && shift && \"$@\"",
        checker(), step, project("jcl"), member);

    cr_expect_eq(outcome.code, code, "%s gave %d: %s", step, outcome.code, outcome.err);
}

/* Each line becomes a record with an RDW, in that code page. */
static void write_data_set(const char *name, const char *codepage, const char *lines)
{
    run_ok("while IFS= read -r line; do printf %%s \"$line\" | iconv -f UTF-8 -t %s >record &&"
           " printf \"\\\\0\\\\$(printf %%o $(($(wc -c <record) + 4)))\\\\0\\\\0\" && cat record;"
           " done <'%s' >%s",
           codepage, write_text("lines", lines), name);
}

/* SYSPRINT is VBA, so each record starts with a printer's control character. */
#define REPLIES                                                                                    \
    "1CSQU000I CSQUTIL IBM MQ for z/OS V9.3.0\n"                                                   \
    "0CSQU055I  Target queue manager is MQA1\n"                                                    \
    "\n"                                                                                           \
    "0 DISPLAY QMGR ALL\n"                                                                         \
    "0CSQN205I   COUNT=       3, RETURN=00000000, REASON=00000000\n"                               \
    " CSQM409I +MQA1 QMNAME(MQA1    ) DEADQ(MQA1.DEAD ) MAXMSGL(  104857600)\n"                    \
    " CHIADAPS(        30)\n"                                                                      \
    " CSQ9022I +MQA1 CSQMDRTS ' DISPLAY QMGR' NORMAL COMPLETION\n"                                 \
    "0 DISPLAY QUEUE(*) ALL\n"                                                                     \
    "0CSQN205I   COUNT=       3, RETURN=00000000, REASON=00000000\n"                               \
    " CSQM401I +MQA1 QUEUE(APP.IN     ) TYPE(QLOCAL  ) QSGDISP(QMGR    )\n"                        \
    " MAXDEPTH(      4321)\n"                                                                      \
    " CSQ9022I +MQA1 CSQMDRTS ' DISPLAY QUEUE' NORMAL COMPLETION\n"                                \
    "0 DISPLAY CFSTATUS(*) TYPE(SUMMARY)\n"                                                        \
    "0CSQN205I   COUNT=       3, RETURN=0000000C, REASON=00000008\n"                               \
    " CSQ9023E +MQA1 CSQMDRTS ' DISPLAY CFSTATUS' ABNORMAL COMPLETION\n"                           \
    "0 DISPLAY STGCLASS(*) ALL\n"                                                                  \
    "0CSQN205I   COUNT=       3, RETURN=00000000, REASON=00000000\n"                               \
    " CSQM404I +MQA1 STGCLASS(DEFAULT ) PSID(         4) QSGDISP(QMGR    )\n"                      \
    " CSQ9022I +MQA1 CSQMDRTS ' DISPLAY STGCLASS' NORMAL COMPLETION\n"

Test(jobs, a_small_input_is_read_by_record_in_the_code_page)
{
    write_data_set("APPS", "IBM273", "application,queue\n\nÜberweisung,APP.*      \n");
    run_ok("mqcap-stand-in load --db mq.db --codepage 273 --apps //DD:APPS");
    expect_has(run_ok("mqcap export --db mq.db application_rule"), "Überweisung");

    struct outcome missing = run("mqcap-stand-in load --db mq.db --apps //DD:OTHER");
    cr_expect_eq(missing.code, 8);
    expect_has(missing.err, "//DD:OTHER cannot be read");
    expect_has(run("mqcap load --db mq.db --apps //DD:APPS").err, "only on z/OS");
}

/* The IF is acted out in the shell, for each code as it is and as 256 times itself. */
Test(jobs, only_a_load_that_ended_well_is_followed_by_reports)
{
    const char *passed =
        run_ok("test=$(%s -v show=IF '%s' | sed -n 's/LOAD.RUN.RC/$code/g; s/ OR / -o /g;"
               " /code/s/ THEN//p'); for code in 0 4 8 12 130 137 143 1024 2048 2304 3072; do"
               " if eval \"[ $test ]\"; then echo $code; fi; done",
               checker(), project("jcl/MQCNIGHT.jcl"));

    cr_expect_str_eq(passed, "0\n4\n1024\n");
}

Test(jobs, the_nightly_arguments_load_report_and_prune)
{
    write_recent_dump("SMFIN", 600);
    write_data_set("REPLIES", "IBM1047", REPLIES);
    run_step("MQCNIGHT", "LIMITS", 0);
    expect_rows(open_database("mq.db"), "SELECT qmgr, name, maxdepth FROM queue_definition",
                "MQA1|APP.IN|4321");
    expect_rows(open_database("mq.db"),
                "SELECT qmgr, object, name, number FROM qmgr_setting ORDER BY name",
                "MQA1||CHIADAPS|30.0\nMQA1|DEFAULT|PSID|4.0");
    run_step("MQCNIGHT", "LOAD", 0);
    run_step("MQCNIGHT", "REPORT", 0);
    run_step("MQCNIGHT", "PRUNE", 0);
    expect_rows(open_report(read_text(scratch("yesterday/buffer-pools.csv"))),
                "SELECT pool, seconds, lowest_free_pct FROM report", "1|86400|60");
    expect_has(read_text(scratch("yesterday/trend-days.csv")), "MQA1");
    expect_rows(open_database("mq.db"), "SELECT count(*) FROM qpst", "96");
}

Test(jobs, the_codes_job_ends_each_step_with_its_code)
{
    static const int codes[] = {0, 4, 6, 8, 12};

    for (size_t i = 0; i < COUNT_OF(codes); i++)
        run_step("MQCCODES", text_of("CODE%d", codes[i]), codes[i]);
}

/* The transfer's commands are acted out on a folder, with a run of the cron script after each. */
Test(jobs, what_is_shipped_is_loaded_only_once_it_has_its_last_name)
{
    static const char *const members[][2] = {
        {"MQCFTP", "INPUT"}, {"MQCTERSE", "INPUT"}, {"MQCSFTP", "STDIN"}};

    write_recent_dump("extract", 600);
    for (size_t i = 0; i < COUNT_OF(members); i++) {
        const char *loaded = run_ok(
            "rm -rf site; mkdir -p site/incoming; %s -v show=SHIP.%s '%s/%s.jcl' |"
            " while read -r verb from to; do case $verb in"
            " put) cp extract site/incoming/$to ;; rename) (cd site/incoming; mv $from $to) ;;"
            " *) continue ;; esac; MQCAP_SETTLE_MINUTES=0 sh '%s' site </dev/null;"
            " echo $verb $? $(ls site/incoming | wc -l); done",
            checker(), members[i][1], project("jcl"), members[i][0],
            project("jcl/mqcap-nightly.sh"));
        cr_expect_str_eq(loaded, "put 4 1\nrename 0 0\n", "%s: %s", members[i][0], loaded);
    }
}
