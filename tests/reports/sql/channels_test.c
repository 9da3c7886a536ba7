/* The channels report. */
#include "tests/support/script.h"

Test(channels, real_clients)
{
    real_dump_load("TESTCHL");

    expect_figures(report_on("channels"), "channel = 'ELKINSC.TEST.SVRCONN'",
                   "channel_type=server connection|instances=22|mqi_calls=2299|messages=|"
                   "bytes_sent=1045176|bytes_received=695728|batches=|mean_network_us=");
}

Test(channels, every_counter)
{
    script_load("116.10 at=10:01 seconds=60 qcst qcstchnm=TO.B qcstchty=1 qcststrt=9:00 qcstcbsz=50"
                " qcstnmsg=600 qcstnpmg=100 qcstbatc=30 qcstfuba=3 qcstbyst=54000 qcstbyrc=6000"
                " qcstntav=100 qcstntmx=900 qcstntdt=10:00:10 qcstptrc=2\n"
                "116.10 at=10:05 seconds=240 qcst qcstchnm=TO.B qcstchty=1 qcststrt=9:00"
                " qcstcbsz=40 qcstnmsg=900 qcstnpmg=200 qcstbatc=90 qcstfuba=27 qcstbyst=96000"
                " qcstbyrc=3000 qcstntav=500 qcstntmx=800 qcstntdt=10:04 qcstptrc=5");

    expect_figures(report_on("channels"), "1",
                   "channel_type=sender|seconds=300|instances=1|messages=1500|mqi_calls=|"
                   "bytes_sent=150000|bytes_received=9000|messages_per_second=5|"
                   "bytes_sent_per_second=500|bytes_received_per_second=30|"
                   "peak_bytes_per_second=1000|peak_at=2025-03-03 10:01:00|persistent_pct=20|"
                   "batches=120|batch_size=40|messages_per_batch=12.5|full_batch_pct=25|"
                   "mean_network_us=400|max_network_us=900|max_network_at=2025-03-03 10:00:10|"
                   "put_retries=7");
}

Test(channels, one_interval_in_several_records_is_counted_once)
{
    script_load("116.10 at=10:01 seconds=60"
                " qcst qcstchnm=APP qcstchty=7 qcststrt=10:00:05 qcstnmsg=100 qcstbyst=600\n"
                "116.10 at=10:01:00.002 seconds=60"
                " qcst qcstchnm=APP qcstchty=7 qcststrt=10:00:05 qcstnmsg=200 qcstbyst=1200\n"
                "116.10 at=10:02 seconds=60"
                " qcst qcstchnm=APP qcstchty=7 qcststrt=10:00:05 qcstnmsg=60 qcstbyst=1500");

    expect_figures(report_on("channels"), "1",
                   "seconds=120|instances=2|mqi_calls_per_second=3|peak_bytes_per_second=30");
}

Test(channels, garbled_byte_counts_cost_only_their_own_row)
{
    script_load("116.10 at=10:01 seconds=60 qcst qcstchnm=BAD qcstbyst=6000000000000000000"
                " qcst qcstchnm=SOUND qcstbyst=600\n"
                "116.10 at=10:02 seconds=60 qcst qcstchnm=BAD qcstbyst=6000000000000000000");

    expect_figures(report_on("channels"), "channel = 'SOUND'", "bytes_sent=600");
}
