-- about: The calls that queue statistics counted. They name no caller and have no times, so they
--   serve where accounting is lacking. An interval belongs to the bucket that holds its midpoint.
-- uses: known_queue period_queue
--
-- takes: every
-- table: queue_calls One queue in one bucket, by its best source. A count that the source or the
--   database lacks is NULL.
-- column: queue_key,bucket,clock,first_us,last_us,first_offset,utc_offset,seconds,note
-- column: origin_id One of the queue managers that counted them.
-- column: accounted 1 if accounting has the queue too, somewhere in the period.
-- column: puts,gets,browses [messages] Successful calls; puts include put1s.
-- column: put_bytes,get_bytes [bytes] Put, and got or browsed.
-- column: get_calls MQGET calls, with those that found nothing or whose wait ran out.
-- column: put1s,opens,closes,inquires,sets Successful calls of these kinds.
-- column: refused_puts,refused_put1s Failed MQPUT and MQPUT1 calls, and the MQPUT1 calls among them.
-- column: backed_out,expired_messages [messages] Puts and gets that were backed out, and messages
--   that expired.

CREATE TEMP TABLE queue_calls AS
WITH stated AS (
    SELECT queue_key, origin_id, source, bucket_of(start_us / 2 + end_us / 2, utc_offset) AS bucket,
           clock_of(utc_offset) AS clock, min(start_us) AS first_us,
           max(end_us) AS last_us, earliest(end_us, utc_offset) AS first_offset,
           latest(end_us, utc_offset) AS utc_offset, sum(end_us - start_us) / 1e6 AS seconds,
           sum(1.0 * puts) AS puts, sum(1.0 * gets) AS gets, sum(1.0 * browses) AS browses,
           sum(1.0 * put_bytes) AS put_bytes, sum(1.0 * get_bytes) AS get_bytes,
           sum(1.0 * get_calls) + total(timed_out_gets + timed_out_browses) AS get_calls,
           sum(1.0 * put1s) AS put1s, sum(1.0 * opens) AS opens, sum(1.0 * closes) AS closes,
           sum(1.0 * inquires) AS inquires, sum(1.0 * sets) AS sets,
           sum(1.0 * refused_puts) AS refused_puts, sum(1.0 * refused_put1s) AS refused_put1s,
           sum(1.0 * backed_out_puts + backed_out_gets) AS backed_out,
           sum(1.0 * expired_messages) AS expired_messages
    FROM period_queue
    CROSS JOIN known_queue_row USING (queue_id, origin_id)
    CROSS JOIN queue_interval USING (queue_id)
    WHERE end_us BETWEEN from_us AND to_us + 604800000000
      AND start_us / 2 + end_us / 2 BETWEEN from_us AND to_us - 1
      AND in_shift(start_us, end_us, utc_offset)
    GROUP BY queue_id, source, 4, 5
),
gap AS MATERIALIZED (
    SELECT origin_id, unknown_from_us, known_from_us FROM unknown_measures
    WHERE subject = 'interval' AND measure = 'refused_puts'
),
-- A sum over only some of the intervals would pass for the whole, so it is multiplied by NULL.
judged AS (
    SELECT *, iif(max(unknown_from_us < last_us AND known_from_us > first_us) OVER same, NULL, 1)
                  AS known,
           min(source) OVER same AS best_source -- 115.216 sorts first
    FROM stated LEFT JOIN gap USING (origin_id)
    WINDOW same AS (PARTITION BY queue_key, bucket, clock)
)
SELECT queue_key, bucket, clock, min(first_us) AS first_us, max(last_us) AS last_us,
       earliest(first_us, first_offset) AS first_offset, latest(last_us, utc_offset) AS utc_offset,
       min(sum(seconds), (max(last_us) - min(first_us)) / 1e6) AS seconds,
       iif(known, NULL, 'some counts are known only from '
                        || time_text(max(known_from_us), max(utc_offset))
                        || ', as release 1.0.0 did not keep them') AS note,
       min(origin_id) AS origin_id,
       EXISTS (SELECT 1 FROM known_queue_row r CROSS JOIN period_queue USING (queue_id)
               CROSS JOIN queue_hour USING (queue_id)
               WHERE r.queue_key = judged.queue_key AND hour_us > from_us - 3600000000
                 AND hour_us < to_us) AS accounted,
       sum(puts) AS puts, sum(gets) AS gets, sum(browses) AS browses, sum(put_bytes) AS put_bytes,
       sum(get_bytes) AS get_bytes, sum(get_calls) AS get_calls, sum(known * put1s) AS put1s,
       sum(opens) AS opens, sum(known * closes) AS closes, sum(known * inquires) AS inquires,
       sum(known * sets) AS sets, sum(known * refused_puts) AS refused_puts,
       sum(known * refused_put1s) AS refused_put1s, sum(known * backed_out) AS backed_out,
       sum(known * expired_messages) AS expired_messages
FROM judged
WHERE source = best_source
GROUP BY queue_key, bucket, clock;
