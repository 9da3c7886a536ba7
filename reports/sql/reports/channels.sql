-- title: Channels
-- about: The traffic on each channel, all its instances together. Rates are over the intervals in
--   which it has a record. A channel with none may have had STATCHL off, so it is not proved idle.
-- question: How do messages flow?
-- rank: 190
-- needs: 116.10
-- enable: START TRACE(ACCTG) DEST(SMF) CLASS(4) and ALTER QMGR STATCHL(MEDIUM)
-- uses: stat_interval
-- subject: channel
-- takes: every
-- filters: shift channel
-- brief-also: put_retries
-- brief: channel channel_type instances messages mqi_calls bytes_sent bytes_received
--   peak_bytes_per_second
-- spare: instances channel_type mqi_calls peak_bytes_per_second
-- column: channel The channel's name.
-- column: channel_type sender, server, receiver, requester, server connection, cluster sender or
--   cluster receiver.
-- column: instances How many times it was running, told apart by partner and start time.
-- column: messages Messages moved; empty for a server connection, where MQ counts calls.
-- column: mqi_calls The clients' calls, for a server connection.
-- column: bytes_sent [bytes] Sent, headers and control flows included.
-- column: bytes_received [bytes] Received, likewise.
-- column: messages_per_second [/s] The mean rate of messages.
-- column: mqi_calls_per_second [/s] The mean rate of mqi_calls.
-- column: bytes_sent_per_second [bytes/s] The mean rate of bytes_sent.
-- column: bytes_received_per_second [bytes/s] The mean rate of bytes_received.
-- column: peak_bytes_per_second [bytes/s] Both ways together, in the busiest interval.
-- column: peak_at The end of that interval.
-- column: persistent_pct [%] The share of messages that were persistent.
-- column: batches Batches completed.
-- column: batch_size [messages] The limit that the two ends agreed.
-- column: messages_per_batch [messages] The mean batch.
-- column: full_batch_pct [%] The share of batches that reached a limit.
-- column: mean_network_us [microseconds] The round trip at the end of a batch, weighted by batches.
-- column: max_network_us [microseconds] The slowest round trip.
-- column: max_network_at When that was.
-- column: put_retries Times that the receiving end had to try a put again.
WITH written AS (
    -- Many channels take several records for one interval, each with its own time of writing.
    SELECT *, coalesce((start_us + end_us) / 2 > lag(end_us) OVER in_order, 1) AS is_first
    FROM stat_interval
    WHERE type = 116 AND subtype = 10
    WINDOW in_order AS (PARTITION BY origin_id ORDER BY end_us, start_us)
),
numbered AS (
    SELECT *, sum(is_first) OVER (PARTITION BY origin_id ORDER BY end_us, start_us) AS interval_id
    FROM written
),
instance AS MATERIALIZED (
    SELECT numbered.*, qcstchnm AS channel, qcstchty, qcstcnnm, qcststrt, qcstnmsg, qcstnpmg,
           qcstbyst, qcstbyrc, qcstbatc, qcstfuba, qcstcbsz, qcstptrc, qcstntdt,
           nullif(qcstntav, 0) AS network_us, nullif(qcstntmx, 0) AS max_network_us
    FROM numbered
    CROSS JOIN qcst USING (record_id)
    WHERE caller_wanted('', '', qcstchnm)
),
-- Start times are kept to about a second, so one partner can have several instances with one start.
started AS (
    SELECT origin_id, channel, bucket, clock, sum(together) AS instances
    FROM (SELECT origin_id, channel, bucket, clock, max(together) AS together
          FROM (SELECT origin_id, channel, bucket, clock, qcstcnnm, qcststrt, count(*) AS together
                FROM instance
                GROUP BY origin_id, channel, bucket, clock, qcstcnnm, qcststrt, interval_id)
          GROUP BY origin_id, channel, bucket, clock, qcstcnnm, qcststrt)
    GROUP BY origin_id, channel, bucket, clock
),
channel_interval AS (
    SELECT origin_id, system, qmgr, channel, bucket, clock, max(utc_offset) AS utc_offset,
           min(start_us) AS start_us, max(end_us) AS end_us, max(ended) AS ended,
           max(seconds) AS seconds, max(peak_seconds) AS peak_seconds, max(qcstchty) AS type,
           sum(qcstnmsg) FILTER (WHERE qcstchty = 7) AS mqi_calls,
           sum(qcstnmsg) FILTER (WHERE qcstchty <> 7) AS messages,
           sum(qcstnpmg) AS persistent,
           -- As reals, since two garbled 64-bit counts would overflow a whole number.
           sum(1.0 * qcstbyst) AS sent, sum(1.0 * qcstbyrc) AS received,
           sum(qcstbatc) FILTER (WHERE qcstchty <> 7) AS batches, sum(qcstfuba) AS full_batches,
           max(qcstcbsz) FILTER (WHERE qcstchty <> 7) AS batch_size,
           sum(qcstptrc) FILTER (WHERE qcstchty <> 7) AS put_retries,
           sum(1.0 * network_us * qcstbatc) AS network_us,
           sum(qcstbatc) FILTER (WHERE network_us IS NOT NULL) AS timed_batches,
           max(max_network_us) AS max_network_us,
           at_max(max_network_us, qcstntdt, qcstntdt) AS max_network_at_us
    FROM instance
    GROUP BY origin_id, channel, bucket, clock, interval_id
)
SELECT system, qmgr, channel,
       row_start(bucket, min(start_us), earliest(end_us, utc_offset)) AS start,
       row_end(bucket, max(end_us), latest(end_us, utc_offset)) AS "end",
       offset_text(latest(end_us, utc_offset)) AS utc_offset, sum(seconds) AS seconds,
       CASE latest(end_us, type) WHEN 1 THEN 'sender' WHEN 2 THEN 'server' WHEN 3 THEN 'receiver'
            WHEN 4 THEN 'requester' WHEN 6 THEN 'client connection' WHEN 7 THEN 'server connection'
            WHEN 8 THEN 'cluster receiver' WHEN 9 THEN 'cluster sender' END AS channel_type,
       max(instances) AS instances, sum(messages) AS messages, sum(mqi_calls) AS mqi_calls,
       sum(sent) AS bytes_sent, sum(received) AS bytes_received,
       rate(messages, seconds) AS messages_per_second,
       rate(mqi_calls, seconds) AS mqi_calls_per_second,
       rate(sent, seconds) AS bytes_sent_per_second,
       rate(received, seconds) AS bytes_received_per_second,
       max((sent + received) / peak_seconds) AS peak_bytes_per_second,
       at_max(nullif(sent + received, 0) / peak_seconds, end_us, ended) AS peak_at,
       share_pct(ratio(persistent, messages), 1) AS persistent_pct,
       sum(batches) AS batches, latest(end_us, batch_size) AS batch_size,
       ratio(messages, batches) AS messages_per_batch,
       share_pct(ratio(full_batches, batches), 1) AS full_batch_pct,
       ratio(network_us, timed_batches) AS mean_network_us, max(max_network_us) AS max_network_us,
       at_max(max_network_us, end_us, time_text(max_network_at_us, utc_offset)) AS max_network_at,
       sum(put_retries) AS put_retries,
       iif(sum(seconds) < 10, 'no rates from under 10 s', NULL) AS note
FROM channel_interval
JOIN started USING (origin_id, channel, bucket, clock)
GROUP BY origin_id, channel, bucket, clock
ORDER BY iif(bucket = 0, bytes_sent + bytes_received, 0) DESC, system, qmgr, channel, max(end_us)
