-- title: Calls by queue
-- about: What each kind of MQI call cost on each queue, the most time first. Commits, latches, Db2 and
--   SMDS belong to a task and not to a queue: see waits.
-- question: What do the applications cost?
-- rank: 193
-- needs: 116.1 115.216 statistics STATQ
-- enable: START TRACE(ACCTG) DEST(SMF) CLASS(3) and ALTER QMGR ACCTQ(ON)
-- uses: known_queue queue_owner queue_verb queue_calls
-- subject: queue verb
-- takes: every
-- timeline: on request
-- filters: shift job transaction channel
-- brief-also: cf_requests_per_call
-- brief: queue verb calls failed mean_us mean_cpu_us mean_log_us mean_page_set_us
-- spare: mean_cpu_us mean_page_set_us mean_log_us failed
-- column: queue The base queue; dynamic queues count under their model.
-- column: verb open, close, get, put, put1, inquire or set.
-- column: calls Calls, failed ones too.
-- column: failed Puts that were refused, and gets that gave no message. MQ does not count it for the
--   other verbs.
-- column: mean_us [microseconds] The time of one call. A get's wait for a message seems not to be in
--   it.
-- column: mean_cpu_us [microseconds] Of that, CPU.
-- column: mean_log_us [microseconds] Of that, waiting for the log.
-- column: mean_page_set_us [microseconds] Of that, waiting for page set I/O.
-- column: cf_requests_per_call Requests to the CF, for a shared queue.
-- column: elapsed_seconds [s] The time of all the calls.
WITH verb (verb) AS (VALUES ('open'), ('close'), ('get'), ('put'), ('put1'), ('inquire'), ('set')),
counted AS (
    SELECT queue_key, bucket, clock, first_us, last_us, first_offset, utc_offset, seconds,
           notes('times need class 3 accounting', note,
                 iif(verb = 'put' AND put1s IS NULL, 'with put1', NULL)) AS note,
           verb,
           CASE verb WHEN 'open' THEN opens WHEN 'close' THEN closes WHEN 'get' THEN get_calls
                WHEN 'put' THEN puts + coalesce(refused_puts, 0) - coalesce(put1s + refused_put1s, 0)
                WHEN 'put1' THEN put1s + refused_put1s WHEN 'inquire' THEN inquires ELSE sets
           END AS calls,
           CASE verb WHEN 'get' THEN iif(note IS NULL, get_calls - gets - coalesce(browses, 0), NULL)
                WHEN 'put' THEN refused_puts - coalesce(refused_put1s, 0)
                WHEN 'put1' THEN refused_put1s
           END AS failed,
           NULL, NULL, NULL, NULL, NULL
    FROM queue_calls c CROSS JOIN verb
    WHERE NOT accounted AND calls > 0 AND caller_wanted('', '', '')
      AND (SELECT app_wanted(application) FROM queue_owner_share
           WHERE queue_key = c.queue_key AND keeps_rest)
)
SELECT system, qmgr, name AS queue, verb, row_start(bucket, first_us, first_offset) AS start,
       row_end(bucket, last_us, utc_offset) AS "end", offset_text(utc_offset) AS utc_offset, seconds,
       CAST(round(calls) AS INTEGER) AS calls, CAST(round(failed) AS INTEGER) AS failed,
       elapsed_us / calls AS mean_us, cpu_us / calls AS mean_cpu_us, log_us / calls AS mean_log_us,
       page_set_us / calls AS mean_page_set_us,
       iif(shared, cf_requests / calls, NULL) AS cf_requests_per_call,
       elapsed_us / 1e6 AS elapsed_seconds,
       notes(partial_note(bucket, utc_offset, seconds), v.note) AS note
FROM (SELECT * FROM queue_verb UNION ALL SELECT * FROM counted) v
CROSS JOIN known_queue USING (queue_key)
WHERE queue_wanted(name)
ORDER BY iif(bucket = 0, coalesce(elapsed_us, -1.0 / calls), 0) DESC, queue_key, verb, bucket, first_us
