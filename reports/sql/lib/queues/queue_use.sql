-- about: The evidence from which unused queues are found: what used each name in the period, and
--   the times in which any use would have been recorded.
-- uses: covered_span period_queue queue_stream
--
-- table: queue_use What one source saw of one queue name on one queue manager.
-- column: origin_id
-- column: name The name, in capitals.
-- column: shared 1 for a shared queue.
-- column: source "accounting"; "opened name" for an alias or remote queue that a task opened;
--   "streamed" for a queue that gets copies; otherwise the source in queue_interval.
-- column: puts,gets [messages] Puts, and gets with browses.
-- column: refused_puts [messages] Puts that failed. From accounting, only where nothing was got.
-- column: opened 1 if anything opened the queue.
-- column: seconds [s] The time for which a statistics source gave its counts; NULL for accounting.
-- column: first_us,last_us The bounds of that source's intervals.
--
-- table: queue_use_watch One stretch of time in which use of any queue would have been recorded.
-- column: qmgr
-- column: sees_remote 1 for accounting. 0 for statistics messages, which do not show remote queues.
-- column: start_us,end_us The stretch's bounds.
--
-- table: queue_use_birth One queue that a configuration event saw created.
-- column: name The queue's name.
-- column: born_us When it was last created. It cannot have been used before.

-- Browses and opens are known only by the hour. One just outside the period may count as use, which is
-- the safe mistake.
CREATE TEMP TABLE _queue_use_own AS
SELECT queue.queue_id, upper(name) AS name, origin_id, shared, 'accounting' AS source,
       sum(iif(hour_us BETWEEN from_us AND to_us - 3600000000, puts,
               profile_sum(puts_profile, hour_us, from_us, to_us))) AS puts,
       sum(iif(hour_us BETWEEN from_us AND to_us - 3600000000, gets,
               profile_sum(gets_profile, hour_us, from_us, to_us)) + browses) AS gets, 1 AS opened,
       NULL AS seconds, NULL AS first_us, NULL AS last_us,
       iif(sum(gets + browses) > 0, NULL,
           (SELECT refused_puts FROM queue_sums(queue.queue_id, queue.from_us, queue.to_us)))
           AS refused_puts
FROM period_queue AS queue
CROSS JOIN queue_hour ON queue_hour.queue_id = queue.queue_id
                     AND hour_us > from_us - 3600000000 AND hour_us < to_us
GROUP BY queue.queue_id
UNION ALL
SELECT NULL, upper(opened.name), origin_id, 0, 'opened name', sum(puts), sum(gets), 1, NULL, NULL,
       NULL, NULL
FROM period_queue AS queue
CROSS JOIN opened_name_hour AS opened ON opened.queue_id = queue.queue_id
                                     AND hour_us > from_us - 3600000000 AND hour_us < to_us
GROUP BY origin_id, opened.name
UNION ALL
-- A source that lists idle queues watches only those that it lists, and only if it gives gets.
SELECT queue_id, upper(name), origin_id, shared, source, puts, gets, opened, seconds, first_us,
       last_us, refused_puts
FROM (SELECT queue.queue_id, source, sum(puts) AS puts, sum(gets + coalesce(browses, 0)) AS gets,
             source = 'statistics'
             OR total(opens) + total(get_calls) + total(timed_out_gets + timed_out_browses)
                + total(most_input_handles + most_output_handles) + total(inquires + sets) > 0
                 AS opened,
             sum(refused_puts) AS refused_puts,
             sum(end_us - start_us) FILTER (WHERE puts + gets IS NOT NULL) / 1e6 AS seconds,
             min(start_us) AS first_us, max(end_us) AS last_us
      FROM period_queue AS queue
      CROSS JOIN queue_interval ON queue_interval.queue_id = queue.queue_id
                               AND end_us BETWEEN from_us AND to_us + 604800000000
      WHERE start_us / 2 + end_us / 2 BETWEEN from_us AND to_us - 1
      GROUP BY queue.queue_id, source)
CROSS JOIN period_queue USING (queue_id);

CREATE TEMP TABLE queue_use AS
WITH copied AS MATERIALIZED (
    SELECT s.*, max(coalesce(
               iif(source = 'accounting',
                   (SELECT streamed_puts FROM queue_sums(s.queue_id, q.from_us, q.to_us)),
                   (SELECT sum(streamed_puts) FROM queue_interval
                    WHERE queue_id = s.queue_id AND source = own.source
                      AND end_us BETWEEN own.first_us + 1 AND own.last_us)),
               in_force * puts)) AS copies
    FROM queue_stream AS s
    JOIN period_queue AS q USING (queue_id)
    JOIN _queue_use_own AS own USING (queue_id)
    GROUP BY s.queue_id
    HAVING copies > 0
)
SELECT name, origin_id, shared, source, puts, gets, refused_puts, opened, seconds, first_us, last_us
FROM _queue_use_own
UNION ALL
SELECT upper(coalesce(target, stream_queue)), origin_id, shared, 'streamed', copies, 0, NULL, 1, NULL,
       NULL, NULL
FROM copied;
CREATE INDEX temp.queue_use_by_name ON queue_use (name);

CREATE TEMP TABLE queue_use_watch AS
SELECT qmgr, 1 AS sees_remote, start_us, end_us FROM covered_span JOIN scope USING (origin_id)
UNION ALL
SELECT qmgr, 0, start_us, end_us
FROM scope
CROSS JOIN statistics_interval ON statistics_interval.origin_id = scope.origin_id
                              AND end_us BETWEEN from_us AND to_us + 604800000000
WHERE start_us / 2 + end_us / 2 BETWEEN from_us AND to_us - 1;
CREATE INDEX temp.queue_use_watch_by_qmgr ON queue_use_watch (qmgr, end_us);

-- Reason 2367 is MQRC_CONFIG_CREATE_OBJECT.
CREATE TEMP TABLE queue_use_birth AS
SELECT definition.name, max(valid_from_us) AS born_us
FROM queue_definition AS definition
JOIN origin ON origin.system = '' AND origin.qmgr = definition.qmgr
JOIN event ON event.origin_id = origin.origin_id AND time_us = valid_from_us
          AND reason = 2367 AND object = definition.name
WHERE source = 'event' AND definition.qmgr IN (SELECT qmgr FROM scope)
GROUP BY definition.name;
