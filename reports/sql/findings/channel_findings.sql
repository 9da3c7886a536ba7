-- about: Channels that waited for a name server, an exit or a full queue.
-- uses: stat_interval chinit_interval
--
-- intervals: look_up_measure
--
-- finding: dns-slow; warning; longest_look_up at least 3 s
-- evidence: chinit longest_request_us longest_request_at
-- headline: A name look-up was slow
-- advice: Channels wait for it as they start. Check the resolver and its name servers; CSQX788I in the
--   channel initiator's log names the address.
-- measure: QCTLGDU
-- source: MQ
--
-- intervals: channel_measure
--
-- finding: channel-exits-slow; info; exit_time at least 1000 microseconds
-- headline: A channel's exits are slow
-- advice: An exit holds up every channel on its dispatcher. Find what it waits for.
-- measure: QCSTETAV
-- source: ours
--
-- finding: channel-put-retries; warning; total put_retries above 0 times
-- evidence: channels put_retries
-- headline: A channel had to retry puts
-- advice: The channel's other messages wait during each retry. The flows report shows its queues:
--   find the one that was full or inhibited.
-- measure: QCSTPTRC
-- source: ours

CREATE TEMP VIEW look_up_measure AS
SELECT system, qmgr, origin_id, start_us, end_us, utc_offset, bucket, clock,
       'channel initiator' AS subject, max(longest_us) / 1e6 AS longest_look_up
FROM chinit_interval
WHERE task_type = 'dns' AND qctreqn > 0
GROUP BY record_id;

CREATE TEMP VIEW channel_measure AS
SELECT system, qmgr, origin_id, start_us, end_us, utc_offset, bucket, clock,
       'channel ' || qcstchnm AS subject, max(qcstetav) AS exit_time,
       sum(qcstptrc) FILTER (WHERE qcstchty <> 7) AS put_retries
FROM stat_interval CROSS JOIN qcst USING (record_id)
WHERE type = 116 AND subtype = 10 AND qcstetav + qcstptrc > 0
GROUP BY record_id, qcstchnm;
