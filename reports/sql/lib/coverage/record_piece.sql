-- about: The SMF records of the period, and the time that they cover, cut into pieces that each lie
--   in one bucket. Add the pieces up to get the totals of a kind of record. A record with an
--   interval goes to the same bucket as in stat_interval.
-- uses: stat_interval covered_span
--
-- takes: every
-- table: record_piece One statistics or channel record; or one minute's accounting records of one
--   subtype; or a stretch of the time that class 3 accounting covers, which has 0 records.
-- column: origin_id,bucket,utc_offset,first_us,last_us
-- column: type,subtype The SMF type and subtype.
-- column: records,bytes How many records, and their total length.
-- column: release The MQ release that wrote them.
-- column: covered_us [microseconds] The time that the piece covers and no earlier one did; NULL for
--   records that stand for no stretch of time.
-- column: after_gap 1 if uncovered time lies between this piece and the one before.

CREATE TEMP TABLE record_piece (
    origin_id, type, subtype, bucket, utc_offset, first_us, last_us, records, bytes, release,
    covered_us, after_gap
);

-- One interval can take several records, and its time must count once. An overlap under 10 ms is
-- only the time that MQ took to write the record, and is ignored.
INSERT INTO record_piece
WITH interval AS (
    SELECT *, max(end_us) OVER (PARTITION BY origin_id, type, subtype ORDER BY end_us, start_us
                                ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING) AS reached_us
    FROM stat_interval
)
SELECT i.origin_id, i.type, i.subtype, bucket, i.utc_offset, coalesce(start_us, end_us), end_us, 1,
       length, release, iif(reached_us > start_us + 10000, end_us - reached_us, seconds * 1e6),
       start_us > reached_us + 1000000
       -- The time between two shifts is no gap, nor is the part of an interval at either edge.
       AND (NOT has_shift()
            OR (SELECT total(max(0, min(to_us, start_us) - max(from_us, reached_us))) FROM shift_span
                WHERE origin_id = i.origin_id AND to_us BETWEEN reached_us AND start_us + 2 * 86400000000)
               > max(1000000, min(start_us - reached_us, end_us - start_us) - 1000000))
FROM interval AS i
CROSS JOIN record USING (record_id);

-- Storage records give only a local time. In an hour that the clocks repeat they go to the second.
INSERT INTO record_piece
WITH untimed AS (
    SELECT record.*, from_us, to_us,
           coalesce(record.utc_offset,
                    (SELECT zone.utc_offset FROM zone
                     WHERE zone.origin_id = record.origin_id
                       AND zone.from_us <= local_us - zone.utc_offset * 1000000 + 60000000
                     ORDER BY zone.from_us DESC LIMIT 1), 0) AS offset_then
    FROM scope
    CROSS JOIN record USING (origin_id)
    WHERE type = 115 AND interval_us IS NULL
      AND local_us BETWEEN from_us - 54000000000 AND to_us + 54000000000
      AND (time_us IS NULL OR subtype NOT IN (1, 2))
),
placed AS (
    SELECT *, coalesce(time_us, local_us - offset_then * 1000000) AS written_us FROM untimed
)
SELECT origin_id, type, subtype, bucket_of(written_us, offset_then), offset_then, written_us,
       written_us, 1, length, release, NULL, 0
FROM placed
WHERE written_us >= from_us AND written_us < to_us AND in_shift(written_us, written_us, offset_then);

INSERT INTO record_piece
SELECT origin_id, type, subtype, bucket_of(minute_us, m.utc_offset), m.utc_offset, first_us, last_us,
       records, bytes, release, iif(subtype = 1, 0, NULL), 0
FROM scope
CROSS JOIN record_minute AS m USING (origin_id)
WHERE minute_us >= from_us AND minute_us < to_us AND type = 116 AND subtype <> 10
  AND in_shift(minute_us, minute_us, m.utc_offset);

-- Class 3 accounting's covered time, cut where the clocks change and where buckets end.
INSERT INTO record_piece
WITH RECURSIVE span AS (
    SELECT *, reached_us IS NOT NULL
              AND (NOT has_shift()
                   OR EXISTS (SELECT 1 FROM shift_span
                              WHERE origin_id = c.origin_id AND from_us < start_us - 1000000
                                AND to_us BETWEEN reached_us + 1000000 AND start_us + 2 * 86400000000))
                  AS after_gap
    FROM (SELECT *, lag(end_us) OVER (PARTITION BY origin_id ORDER BY start_us) AS reached_us
          FROM covered_span) AS c
),
piece (origin_id, utc_offset, start_us, end_us, after_gap) AS (
    SELECT origin_id, utc_offset, max(start_us, from_us), min(end_us, to_us),
           after_gap AND start_us >= from_us
    FROM span
    JOIN zone USING (origin_id)
    WHERE start_us < to_us AND end_us > from_us
    UNION ALL
    SELECT origin_id, utc_offset, bucket_end(bucket_of(start_us, utc_offset), utc_offset), end_us, 0
    FROM piece
    WHERE bucket_end(bucket_of(start_us, utc_offset), utc_offset) < end_us
),
cut AS (
    SELECT piece.*, coalesce(min(end_us, bucket_end(bucket_of(start_us, utc_offset), utc_offset)), end_us)
                  AS cut_us
    FROM piece
)
SELECT origin_id, 116, 1, bucket_of(start_us, utc_offset), utc_offset, start_us, cut_us, 0, 0, NULL,
       cut_us - start_us, after_gap
FROM cut;
