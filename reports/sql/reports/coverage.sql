-- title: How far the data can be trusted
-- about: The records that each queue manager gave, the time that they cover, and what is missing.
--   Every rate in the other reports stands on this time.
-- question: What happened, and is the data sound?
-- rank: 50
-- needs: 115.1 115.2 115.5 115.6 115.7 115.201 115.215 115.216 115.231 116.0 116.1 116.2 116.10
--   events statistics metrics
-- enable: START TRACE(STAT) DEST(SMF) CLASS(1) and START TRACE(ACCTG) DEST(SMF) CLASS(3)
-- uses: record_piece feed_piece sequence_break puts_seen silence
-- subject: records
-- takes: every
-- filters: shift
-- brief: records count covered_seconds covered_pct gaps restarts missing_records puts_seen_pct
-- spare: count covered_seconds
-- column: records SMF type and subtype, such as 116.1; a class of metrics, such as STATQ;
--   statistics, for queue statistics messages; or events, for performance events.
-- column: count How many were loaded. Statistics messages count once for each interval, and metrics
--   once for each object and time.
-- column: bytes [bytes] Their length.
-- column: covered_seconds [s] The time that their intervals cover; for 116.1, the time when class 3
--   accounting is known to have been on. Empty for records that stand for no interval.
-- column: covered_pct [%] That as a share of the report's period, or shift. Where the period has no start or
--   no end, the oldest or newest data of any queue manager is that end. In a timeline, it is a share
--   of the time from the row's first record to its last.
-- column: gaps Breaks in the covered time.
-- column: restarts Times that the queue manager's record numbers began again. It is the same on
--   each of its rows; in a timeline, those since the row before.
-- column: missing_records Holes in those numbers, which all kinds of record share, so it too is the
--   same on each row. Empty for the kinds that are not numbered.
-- column: release The MQ release of the last record.
-- column: puts_seen_pct [%] For 116.1 and 115.216: their puts, as a share of those that the message
--   manager counted. Copies made for subscribers can take it over 100.
WITH total AS (
    SELECT origin_id, type, subtype, bucket, clock_of(utc_offset) AS clock,
           min(first_us) AS first_us, max(last_us) AS last_us,
           earliest(first_us, utc_offset) AS first_offset, latest(last_us, utc_offset) AS last_offset,
           sum(records) AS count, sum(bytes) AS bytes, sum(covered_us) / 1e6 AS seconds,
           iif(count(covered_us) > 0, count(*) FILTER (WHERE after_gap), NULL) AS gaps,
           latest(last_us, release) FILTER (WHERE records > 0) AS release,
           min(release) <> max(release) AS release_changed
    FROM record_piece
    GROUP BY origin_id, type, subtype, bucket, clock
),
reach AS (
    -- The records of one interval are written within a second of each other.
    SELECT *, iif(bucket = 0, 0, coalesce(lag(last_us) OVER in_time + 1000000, first_us)) AS after_us,
           iif(bucket = 0, 1 << 62, last_us + 1000000) AS until_us
    FROM total
    WINDOW in_time AS (PARTITION BY origin_id, type, subtype ORDER BY last_us, bucket)
),
checked AS (
    SELECT *, (SELECT coalesce(sum(restarts), 0) FROM sequence_break
               WHERE origin_id = reach.origin_id AND time_us >= after_us AND time_us < until_us)
                  AS restarts,
           iif((type, subtype) IN (VALUES (115, 5), (115, 6), (115, 7), (115, 231), (116, 10)), NULL,
               (SELECT coalesce(sum(missing), 0) FROM sequence_break
                WHERE origin_id = reach.origin_id AND time_us >= after_us AND time_us < until_us))
               AS missing_records
    FROM reach
),
present AS MATERIALIZED (
    SELECT origin_id, type || '.' || subtype AS records, type, subtype, bucket, clock, first_us,
           last_us, first_offset, last_offset, count, bytes, seconds, gaps, release, release_changed,
           restarts, missing_records
    FROM checked
    UNION ALL
    SELECT origin_id, kind, NULL, NULL, bucket, clock_of(utc_offset) AS clock,
           min(first_us), max(last_us), earliest(first_us, utc_offset), latest(last_us, utc_offset),
           sum(records), NULL, sum(covered_us) / 1e6, sum(gaps), NULL, NULL, NULL, NULL
    FROM feed_piece
    GROUP BY origin_id, kind, bucket, clock
),
-- A kind of record that has stopped keeps its row.
kind AS MATERIALIZED (
    SELECT *, NULL AS stopped_us FROM present
    UNION ALL
    SELECT origin_id, records, nullif(CAST(records AS INTEGER), 0),
           nullif(CAST(substr(records, 5) AS INTEGER), 0), 0, 0, due_from_us, due_to_us, utc_offset,
           utc_offset, 0, 0, 0.0, NULL, NULL, NULL, NULL, NULL, max(last_us)
    FROM silence JOIN scope USING (origin_id) JOIN due_period USING (origin_id)
    WHERE NOT is_timeline() AND (origin_id, records) NOT IN (SELECT origin_id, records FROM present)
    GROUP BY origin_id, records
),
-- A period is rounded out to whole minutes, which is no lack of records.
due AS (
    SELECT *, iif(is_short, due_from_us, first_us) AS since_us, iif(is_short, due_to_us, last_us) AS until_us
    FROM (SELECT *, bucket = 0 AND due_to_us - due_from_us > last_us - first_us + 120000000 AS is_short
          FROM kind JOIN due_period USING (origin_id))
),
worst AS MATERIALIZED (
    SELECT origin_id, max(missing_records) AS most_missing, max(restarts) AS most_restarts
    FROM kind WHERE bucket = 0 GROUP BY origin_id
)
SELECT system, qmgr, records,
       row_start(bucket, first_us, first_offset) AS start,
       row_end(bucket, last_us, last_offset) AS "end",
       offset_text(last_offset) AS utc_offset, seconds,
       count, bytes, seconds AS covered_seconds,
       min(100, 1e8 * seconds
                / iif(has_shift(),
                      (SELECT total(max(0, min(w.to_us, until_us) - max(w.from_us, since_us)))
                       FROM shift_span AS w
                       WHERE w.origin_id = due.origin_id
                         AND w.to_us BETWEEN since_us AND until_us + 2 * 86400000000),
                      until_us - since_us)) AS covered_pct,
       gaps, restarts, missing_records, release,
       share_pct(CASE WHEN type = 116 AND subtype = 1 THEN accounting_puts
                      WHEN type = 115 AND subtype = 216 THEN statistics_puts END, manager_puts)
           AS puts_seen_pct,
       notes('none has come since ' || time_text(stopped_us, last_offset),
             iif(missing_records > 0,
                 'the missing records may be only types or subtypes that were not extracted', NULL),
             iif(type = 116 AND subtype = 1 AND seconds < 60 AND bucket = 0 AND count > 0,
                 'under 60 s covered: too little for rates', NULL),
             iif(type = 116 AND subtype = 10 AND gaps > 0,
                 'none is written while no channel runs', NULL),
             iif(release_changed, 'the release changed', NULL),
             iif(records = 'STATQ', 'the time in which any queue was published', NULL)) AS note
FROM due
JOIN scope USING (origin_id)
LEFT JOIN puts_seen USING (origin_id, bucket, clock)
LEFT JOIN worst USING (origin_id)
ORDER BY most_missing DESC, most_restarts DESC, system, qmgr, type NULLS LAST, subtype, records, last_us
