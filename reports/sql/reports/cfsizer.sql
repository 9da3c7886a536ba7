-- title: CF structure sizing
-- about: What IBM's CFSizer asks about an application structure, and an estimate of the size that
--   holds the peak rate for --outage. The estimate leaves out a structure's fixed overhead. Rates
--   include --growth. To size one structure for a set of queues, use --queue with --by total.
-- rank: 40
-- needs: 116.1 115.216 STATQ statistics
-- enable: START TRACE(ACCTG) DEST(SMF) CLASS(3), or START TRACE(STAT) DEST(SMF) CLASS(5) with STATQ(ON)
-- uses: subject_flow subject_demand
-- subject: queue
-- takes: every by growth
-- brief: queue small_per_minute_peak small_avg_bytes large_per_minute_peak element_ratio estimated_mib
-- chart: CFSizer inputs for each structure, at its peak; by structure;
--   field small_per_minute_peak Arrival rate of messages under 63 KB (a minute);
--   field small_avg_bytes Average size of those messages (bytes);
--   field large_per_minute_peak Arrival rate of messages of 63 KB or more (a minute);
--   field outage_minutes CF real storage message capacity (minutes);
--   field 0 Overflow (SCM) message capacity (minutes);
--   field entry_ratio Entry ratio; field element_ratio Element ratio;
--   field estimated_mib To check its answer: mqcap's own estimate (MiB)
-- chart: CFSizer inputs for a structure that holds one queue, at its peak;
--   field small_per_minute_peak Arrival rate of messages under 63 KB (a minute);
--   field small_avg_bytes Average size of those messages (bytes);
--   field large_per_minute_peak Arrival rate of messages of 63 KB or more (a minute);
--   field outage_minutes CF real storage message capacity (minutes);
--   field 0 Overflow (SCM) message capacity (minutes);
--   field entry_ratio Entry ratio; field element_ratio Element ratio;
--   field estimated_mib To check its answer: mqcap's own estimate (MiB)
-- column: queue The base queue, or the model of dynamic queues. A shared queue has one row for its
--   sharing group.
-- column: small_per_minute_avg [messages/min] The mean put rate of queues whose mean message is
--   under 64,512 bytes.
-- column: small_per_minute_peak [messages/min] Their rate in the busiest --peak window.
-- column: small_avg_bytes [bytes] Their mean message.
-- column: large_per_minute_avg [messages/min] The mean put rate of the other queues.
-- column: large_per_minute_peak [messages/min] Their rate in the busiest --peak window.
-- column: outage_minutes [min] How long the structure must hold arrivals: --outage.
-- column: entry_ratio Always 1: a message takes one entry.
-- column: element_ratio The mean elements a message, rounded up.
-- column: estimated_mib [MiB] An estimate of the structure that holds messages_held.
-- column: smds_mib [MiB] An estimate of the shared message data sets for the large ones' bodies.
-- column: messages_held [messages] The peak rate over --outage, with no queue past its MAXDEPTH.
-- column: large_avg_bytes [bytes] The mean message of the large queues.
-- column: puts [messages] Successful MQPUT and MQPUT1 calls.
-- column: peak_at The start of the busiest window.
-- column: resolution_seconds [s] How finely the data shows when messages were put.
-- column: source Where the figures come from: 116, 115.216, statistics or STATQ. Two sources for
--   the same time are never added.
-- column: members_seen The queue managers whose records cover the queue.
-- column: members_known The queue managers that can use it: 1, or those of its sharing group.
WITH demand AS NOT MATERIALIZED (
    SELECT *, iif(large, 0, message_elements(min(avg_bytes + header_bytes, 64511))) AS elements
    FROM subject_demand WHERE puts > 0
),
sized AS NOT MATERIALIZED (
    SELECT f.*, outage_s, growth_pct, 60 * (1 + growth_pct / 100.0) AS a_minute,
           -- Queues that peak at different times need less together than apart.
           min(total(outage_messages * NOT large),
               peak_small_rate * (1 + growth_pct / 100.0) * outage_s) AS small_held,
           min(total(outage_messages * large),
               peak_large_rate * (1 + growth_pct / 100.0) * outage_s) AS large_held,
           ratio(outage_messages * elements, outage_messages * NOT large) AS small_elements,
           ratio(smds_mib(outage_messages, avg_bytes) * large, outage_messages * large) AS body_mib,
           ratio(d.puts * iif(large, message_elements(1e999), elements), d.puts) AS mean_elements,
           total(outage_messages = d.maxdepth) > 0 AS capped
    FROM (SELECT subject_id, system, qmgr, queue, source, put_note, bucket, first_us, last_us,
                 utc_offset, first_offset, seconds, members_seen, members_known, puts, put_bytes,
                 apportioned, put_rate, peak_put_us, peak_put_offset, resolution_seconds,
                 large_puts, large_bytes, large_rate, peak_large_rate, peak_small_rate
          FROM subject_flow_run WHERE puts > 0) f
    CROSS JOIN demand d ON d.subject_id = f.subject_id AND d.bucket = f.bucket
                       AND d.clock = f.utc_offset * (f.bucket <> 0)
    CROSS JOIN setting
    GROUP BY f.subject_id, f.bucket, f.first_us, f.utc_offset
),
shown AS NOT MATERIALIZED (
    SELECT system, qmgr, queue, row_start(bucket, first_us, first_offset) AS start,
           row_end(bucket, last_us, utc_offset) AS "end", offset_text(utc_offset) AS utc_offset,
           seconds,
           (put_rate - large_rate) * a_minute AS small_per_minute_avg,
           peak_small_rate * a_minute AS small_per_minute_peak,
           iif(puts - large_puts > 1e-6, 1.0 * (put_bytes - large_bytes) / (puts - large_puts), NULL)
               AS small_avg_bytes,
           large_rate * a_minute AS large_per_minute_avg,
           peak_large_rate * a_minute AS large_per_minute_peak,
           outage_s / 60.0 AS outage_minutes, 1 AS entry_ratio,
           ceiling(mean_elements - 1e-9) AS element_ratio,
           iif(mean_elements IS NULL, NULL,
               structure_mib(small_held + large_held, small_held * coalesce(small_elements, 0)
                                                      + large_held * message_elements(1e999)))
               AS estimated_mib,
           iif(mean_elements IS NULL, NULL, large_held * coalesce(body_mib, 0)) AS smds_mib,
           ceiling(small_held + large_held - 1e-4) AS messages_held,
           1.0 * large_bytes / large_puts AS large_avg_bytes, CAST(round(puts) AS INTEGER) AS puts,
           time_text(peak_put_us, peak_put_offset) AS peak_at,
           resolution_seconds, source, members_seen, members_known,
           notes(put_note, iif(capped, 'capped at MAXDEPTH', NULL),
                 iif(mean_elements IS NULL, 'the source gives no message size', NULL),
                 iif(apportioned, 'figures for part of an hour are shares of the hour''s', NULL),
                 iif(growth_pct <> 0, printf('with %g%% growth', growth_pct), NULL)) AS note
    FROM sized
)
-- A timeline's many rows come in order already.
SELECT * FROM shown WHERE is_timeline()
UNION ALL
SELECT * FROM (SELECT * FROM shown WHERE NOT is_timeline()
               ORDER BY estimated_mib DESC, system, qmgr, queue)
