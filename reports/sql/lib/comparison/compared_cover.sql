-- about: The cover of the compared periods, under the names that the rows of a report have.
-- uses: compared_period known_queue
--
-- table: compared_cover One kind of record of one queue manager or sharing group, in one period.
-- column: system,qmgr,seconds
-- column: weeks_back,source As in compared_source.
-- column: share The part of the period that it covers; for a group, the sum over its members.
-- column: start,end,utc_offset The bounds of its data, as text.

CREATE TEMP TABLE compared_cover AS
WITH member AS MATERIALIZED (
    SELECT covered.*, scope.system, scope.qmgr, known.qsg,
           seconds * 1e6 / iif(weeks_back > 0 AND against_usual, period.to_us - period.from_us,
                               min(period.to_us, extent.last_us)
                               - max(due_from_us, period.from_us)) AS share,
           (SELECT utc_offset FROM zone WHERE origin_id = scope.origin_id
            AND covered.first_us BETWEEN from_us AND to_us - 1) AS first_offset,
           scope.utc_offset
    FROM setting, compared_source AS covered
    JOIN compared_period AS period USING (origin_id, weeks_back)
    JOIN scope USING (origin_id)
    JOIN due_period USING (origin_id)
    JOIN extent USING (origin_id)
    LEFT JOIN known_queue_group AS known USING (origin_id)
)
SELECT system, qmgr, weeks_back, source, max(seconds) AS seconds, sum(share) AS share,
       min(time_text(first_us, first_offset)) AS start, max(time_text(last_us, utc_offset)) AS "end",
       offset_text(max(utc_offset)) AS utc_offset
FROM (SELECT system, qmgr, weeks_back, source, seconds, share, first_us, last_us, first_offset,
             utc_offset
      FROM member
      UNION ALL
      SELECT NULL, qsg, weeks_back, source, seconds, share, first_us, last_us, first_offset,
             utc_offset
      FROM member
      WHERE system IS NOT NULL)
GROUP BY system, qmgr, weeks_back, source;
