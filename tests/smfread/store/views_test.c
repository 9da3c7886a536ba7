/* Each readable view, on records with another value in each field, through SQLite alone. */
#include "tests/support/script.h"

#define AT "at=10:01 seconds=60 "

/* What follows the columns of `records` in each row of the view. */
static void expect_view(const char *view, const char *rows)
{
    sqlite3 *database = open_database("mqcap.db");
    const char *columns = query(database,
                                "SELECT group_concat(name) FROM pragma_table_info('%s')"
                                " WHERE cid >= (SELECT count(*) FROM pragma_table_info('records'))",
                                view);

    expect_rows_at(view, query(database, "SELECT %s FROM %s", columns, view), rows);
}

Test(views, records_have_local_times)
{
    script_load("115.1 at=2:00:00.5 seconds=90.25 offset=-3.5 system=SYSB qmgr=MQB1 qjst"
                " 115.7 at=3:00 offset=1 qsrs 116.0 at=4:00 offset=5.75 qmac");

    expect_rows(open_database("mqcap.db"), "SELECT * FROM records",
                "1|SYSB|MQB1|115.1|2025-03-02 22:28:30|2025-03-02 22:30:00|-03:30|90.25\n"
                "2|SYSA|MQA1|115.7|NULL|2025-03-03 04:00:00|NULL|NULL\n"
                "3|SYSA|MQA1|116.0|NULL|2025-03-03 09:45:00|+05:45|NULL");
}

Test(views, locks_topics_and_db2)
{
    script_load("115.2 " AT "qlst qlstgetl=1 qlsthldl=2 qlstrell=3"
                " qtst qtststot=1 qtstsdur=2 qtstsexp=3 qtstpnos=4 qtsttmsg=5 qtstsphw=6 qtstphig=7"
                " qtstetto=8.5 qtstethw=9 entry=0 qtstptot=100 entry=2 qtstptot=20"
                " q5st numtask=1 acttask=2 dhigmax=3 abndcnt=4 deadcnt=5 readcnt=6 readtcuw=7"
                " listcnt=8 listtcuw=9 writcnt=10 writtcuw=11 updtcnt=12 updttcuw=13 delecnt=14"
                " deletcuw=15 lmsins=16 lmsitcuw=17 lmssel=18 lmsstcuw=19"
                " 115.2 at=10:02 seconds=60 qtst");

    expect_view("lock_statistics", "1|2|3");
    expect_view("topic_statistics", "1|2|3|120|4|5|6|7|8.5|9.0\n0|0|0|0|0|0|0|0|0.0|0.0");
    expect_view("db2_statistics", "1|2|3|4|5|6|7.0|8|9.0|10|11.0|12|13.0|14|15.0|16|17.0|18|19.0");
}

Test(views, log_messages_and_data)
{
    script_load("115.1 " AT "qjst qjstwrw=1 qjstwrnw=2 qjstwrf=3 qjstwtb=4 qjstrbuf=5 qjstract=6"
                " qjstrarh=7 qjstbffl=8 qjstciwr=9 qjstlogw=10 qjstciof=11 qjstllcp=12"
                " qjstcmpuncmp=13 qjstcmpcomp=14 qjstslptu=15"
                " entry=2 qjstiocount=4 qjstioci=5 qjstiototio=10 qjstiomaxio=6"
                " qjstiomaxiot=10:00:07.25 qjstiototsus=8 qjstiomaxsus=9"
                " 115.2 " AT "qmst qmstopen=1 qmstclos=2 qmstget=3 qmstput=4 qmstput1=5 qmstinq=6"
                " qmstset=7 qmstsub=8 qmstcb=9 qmstpubs=10 qmstspp=11 qmstsnp=12 qmstpbp=13"
                " qmstnbp=14 qist qistmget=1 qistmput=2 qistgetd=3 qistgetb=4 qistdcre=5"
                " qistdput=6 qistddel=7 qistdget=8 qistdloc=9");

    expect_view("log_statistics", "1|2|3|4|5|6|7|8|9|10|11|12|13|14|15");
    expect_view("log_write_statistics",
                "2|one page|4|5|10.0|2.5|6.0|2025-03-03 10:00:07.250|8.0|9.0");
    expect_view("message_statistics", "1|2|3|4|5|6|7|8|9|10|11|12|13|14");
    expect_view("data_statistics", "1|2|3|4|5|6|7|8|9");
}

Test(views, pools_and_page_sets)
{
    script_load("115.215 " AT "qpst qpstpool=1 qpstnbuf=200 qpstcbsl=3 qpstcbs=4 qpstgetp=5"
                " qpstgetn=6 qpstrio=7 qpstwio=8 qpsttpw=9 qpstimw=10 qpstdwt=11 qpstdmc=12"
                " qpstsos=13 qpststl=14 qpstflag=0x80000000 qpst qpstpool=2 qpstnbuf=0"
                " 115.201 " AT "qis1 qis1psno=7 qis1bpno=2 qis1stat=4 qis1topg=200 qis1unpg=45"
                " qis1ppg=105 qis1nppg=50 qis1full=3 qis1expn=5 qis1expm=2 qis1getn=6 qis1gett=8"
                " qis1dwpn=9 qis1dwpt=10 qis1imwn=11 qis1imwt=12 qis1flag=0x40000000"
                " qis1 qis1psno=8 qis1stat=99");

    expect_view("buffer_pool_statistics", "1|200|3|1.5|4|5|6|7|8|9|10|11|12|13|14|1|0");
    expect_view("page_set_statistics",
                "7|2|suspended|200|45|105|50|77.5|3|5|system|6|8.0|9|10.0|11|12.0|1\n"
                "8|0|99|0|0|0|0|NULL|0|0|NULL|0|0.0|0|0.0|0|0.0|0");
}

Test(views, queue_statistics_and_what_a_partial_record_lacks)
{
    script_load("115.216 " AT "qqst qqstqnam=A qqstpsid=1 qqstbpid=2 qqstdpth=4 qqstdphi=5"
                " qqstdplo=3 qqstmage=6 qqstputs=100 qqstput1=7 qqstputb=200 qqstpt1b=8 qqstppt=50"
                " qqstpp1=1 qqstgets=90 qqstgetb=11 qqstpdg=12 qqstnpdg=78 qqstbrws=13 qqstnmag=14"
                " qqstexpr=15 qqstqtst=16 qqstqtlt=17 qqstipct=18 qqstopct=19 qqstlput=10:00:20"
                " qqstlget=10:00:21 qqst qqstqnam=B qqstcfst=APP1 qqstflag=0xC0000000"
                " qqst qqstqnam=C qqstdpth=9 qqstflag=0x40000000");
    sqlite3 *database = open_database("mqcap.db");

    expect_rows(database,
                "SELECT queue, shared, partial_record, page_set, pool, structure, depth,"
                " oldest_seconds FROM queue_statistics",
                "A|0|0|1|2|NULL|4|6\nB|1|1|NULL|NULL|APP1|NULL|NULL\nC|0|1|NULL|NULL|NULL|9|NULL");
    expect_has(query(database, "SELECT * FROM queue_statistics WHERE queue = 'A'"),
               "|4|5|3|6|107|208|51|90|11|12|13|14|15|16|17|18|19|2025-03-03 10:00:20.000|"
               "2025-03-03 10:00:21.000");
    expect_rows(database,
                "SELECT source, start_utc, end_utc, seconds, puts, put_bytes, gets, browses,"
                " deepest, oldest_age_us FROM queue_intervals WHERE queue = 'A'",
                "115.216|2025-03-03 10:00:00|2025-03-03 10:01:00|60.0|107|208|90|13|5|6000000.0");
}

Test(views, structures_and_their_data_sets)
{
    script_load("115.2 " AT "qest entry=5 qeststr=APP1 qestcsec=1 qestsstc=2 qestrsec=3 qestcmec=4"
                " qestmstc=5 qestrmec=6 qestsful=7 qestmnus=8 qestmlus=9"
                " qesd qesdstr=APP1 qesdsmbd=200 qesdsmbu=2 qesdsmmu=3 qesdsmmm=4 qesdsmfl=5"
                " qesdbfto=6 qesdbfmf=7 qesdbfwp=8 qesdbfwb=9 qesdbfrs=10 qesdiorr=11 qesdiort=12"
                " qesdiowr=13 qesdiowt=14 qesdflag=0x80000000");

    expect_view("structure_statistics", "APP1|1|2.0|3|4|5.0|6|7|8|9");
    expect_view("smds_statistics", "APP1|200|2|3|1.5|4|5|6|7|8|9|10|11|12.0|13|14.0|1");
}

Test(views, storage)
{
    script_load(
        "115.1 " AT "qsst qsstgplf=1 qsstfplf=2 qsstfref=3 qsstexpf=4 qsstconf=5 qsstgplv=6"
        " qsstfplv=7 qsstfrev=8 qsstexpv=9 qsstconv=10 qsstgetm=11 qsstfrem=12 qsstrcnz=13"
        " qsstcont=14 qsstcrit=15 qsstabnd=16"
        " 115.5 at=10:01 qsph qsphname=PAGES qsphstor=3 qsphostor=2 qsphxstor=1"
        " qsphbsize=40 qsphdspnm=JUNK qsphflags=0xC0"
        " qsph qsphname=BYTES qsphstor=7 qsphostor=6 qsphxstor=5 qsphdspnm=DS qsphflags=0xA8"
        " 115.6 at=10:01 qsgm qsgmcsect=CSQX qsgmoffset=1 qsgmcount=2 qsgmlvtot=3"
        " qsgmlvmin=4 qsgmlvmax=5"
        " 115.7 at=10:01 qsrs qsrssiza=1 qsrsloal=2 qsrshial=3 qsrsesiza=4 qsrseloal=5"
        " qsrsehial=6 qsrsaval=7 qsrsmemlim=8 qsrsaval64=9 qsrsfmct=10"
        " 115.7 at=10:02 qsrs qsrsmemlim=17592186040320 qsrsaval64=-5");

    expect_view("storage_statistics", "1|2|3|4|5|6|7|8|9|10|11|12|13|14|15|16");
    expect_view("storage_pool_statistics",
                "PAGES|12288|8192|4096|40|NULL|1|1|0\nBYTES|7|6|5|0|DS|1|0|1");
    expect_view("getmain_statistics", "CSQX|1|2|3|4|5");
    expect_view("region_statistics", "1|2|3|4|5|6|7|8|9|10\n0|0|0|0|0|0|0|NULL|NULL|0");
}

Test(views, real_storage_pools_add_up_to_the_regions_totals)
{
    real_dump_load("SMF_MQ1000");

    expect_rows(open_database("mqcap.db"),
                "SELECT DISTINCT size_bytes = qsrsphbgf + qsrsphbgv + qsrsphblf + qsrsphblv"
                " FROM (SELECT qmgr, end_time, sum(size_bytes) AS size_bytes"
                "  FROM storage_pool_statistics WHERE NOT above_bar GROUP BY record_id)"
                " JOIN records USING (qmgr, end_time) JOIN qsrs USING (record_id)",
                "1");
}

Test(views, the_channel_initiator_and_channels)
{
    script_load("115.231 " AT "qcct qcctjobn=MQA1CHIN qcctnocc=1 qcctmxcc=2 qcctnoac=3 qcctmxac=4"
                " qcctstus=5 qcctstab=6 qct_dsp qctreqn=1 qct_dsp qctreqn=2 qctcptm=3"
                " qcteltm=15000000 qctwttm=45000000 qct_adp qctreqn=4 qct_ssl qctreqn=5"
                " qct_dns qctreqn=6"
                " 116.10 " AT "qcst qcstchnm=TO.B qcstchty=9 qcstchst=3 qcstchdp=2 qcstcnnm=host"
                " qcstrqmn=MQB1 qcststrt=9:00 qcstnmsg=1 qcstnpmg=2 qcstbyst=3 qcstbyrc=4"
                " qcstbatc=5 qcstfuba=6 qcstcbsz=7 qcstntav=8 qcstntmx=9 qcstetav=10 qcstptrc=11"
                " qcstdspn=12");

    expect_view("initiator_statistics", "MQA1CHIN|1|2|3|4|5|6");
    expect_view("initiator_task_statistics",
                "dispatcher|0|1|0.0|0.0|0.0|0.0\ndispatcher|1|2|3.0|15000000.0|45000000.0|25.0\n"
                "adapter|0|4|0.0|0.0|0.0|0.0\nTLS|0|5|0.0|0.0|0.0|0.0\nDNS|0|6|0.0|0.0|0.0|0.0");
    expect_view("channel_accounting", "TO.B|cluster sender|running|shared|host|MQB1|"
                                      "2025-03-03 09:00:00.000|NULL|1|2|3|4|5|6|7|8|9|10|11|12");
}

#define TASK                                                                                       \
    "116.1 at=10:02 wtid wtidatyp=6 wtidccn=CHIN wtidtran=USER wtidchl=APP wtidchlc=host"          \
    " wtas wtasstrt=9:00 wtasints=10:00 wtasinte=10:02 wtasflag=0x20000000 wtascmn=1 wtascmet=2"   \
    " wtascmct=3 wtasban=4 wtasbact=5 wtasotn=6 wtasotct=7 wtasjwb=8 wtasjcn=9 wtasjcet=10"        \
    " wtassuse=11 wtasdbct=12 entry=10 wtaslwn=2 wtaslwet=30 wtaslmax=20"                          \
    " entry=11 wtaslwn=3 wtaslwet=214748364800 wtaslmax=25 entry=12 wtaslwn=1 wtaslwet=9"          \
    " wq basename=Q objname=ALIAS qtype=3 indxtype=2 nps=4 nbuffpool=3 opentime=10:00"             \
    " clostime=10:02 validput=20 putpmsg=6 putbytes=2000 putmaxms=150 getn=18 getdval=8"           \
    " validget=10 getbytes=900 getsmsg=5 totlatnt=250 minlatnt=13 maxlatnt=60 maxqdpth=14"         \
    " openct=100 closect=200 getct=400 putct=800 put1ct=1600"

Test(views, accounting_by_task)
{
    script_load("116.0 at=10:00 qwhc qwhcatyp=1 qwhccn=CICSA qwhcaid=USER qmac qmaccput=2.5"
                " qmacputa=1 qmacputb=2 qmacputc=4 qmacputd=8 qmacgeta=10 qmacgetb=20 qmacgetc=40"
                " qmacgetd=80 " TASK " wq basename=S objname=S qtype=1 qsgdisp=2 cfstrucname=APP1"
                " entry=66 cfcount=7 cfsyncn=5 cfasyncn=2");

    expect_view("connection_accounting", "CICS|CICSA|USER|2.5|15|150");
    expect_view("task_accounting",
                "channel initiator|CHIN|USER|APP|host|2025-03-03 09:00:00.000|"
                "2025-03-03 10:00:00.000|2025-03-03 10:02:00.000|1|1|2.0|3.0|4|5.0|6|7.0|8|9|10.0|"
                "11.0|12");
    expect_view("latch_accounting", "CHIN|11|2|30.0|20.0\nCHIN|12|3|50.0|25.0\nCHIN|13|1|9.0|0.0");
    expect_view("queue_accounting",
                "Q|ALIAS|alias|qmgr|correlation id|4|3|NULL|channel initiator|CHIN|APP|"
                "2025-03-03 10:00:00.000|2025-03-03 10:02:00.000|20|2000|150|18|8|10|900|5|250.0|"
                "13.0|60.0|14|100.0|200.0|400.0|2400.0\n"
                "S|S|local|shared|none|NULL|NULL|APP1|channel initiator|CHIN|APP|NULL|NULL|"
                "0|0|0|0|0|0|0|0|0.0|NULL|NULL|0|0.0|0.0|0.0|0.0");
    expect_view("queue_cf_accounting", "S|APP1|put|write|7|5|2");
}

Test(views, roll_ups_need_no_rows_per_task)
{
    script_write("task.smf", TASK);
    run_ok("mqcap load --summary-only task.smf");
    sqlite3 *database = open_database("mqcap.db");

    expect_rows(database, "SELECT * FROM queue_minutes",
                "SYSA|MQA1|Q|NULL|4|2025-03-03 10:00:00|10.0|1000.0|3.0|4.0|1.0|9.0|25.0|"
                "NULL|NULL|NULL|1|1740996000000000\n"
                "SYSA|MQA1|Q|NULL|4|2025-03-03 10:01:00|10.0|1000.0|3.0|4.0|1.0|9.0|25.0|"
                "13.0|60.0|14|1|1740996060000000");
    expect_rows(database, "SELECT * FROM queue_hours",
                "SYSA|MQA1|Q|NULL|4|2025-03-03 10:00:00|20.0|2000.0|6.0|8.0|2.0|18.0|25.0|"
                "13.0|60.0|14|1|1740996000000000");
    expect_rows(database, "SELECT * FROM queue_task_hours",
                "SYSA|MQA1|Q|channel initiator|CHIN|NULL|APP|2025-03-03 10:00:00|20.0|2000.0|6.0|"
                "8.0|2.0|18.0|25.0|13.0|60.0|14|3100.0|1|1740996000000000");
    expect_rows(database, "SELECT * FROM task_hours",
                "SYSA|MQA1|channel initiator|CHIN|NULL|APP|2025-03-03 10:00:00|1|3115.0|28.0|1|"
                "1740996000000000");
}

Test(views, all_open_in_the_sqlite3_program_and_leave_no_file_behind)
{
    need_program("sqlite3", "sqlite3");
    script_load(TASK);

    expect_has(run_ok("sqlite3 mqcap.db \"SELECT 'SELECT * FROM ' || name || ';' FROM sqlite_master"
                      " WHERE type = 'view'\" | sqlite3 -bail -readonly mqcap.db"),
               "ALIAS");
    cr_expect_str_eq(run_ok("ls mqcap.db*"), "mqcap.db\n");
}
