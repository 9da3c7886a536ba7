-- about: The periods that compare reads, and how much of each the records cover. This is built
--   twice: for the period asked for, and for the time that holds the earlier ones.
-- uses: usual_period@asked covered_span stat_interval period_queue
--
-- table: compared_period One period of one queue manager.
-- column: origin_id,system,qmgr
-- column: weeks_back 0 for the period asked for, 1 for one that --against names, or as in
--   usual_period.
-- column: from_us,to_us Its bounds.
--
-- table: compared_record One statistics record whose midpoint is in such a period.
-- column: record_id,subtype,seconds As in stat_interval.
-- column: origin_id,system,qmgr
-- column: weeks_back As in compared_period.
--
-- table: compared_interval The statistics of one stored queue, from one source, in such a period.
-- column: queue_id,origin_id,seconds
-- column: weeks_back As in compared_period.
-- column: source As in queue_interval.
-- column: puts,gets,deepest As in queue_interval, for the whole period.
-- column: wait_us [microseconds] The mean time on the queue, by MQ's own estimate.
-- column: first_us,last_us
--
-- table: compared_source What one kind of record covers of such a period.
-- column: origin_id,seconds,first_us,last_us
-- column: weeks_back As in compared_period.
-- column: source "116", "115", or a source of queue_interval.

CREATE TEMP TABLE compared_period AS
SELECT origin_id, system, qmgr, NOT is_asked AS weeks_back, from_us, to_us
FROM setting, scope
WHERE is_asked OR NOT against_usual
UNION ALL
SELECT origin_id, system, qmgr, weeks_back, usual.from_us, usual.to_us
FROM setting, scope JOIN usual_period_asked AS usual USING (origin_id)
WHERE NOT is_asked AND against_usual AND usual.from_us >= scope.from_us;

CREATE INDEX temp.compared_period_by_origin ON compared_period (origin_id);

CREATE TEMP TABLE compared_record AS
SELECT record_id, subtype, seconds, origin_id, period.system, period.qmgr, weeks_back
FROM stat_interval CROSS JOIN compared_period AS period USING (origin_id)
WHERE type = 115 AND (start_us + end_us) / 2 BETWEEN from_us AND to_us - 1;

CREATE TEMP TABLE compared_interval AS
SELECT queue_id, origin_id, weeks_back, source, sum(end_us - start_us) / 1e6 AS seconds,
       sum(puts) AS puts, sum(gets) AS gets, max(deepest) AS deepest,
       ratio(1.0 * mean_wait_us * gets, gets) AS wait_us, min(start_us) AS first_us,
       max(end_us) AS last_us
FROM period_queue
CROSS JOIN compared_period AS period USING (origin_id)
CROSS JOIN queue_interval USING (queue_id)
WHERE end_us BETWEEN period.from_us AND period.to_us + 86400000000
  AND (start_us + end_us) / 2 BETWEEN period.from_us AND period.to_us - 1
GROUP BY queue_id, weeks_back, source;

CREATE TEMP TABLE compared_source AS
SELECT origin_id, weeks_back, '116' AS source,
       sum(min(end_us, to_us) - max(start_us, from_us)) / 1e6 AS seconds,
       min(max(start_us, from_us)) AS first_us, max(min(end_us, to_us)) AS last_us
FROM covered_span CROSS JOIN compared_period USING (origin_id)
WHERE start_us < to_us AND end_us > from_us
GROUP BY origin_id, weeks_back
UNION ALL
SELECT origin_id, weeks_back, '115', max(seconds), min(first_us), max(last_us)
FROM (SELECT r.origin_id, weeks_back, sum(r.seconds) AS seconds, min(start_us) AS first_us,
             max(end_us) AS last_us
      FROM compared_record AS r CROSS JOIN stat_interval USING (record_id)
      WHERE r.subtype IN (1, 2, 201, 215)
      GROUP BY r.origin_id, weeks_back, r.subtype)
GROUP BY origin_id, weeks_back
UNION ALL
SELECT origin_id, weeks_back, source, max(seconds), min(first_us), max(last_us)
FROM compared_interval
GROUP BY origin_id, weeks_back, source;

-- A few minutes of records say nothing of a period.
DELETE FROM compared_source WHERE seconds < 240;

CREATE INDEX temp.compared_source_by_origin ON compared_source (origin_id, weeks_back, source);
