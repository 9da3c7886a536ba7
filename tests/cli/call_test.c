/* Wrong calls: each ends with 12, says what was probably meant, and makes nothing. */
#include "common/vector.h"
#include "tests/support/query.h"

static void expect_refusals(const char *const (*cases)[2], size_t count)
{
    for (size_t i = 0; i < count; i++) {
        struct outcome outcome = run("mqcap %s", cases[i][0]);
        cr_expect_eq(outcome.code, 12, "mqcap %s", cases[i][0]);
        cr_expect_str_empty(outcome.out, "mqcap %s", cases[i][0]);
        expect_has_at(cases[i][0], outcome.err, cases[i][1]);
    }
    cr_expect_str_empty(run_ok("ls"));
}

Test(call, a_wrong_word_says_what_was_meant)
{
    static const char *const cases[][2] = {
        {"", "MQC0108S no command"},
        {"laod x", "(did you mean load?)"},
        {"reports", "(did you mean report?)"},
        {"zzz", "there is no command zzz; "},
        {"/dev/null", "(did you mean mqcap run /dev/null?)"},
        {"report log --form yesterday", "there is no option --form (did you mean --from?)"},
        {"report log --max-depth=5", "(did you mean --maxdepth?)"},
        {"report log --output x", "(did you mean --out?)"},
        {"load --summary x", "(did you mean --summary-only?)"},
        {"load -db x", "there is no option -db (did you mean --db?)"},
        {"load --DB x", "(did you mean --db?)"},
        {"load --queue x y", "load does not take --queue (did you mean --queues?)"},
        {"report buffer_pool", "(did you mean buffer-pools?)"},
        {"report pools", "(did you mean buffer-pools?)"},
        {"report /dev/null", "a database is named with --db"},
        {"report log --format jsno", "csv|table|json|html|xlsx (did you mean json?)"},
        {"report log --by application", "(did you mean app?)"},
        {"export x --ddl postgres", "(did you mean postgresql?)"},
        {"load --framing blocks x", "--framing blocks: write one of "},
    };

    expect_refusals(cases, COUNT_OF(cases));
}

Test(call, a_wrong_value_is_named)
{
    static const char *const cases[][2] = {
        {"load x --db", "--db needs a value: FILE"},
        {"load --db --quiet x", "--db needs a value: FILE"},
        {"load --db= x", "--db needs a value: FILE"},
        {"report log --utc=yes", "--utc takes no value"},
        {"load --db a --db b x", "given twice, as a and as b"},
        {"report log --out log.csv", "--out log.csv: it names a folder, not a file"},
        {"run --out PAGE.HTML x", "it names a folder, not a file"},
        {"export qpst --out -", "it names a folder, not a file"},
        {"load --db - x", "a database must be a file"},
        {"run --from 2024-03-01 08:00 x", "08:00 stands by itself; quote a date with its time"},
        {"load --wait soon x", "--wait soon: "},
        {"run --from 01/02/2024 x", "--from 01/02/2024: the date is ambiguous"},
        {"run --from 2024-03-01 --to 2024-03-01 x", "must be later than --from"},
        {"run --from today --to yesterday x", "must be later than --from"},
        {"run --from 2024-03-01T00:00Z --to 2024-03-02 x", "a zone, or neither"},
        {"run --last 7d --from today x", "cannot go with --from"},
        {"run --every 90s x", "--every 90s: it must be whole minutes"},
        {"run --growth lots x", "--growth lots: "},
        {"run --maxdepth -1 x", "--maxdepth -1: "},
        {"prune --all 13m", "minutes or months"},
    };

    expect_refusals(cases, COUNT_OF(cases));
}

Test(call, an_option_that_would_do_nothing_is_refused)
{
    static const char *const cases[][2] = {
        {"load --from today x", "these commands do: run, report, export"},
        {"load --thresholds t.csv x", "load does not take --thresholds"},
        {"report log --summary-only", "report does not take --summary-only"},
        {"load --source-qmgr QM1 x", "--source-qmgr has no effect"},
        {"load --events e.json --summary-only", "--summary-only has no effect"},
        {"report log --format json --csv-dialect semicolon", "--csv-dialect has no effect"},
        {"report --last 7d", "--last has no effect on the list"},
        {"export --gzip", "--gzip has no effect on the list"},
        {"export qpst --every 1h", "--every has no effect"},
        {"export qpst --ddl db2 --gzip", "--gzip has no effect"},
        {"export --format openmetrics --ddl db2", "has no effect"},
        {"export qpst --format openmetrics", "name no table"},
    };

    expect_refusals(cases, COUNT_OF(cases));
}

Test(call, each_command_says_what_it_lacks)
{
    static const char *const cases[][2] = {
        {"load", "load needs a dump"},
        {"run --queues q.csv", "run needs a dump"},
        {"merge", "merge needs"},
        {"prune", "prune needs an age"},
        {"prune mq.db --all 1y", "not mq.db"},
        {"prune --all 1y", "mqcap.db: No such file"},
        {"report log", "mqcap.db: No such file"},
        {"report log storage", "give --out DIR"},
        {"load --queues - -", "standard input can be read only once"},
    };

    expect_refusals(cases, COUNT_OF(cases));
}
