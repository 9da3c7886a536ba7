/* The findings on statistics: each threshold from both sides, and how crossings become rows. */
#include "tests/support/script.h"

#include "common/vector.h"

/* A record that ends in the field that decides, with a value on each side of the threshold. */
static const struct edge {
    const char *id;
    const char *severity;
    const char *subject;
    const char *record; /* type, then what follows the header */
    const char *fields;
    const char *short_of;
    const char *past;
    const char *figures;
} edges[] = {
    {"pool-free-critical", "critical", "pool 0", "115.215", "qpst qpstnbuf=10000 qpstcbsl", "501",
     "500", "value=5|threshold=5"},
    {"pool-free-low", "warning", "pool 0", "115.215", "qpst qpstnbuf=10000 qpstcbsl", "1501",
     "1500", "value=15|threshold=15"},
    {"pool-free-watch", "info", "pool 0", "115.215", "qpst qpstnbuf=10000 qpstcbsl", "2001", "2000",
     "value=20|threshold=20"},
    {"pool-no-buffers", "critical", "pool 0", "115.215", "qpst qpstnbuf=9 qpstcbsl=8 qpstsos", "0",
     "1", "value=1|threshold=0"},
    {"pool-sync-writes", "critical", "pool 0", "115.215", "qpst qpstnbuf=9 qpstcbsl=8 qpstdmc", "0",
     "1", "value=1"},
    {"pool-deferred-writes", "warning", "pool 0", "115.215", "qpst qpstnbuf=9 qpstcbsl=8 qpstdwt",
     "0", "1", "value=1"},
    {"pool-steal-contention", "info", "pool 0", "115.215",
     "qpst qpstnbuf=9 qpstcbsl=8 qpststl=1000 qpststla", "200", "201", "value=20.1|threshold=20"},
    {"log-buffer-waits", "warning", "log", "115.1", "qjst qjstwtb", "0", "1", "value=1"},
    {"log-writer-busy", "warning", "log", "115.1", "qjst qjstslptu", "360000001", "360000000",
     "value=90"},
    {"log-archive-reads", "warning", "log", "115.1", "qjst qjstrarh", "0", "1", "value=1"},
    {"log-active-reads", "info", "log", "115.1", "qjst qjstract", "0", "1", "value=1"},
    {"log-reads-delayed", "warning", "log", "115.1", "qjst qjstrbuf=1000 qjstwur=500 qjsttvc", "10",
     "11", "value=1.1"},
    {"log-checkpoints", "info", "log", "115.1", "qjst qjstllcp", "12", "13", "value=13"},
    {"storage-short", "critical", "storage", "115.1", "qsst qsstcrit", "0", "1", "value=1"},
    {"storage-contractions", "critical", "storage", "115.1", "qsst qsstcont", "0", "1", "value=1"},
    {"storage-abends", "critical", "storage", "115.1", "qsst qsstabnd", "0", "1", "value=1"},
    {"storage-failed-requests", "warning", "storage", "115.1", "qsst qsstrcnz", "0", "1",
     "value=1"},
    {"gets-from-disk", "info", "messages", "115.2", "qist qistmget=1000 qistgetd", "100", "101",
     "value=10.1"},
    {"page-set-full", "critical", "page set 0", "115.201", "qis1 qis1topg=9 qis1unpg=8 qis1full",
     "0", "1", "value=1"},
    {"page-set-used", "warning", "page set 0", "115.201", "qis1 qis1topg=1000 qis1unpg", "101",
     "100", "value=90"},
    {"page-set-expanded", "info", "page set 0", "115.201",
     "qis1 qis1topg=9 qis1unpg=8 qis1expn=1 qis1flag", "0", "0x80000000", "value=1"},
    {"structure-full", "critical", "structure A", "115.2", "qest qeststr=A qestsful", "0", "1",
     "value=1"},
    /* 85% of 390 - 18 MiB is 891,289.6 elements. */
    {"structure-used", "warning", "structure A", "115.2", "qest qeststr=A qestmlus", "891289",
     "891290", "value=85.000"},
    {"structure-redrives", "info", "structure A", "115.2", "qest qeststr=A qestcsec=1000 qestrsec",
     "200", "201", "value=20.1"},
    {"smds-full", "critical", "structure A", "115.2", "qesd qesdstr=A qesdsmfl", "0", "1",
     "value=1"},
    {"smds-used", "warning", "structure A", "115.2", "qesd qesdstr=A qesdsmbd=1000 qesdsmmu", "899",
     "900", "value=90"},
    {"smds-buffer-waits", "warning", "structure A", "115.2", "qesd qesdstr=A qesdbfwp", "0", "1",
     "value=1"},
    {"channels-at-limit", "critical", "channel initiator", "115.231",
     "qcct qcctmxcc=900 qcctmxac=200 qcctnoac", "199", "200", "value=100"},
    {"channels-near-limit", "warning", "channel initiator", "115.231",
     "qcct qcctmxcc=200 qcctmxac=200 qcctnocc", "159", "160", "value=80"},
    {"dispatcher-busy", "warning", "channel initiator", "115.231", "qct_dsp qct_dsp qcteltm",
     "2879999999", "2880000000", "value=80"},
    {"adapters-busy", "warning", "channel initiator", "115.231",
     "qct_adp qcteltm=3600000000 qct_adp qcteltm", "719999999", "720000000", "value=20"},
    {"ssl-tasks-busy", "warning", "channel initiator", "115.231",
     "qct_ssl qcteltm=3600000000 qct_ssl qcteltm", "1799999999", "1800000000", "value=50"},
    {"dns-task-busy", "warning", "channel initiator", "115.231", "qct_dns qcteltm", "1799999999",
     "1800000000", "value=50"},
    {"channels-over-half", "info", "channel initiator", "115.231",
     "qcct qcctmxcc=900 qcctmxac=200 qcctnoac", "100", "101", "value=50.5"},
    {"dns-slow", "warning", "channel initiator", "115.231",
     "qct_dns qctreqn=1 qcteltm=3000000 qctlgdu", "2999999", "3000000", "value=3"},
    {"channel-exits-slow", "info", "channel C", "116.10", "qcst qcstchnm=C qcstetav", "999", "1000",
     "value=1000"},
    {"channel-put-retries", "warning", "channel C", "116.10", "qcst qcstchnm=C qcstchty=3 qcstptrc",
     "0", "1", "value=1"},
    /* Entries 0 and 2 are the one-page writes of the two copies. */
    {"log-copy-slow", "info", "log copy 2", "115.1",
     "qjst qjstiocount=1000 qjstiototio=200000 entry=2 qjstiocount=2000 qjstiototio", "599999",
     "600000", "value=1.5"},
    {"log-zhyperwrite-off", "info", "log", "115.1", "qjst qjsthwe=1 qjsthwc", "1", "2", "value=1"},
    {"log-compression-poor", "info", "log", "115.1",
     "qjst qjstcmpreq=1000 qjstcmpuncmp=1000 qjstcmpcomp", "800", "801", "value=80.1"},
    {"log-buffers-paged", "warning", "log", "115.1", "qjst qjstbpag", "0", "1", "value=1"},
    {"db2-servers-short", "warning", "Db2", "115.2", "q5st dhigmax", "10", "11", "value=11"},
    {"db2-failures", "warning", "Db2", "115.2", "q5st deadcnt", "0", "1", "value=1"},
    {"db2-failures", "warning", "Db2", "115.2", "q5st abndcnt", "0", "1", "value=1"},
    {"db2-offload", "info", "Db2", "115.2", "q5st lmsins", "0", "1", "value=1"},
    {"smds-slow", "info", "structure A", "115.2",
     "qesd qesdstr=A qesdiowr=60 qesdiorr=40 qesdiowt=600000 qesdiort", "400000", "400100",
     "value=10001"},
};

Test(findings, each_is_raised_just_past_its_threshold_and_not_short_of_it)
{
    const char *script = "";

    for (size_t i = 0; i < COUNT_OF(edges); i++)
        for (int past = 0; past < 2; past++)
            script = text_of("%s %s at=10:00 seconds=3600 qmgr=%c%zu %s=%s", script,
                             edges[i].record, past ? 'P' : 'S', i, edges[i].fields,
                             past ? edges[i].past : edges[i].short_of);
    script_load(script);
    write_text("sizes.csv", "structure,size_mib\nA,390\n");
    sqlite3 *report = report_on("findings --structures sizes.csv");

    for (size_t i = 0; i < COUNT_OF(edges); i++) {
        const char *condition = text_of("qmgr = 'P%zu'", i);
        const char *figures =
            text_of("id=%s|severity=%s|subject=%s|at=2025-03-03 10:00:00|seconds=3600|%s",
                    edges[i].id, edges[i].severity, edges[i].subject, edges[i].figures);
        expect_figures(report, condition, figures);
        cr_expect_eq(query_number(report,
                                  "SELECT count(*) FROM report WHERE qmgr = 'S%zu'"
                                  " AND id = '%s'",
                                  i, edges[i].id),
                     0, "%s", edges[i].id);
    }
    expect_rows(report, "SELECT DISTINCT severity FROM report", "critical\nwarning\ninfo");
}

Test(findings, region_holes_and_restarts)
{
    script_load("115.7 at=10:00 qmgr=S qsrs qsrsesiza=1000 qsrseloal=400 qsrsehial=499 "
                "115.1 at=10:00 qmgr=S seconds=60 sequence=2 qsst "
                "115.1 at=10:01 qmgr=S seconds=60 sequence=3 qsst "
                "115.7 at=10:00 qmgr=P qsrs qsrsesiza=1000 qsrseloal=400 qsrsehial=500 "
                "115.1 at=10:00 qmgr=P seconds=60 sequence=1 qsst "
                "115.1 at=10:01 qmgr=P seconds=60 sequence=3 qsst");

    expect_rows(report_on("findings"), "SELECT qmgr, id, CAST(value AS INTEGER), at FROM report",
                "P|storage-region|90|2025-03-03 10:00:00\nP|records-missing|1|2025-03-03 10:01:00\n"
                "P|restarts|1|2025-03-03 10:00:00");
}

Test(findings, real_dumps_raise_no_alarm)
{
    static const char *const dumps[] = {"TEST115", "TEST116", "TESTCHL", "SMF_MQ1000"};

    for (size_t i = 0; i < COUNT_OF(dumps); i++)
        real_dump_load(dumps[i]);
    sqlite3 *report = report_on("findings");

    expect_rows(report, "SELECT DISTINCT severity FROM report", "info");
    /* 11 checkpoints in 1792.885 s. */
    expect_figures(report, "id = 'log-checkpoints' AND qmgr = 'MQPC'", "value=22.087|threshold=12");
    expect_figures(report, "id = 'restarts'", "qmgr=MQ1A|value=5");
    cr_expect_eq(run("mqcap report findings --fail-on warning").code, 0);
}

static void load_short_pool(void)
{
    script_load("115.215 at=10:00 seconds=600 qpst qpstpool=2 qpstnbuf=100 qpstcbsl=90 "
                "115.215 at=10:10 seconds=600 qpst qpstpool=2 qpstnbuf=100 qpstcbsl=14 qpstdwt=3 "
                "115.215 at=10:20 seconds=600 qpst qpstpool=2 qpstnbuf=100 qpstcbsl=9 qpstdwt=4 "
                "115.215 at=10:30 seconds=600 qpst qpstpool=2 qpstnbuf=100 qpstcbsl=18 "
                "115.215 at=10:40 seconds=600 qpst qpstpool=2 qpstnbuf=100 qpstcbsl=12 "
                "115.215 at=10:50 seconds=600 qpst qpstpool=2 qpstnbuf=100 qpstcbsl=90");
}

Test(findings, lasting_problem_is_one_finding_with_a_span)
{
    load_short_pool();
    sqlite3 *report = report_on("findings");

    expect_rows(report, "SELECT id FROM report", "pool-deferred-writes\npool-free-low");
    expect_figures(
        report, "id = 'pool-free-low'",
        "start=2025-03-03 10:00:00|end=2025-03-03 10:40:00|seconds=1800|value=9|"
        "at=2025-03-03 10:20:00|"
        "note=this happened 2 separate times; its queues are unknown, as that time has no 116.1 or "
        "115.216 records");
    expect_figures(report, "id = 'pool-deferred-writes'", "value=7|seconds=1200");
    expect_rows(report_on("findings --every 10m"), "SELECT id, start FROM report WHERE unit = '%'",
                "pool-free-low|2025-03-03 10:00:00\npool-free-low|2025-03-03 10:10:00\n"
                "pool-free-low|2025-03-03 10:30:00\npool-free-watch|2025-03-03 10:20:00");
}

static const char *queue_use(const char *name, int pool, int depth, int bytes)
{
    return text_of(" wq objname=%s basename=%s qtype=1 nps=%d nbuffpool=%d opentime=10:12"
                   " clostime=10:13 putn=1 validput=1 putbytes=%d maxqdpth=%d",
                   name, name, pool, pool, bytes, depth);
}

Test(findings, short_pool_names_the_queues_that_fill_it)
{
    load_short_pool();
    script_load(text_of("116.1 at=10:14 wtid wtas wtasints=10:11 wtasinte=10:14 wtasflag=0x20000000"
                        "%s%s%s",
                        queue_use("MANY.SMALL", 2, 50, 100), queue_use("FEW.LARGE", 2, 4, 100000),
                        queue_use("ELSEWHERE", 3, 9000, 100)));

    expect_has(query(report_on("findings"), "SELECT advice FROM report WHERE id = 'pool-free-low'"),
               ": FEW.LARGE (4 deep), MANY.SMALL (50 deep).");
    /* 91 buffers were in use, which is 70% of 130. */
    expect_has(query(report_on("findings"), "SELECT advice FROM report LIMIT 1"),
               "ALTER BUFFPOOL(2) BUFFERS(130).");
}

Test(findings, thresholds_file_replaces_defaults)
{
    load_short_pool();
    write_text("ours.csv", "id,value\npool-free-critical,10\npool-deferred-writes,7\n");

    expect_figures(report_on("findings --thresholds ours.csv"), "1",
                   "id=pool-free-critical|threshold=10|seconds=600");
    cr_expect_eq(run("mqcap report findings --fail-on critical").code, 0);
    cr_expect_eq(run("mqcap report findings --fail-on critical --thresholds ours.csv").code, 6);
}

Test(findings, a_threshold_for_some_subjects_beats_the_one_for_all)
{
    const char *pools = "at=10:00 seconds=60 qpst qpstpool=1 qpstnbuf=100 qpstcbsl=30 qpstdwt=1"
                        " qpst qpstpool=2 qpstnbuf=100 qpstcbsl=30 qpstdwt=1";

    script_load(text_of("115.215 qmgr=MQA1 %s 115.215 qmgr=MQB1 %s", pools, pools));
    write_text("ours.csv", "id,value,qmgr,subject\n"
                           "pool-deferred-writes,0,MQB*,Pool 1\npool-deferred-writes,OFF,,\n"
                           "pool-free-low,29,,pool 2\npool-free-low,30,MQA1,\n");

    expect_rows(report_on("findings --thresholds ours.csv"),
                "SELECT qmgr, subject, id, threshold || '' FROM report",
                "MQB1|pool 1|pool-deferred-writes|0\nMQA1|pool 1|pool-free-low|30");
}

Test(findings, a_terminal_shows_the_advice)
{
    load_short_pool();
    expect_has(run_ok("mqcap report findings --format table"), "BUFFPOOL(2)");
}

Test(findings, unknown_threshold_is_named)
{
    load_short_pool();
    write_text("ours.csv", "id,value\npool-low,10\n");
    struct outcome outcome = run("mqcap report findings --thresholds ours.csv");

    cr_expect_eq(outcome.code, 8);
    expect_has(outcome.err, "ours.csv, line 2: no finding has the id 'pool-low'");
    expect_has(outcome.err, "pool-free-low");
}

Test(findings, tables_of_release_1_0_0_can_still_be_read)
{
    load_short_pool();
    script_load("115.1 at=10:00 seconds=100 qjst qjstslptu=75000000");
    write_text("then.sql",
               "-- uses: threshold statistics_measure statistics_finding queue_finding\n"
               "--   planning_finding\n"
               "SELECT measure, value FROM statistics_measure WHERE measure = 'log writer busy'\n"
               "UNION ALL SELECT measure, value FROM statistics_finding JOIN threshold USING (id)\n"
               "          WHERE pool = 2 AND id = 'pool-deferred-writes'\n"
               "UNION ALL SELECT measure, value FROM queue_finding\n"
               "UNION ALL SELECT DISTINCT measure, value FROM planning_finding");

    /* A writer that is 25% busy, and a trend with no date, cross nothing but are there. */
    expect_rows(report_on("then --reports ."), "SELECT measure, CAST(value AS INTEGER) FROM report",
                "log writer busy|25\npool deferred writes|7\ndays to limit|NULL");
}
