-- about: The calls on each queue by verb, from class 3 accounting, obeying --queue and --app.
-- uses: known_queue queue_owner timed_bucket
--
-- table: queue_verb One verb that was called on one queue in one bucket. Where the database lacks
--   the figures, the queue has one row, with no verb.
-- column: queue_key,bucket,clock,first_us,last_us,first_offset,utc_offset,seconds,note
-- column: verb open, close, get, put, put1, inquire or set.
-- column: calls,failed All calls, and those that moved no message; NULL where MQ does not say.
-- column: elapsed_us,cpu_us,log_us,page_set_us [microseconds] Their time, and parts of it.
-- column: cf_requests Their requests to the CF.

-- Sums by caller are exact only to the hour, so they are read only where a filter splits a queue.
CREATE TEMP TABLE _queue_verb_sums AS
WITH wanted AS MATERIALIZED (
    SELECT queue_key, queue_id, r.origin_id,
           min(app_wanted(application)) AND caller_wanted('', '', '') AS whole
    FROM known_queue CROSS JOIN known_queue_row r USING (queue_key)
    CROSS JOIN queue_owner USING (queue_id)
    WHERE queue_wanted(name)
    GROUP BY queue_id
    HAVING max(app_wanted(application))
)
SELECT queue_key, origin_id, bucket, clock, apportioned, gets + browses AS got, refused_puts,
       open_calls, open_us, open_cpu_us, open_cf_requests,
       close_calls, close_us, close_cpu_us, close_cf_requests,
       get_calls, get_us, get_cpu_us, get_log_us, get_page_set_us, get_cf_requests,
       put_calls, put_us, put_cpu_us, put_log_us, put_page_set_us, put_cf_requests,
       put1_calls, put1_us, put1_cpu_us, put1_log_us, put1_page_set_us, put1_cf_requests,
       inquire_calls, inquire_us, inquire_cpu_us, set_calls, set_us, set_cpu_us, set_log_us
FROM wanted CROSS JOIN timed_span USING (origin_id) CROSS JOIN queue_sums(queue_id, from_us, to_us)
WHERE whole
UNION ALL
SELECT queue_key, origin_id, bucket, clock, apportioned, gets + browses AS got, refused_puts,
       open_calls, open_us, open_cpu_us, open_cf_requests,
       close_calls, close_us, close_cpu_us, close_cf_requests,
       get_calls, get_us, get_cpu_us, get_log_us, get_page_set_us, get_cf_requests,
       put_calls, put_us, put_cpu_us, put_log_us, put_page_set_us, put_cf_requests,
       put1_calls, put1_us, put1_cpu_us, put1_log_us, put1_page_set_us, put1_cf_requests,
       inquire_calls, inquire_us, inquire_cpu_us, set_calls, set_us, set_cpu_us, set_log_us
FROM wanted CROSS JOIN timed_span USING (origin_id)
CROSS JOIN queue_caller_sums(queue_id, from_us, to_us) s
WHERE NOT whole
  AND (SELECT caller_wanted(job, transaction_name, channel) FROM task_identity
       WHERE identity_id = s.identity_id)
  AND (SELECT app_wanted(application) FROM queue_owner o
       WHERE o.queue_id = wanted.queue_id AND o.identity_id IN (s.identity_id, 0)
       ORDER BY o.identity_id DESC);

-- WQ counts the failures of MQPUT and MQPUT1 together. They go to MQPUT where there are both.
CREATE TEMP TABLE queue_verb AS
WITH verb (queue_key, origin_id, bucket, clock, apportioned, verb, calls, failed, elapsed_us, cpu_us,
      log_us, page_set_us, cf_requests, mixed) AS (
    SELECT queue_key, origin_id, bucket, clock, apportioned, 'open', open_calls, NULL,
           open_us, open_cpu_us, NULL, NULL, open_cf_requests, 0
    FROM _queue_verb_sums WHERE open_calls > 0
    UNION ALL
    SELECT queue_key, origin_id, bucket, clock, apportioned, 'close', close_calls, NULL,
           close_us, close_cpu_us, NULL, NULL, close_cf_requests, 0
    FROM _queue_verb_sums WHERE close_calls > 0
    UNION ALL
    SELECT queue_key, origin_id, bucket, clock, apportioned, 'get', get_calls, max(0, get_calls - got),
           get_us, get_cpu_us, get_log_us, get_page_set_us, get_cf_requests, 0
    FROM _queue_verb_sums WHERE get_calls > 0 AND get_us IS NOT NULL
    UNION ALL
    SELECT queue_key, origin_id, bucket, clock, apportioned, 'put', put_calls, refused_puts,
           put_us, put_cpu_us, put_log_us, put_page_set_us, put_cf_requests,
           refused_puts * put1_calls > 0
    FROM _queue_verb_sums WHERE put_calls > 0
    UNION ALL
    SELECT queue_key, origin_id, bucket, clock, apportioned, 'put1', put1_calls,
           iif(refused_puts * put_calls > 0, NULL, refused_puts),
           put1_us, put1_cpu_us, put1_log_us, put1_page_set_us, put1_cf_requests,
           refused_puts * put_calls > 0
    FROM _queue_verb_sums WHERE put1_calls > 0
    UNION ALL
    SELECT queue_key, origin_id, bucket, clock, apportioned, 'inquire', inquire_calls, NULL,
           inquire_us, inquire_cpu_us, NULL, NULL, NULL, 0
    FROM _queue_verb_sums WHERE inquire_calls > 0
    UNION ALL
    SELECT queue_key, origin_id, bucket, clock, apportioned, 'set', set_calls, NULL,
           set_us, set_cpu_us, set_log_us, NULL, NULL, 0
    FROM _queue_verb_sums WHERE set_calls > 0
    UNION ALL
    SELECT queue_key, origin_id, bucket, clock, apportioned, NULL, NULL, NULL,
           NULL, NULL, NULL, NULL, NULL, 0
    FROM _queue_verb_sums WHERE get_us IS NULL
)
SELECT queue_key, bucket, clock, min(first_us) AS first_us, max(last_us) AS last_us,
       earliest(first_us, first_offset) AS first_offset, latest(last_us, utc_offset) AS utc_offset,
       max(seconds) AS seconds,
       notes(max(iif(cut OR verb IS NULL, unknown_note, NULL)),
             iif(max(mixed), 'the failures of put1 are counted with those of put', NULL),
             iif(max(apportioned), 'figures for part of an hour are shares of the hour''s', NULL))
           AS note,
       verb, sum(calls) AS calls, sum(failed) AS failed, sum(elapsed_us) AS elapsed_us,
       sum(cpu_us) AS cpu_us, sum(log_us) AS log_us, sum(page_set_us) AS page_set_us,
       sum(cf_requests) AS cf_requests
FROM verb CROSS JOIN timed_bucket USING (origin_id, bucket, clock)
GROUP BY queue_key, verb, bucket, clock;
