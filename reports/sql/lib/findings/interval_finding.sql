-- about: The thresholds that were crossed in intervals. All the intervals in which one subject
--   crossed one threshold make one row: a pool that was short from 10:00 to 10:20 and from 10:30 to
--   10:40 has start 10:00, end 10:40 and seconds 1800.
-- uses: interval_crossing period_queue
--
-- table: interval_finding One threshold that one subject crossed in one bucket.
-- column: system,qmgr,note
-- column: subject Such as "pool 2" or "log".
-- column: start,end,utc_offset The bounds of those intervals, or of the bucket, as text.
-- column: seconds [s] The time that they cover.
-- column: id The finding's name.
-- column: at The end of the worst interval, as text.
-- column: value The worst level, or the total of a count.
-- column: detail For a pool or a page set, a sentence that names the queues that took most room.
-- column: pool The pool's number, if the subject is one.
-- column: remedy What the family offers for the subject as a whole.

CREATE TEMP TABLE _interval_finding_span AS
WITH joined AS (
    -- The intervals of a sharing group's members overlap, and their time must count once.
    SELECT *, max(end_us) OVER (PARTITION BY system, qmgr, subject, id, bucket, clock
                                ORDER BY start_us, end_us
                                ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING) AS reached_us
    FROM interval_crossing
)
SELECT system, qmgr, subject, id, bucket, max(origin_id) AS origin_id, pool, page_set,
       max(remedy) AS remedy, min(start_us) AS first_us, max(end_us) AS last_us,
       earliest(end_us, utc_offset) AS first_offset, latest(end_us, utc_offset) AS last_offset,
       nullif(sum(max(0, end_us - max(start_us, coalesce(reached_us, start_us)))), 0) / 1e6 AS seconds,
       1 + count(*) FILTER (WHERE start_us > reached_us + 1000000) AS episodes,
       iif(is_count, sum(value), at_max(badness, end_us, value)) AS found,
       at_max(badness, end_us, coalesce(start_us, end_us)) AS worst_start_us,
       at_max(badness, end_us, end_us) AS worst_us, at_max(badness, end_us, utc_offset) AS worst_offset
FROM joined
GROUP BY system, qmgr, subject, id, bucket, clock
HAVING found BETWEEN low AND high;

-- The three queues that took most room in the pool or page set around the worst interval. A message
-- takes one page at least.
CREATE TEMP TABLE _interval_finding_queues (span_id INTEGER PRIMARY KEY, names TEXT);

INSERT INTO _interval_finding_queues
WITH stored AS MATERIALIZED (
    SELECT queue_id, queue.origin_id, queue.name, pool, page_set
    FROM period_queue CROSS JOIN queue USING (queue_id)
),
placed AS MATERIALIZED (
    SELECT span.rowid AS span_id, queue_id, name, worst_start_us, worst_us
    FROM _interval_finding_span AS span
    CROSS JOIN stored USING (origin_id)
    WHERE (span.pool IS NOT NULL OR span.page_set IS NOT NULL)
      AND (stored.pool = span.pool OR stored.page_set = span.page_set)
),
seen AS (
    SELECT span_id, name, deepest, puts, put_bytes
    FROM placed CROSS JOIN queue_hour USING (queue_id)
    WHERE hour_us > worst_start_us - 3600000000 AND hour_us <= worst_us
    UNION ALL
    SELECT span_id, name, deepest, puts, put_bytes
    FROM placed CROSS JOIN queue_interval USING (queue_id)
    WHERE end_us > worst_start_us + 1000000 AND end_us < worst_us + 3600000000
      AND start_us < worst_us - 1000000
),
ranked AS (
    SELECT span_id, name, max(deepest) AS deepest,
           row_number() OVER (PARTITION BY span_id
                              ORDER BY max(deepest) * max(4096, coalesce(ratio(put_bytes, puts), 0))
                                  DESC, name) AS place
    FROM seen
    WHERE deepest > 0
    GROUP BY span_id, name
)
SELECT span_id, group_concat(printf('%s (%,d deep)', name, deepest), ', ') AS names
FROM (SELECT * FROM ranked WHERE place <= 3 ORDER BY span_id, place)
GROUP BY span_id;

CREATE TEMP TABLE interval_finding AS
SELECT system, qmgr, subject, row_start(bucket, first_us, first_offset) AS start,
       row_end(bucket, last_us, last_offset) AS "end", offset_text(last_offset) AS utc_offset,
       seconds, id, time_text(worst_us, worst_offset) AS at, found AS value,
       'The queues that took most room: ' || names || '.' AS detail, pool, remedy,
       notes(iif(episodes > 1, 'this happened ' || episodes || ' separate times', NULL),
             iif(names IS NULL AND coalesce(pool, page_set) IS NOT NULL,
                 'its queues are unknown, as that time has no 116.1 or 115.216 records', NULL)) AS note
FROM _interval_finding_span AS span
LEFT JOIN _interval_finding_queues ON span_id = span.rowid;
