-- about: The period in local days, and how far back findings are remembered.
-- uses: known_queue
--
-- table: finding_period The period of one queue manager or sharing group, by name.
-- column: qmgr As a finding has it; NULL for a group that is not known.
-- column: first_day,last_day The period's first and last day.
-- column: from_us The period's start.
-- column: has_past 1 if there is data from an hour or more before that.
-- column: pause_days [days] Findings that are no further apart than this are one run. It bridges a
--   long weekend, or the period's own length.
-- column: oldest_day The first day that is remembered, 35 days before first_day.
-- column: has_older 1 if there is data from before that day.

CREATE TEMP TABLE finding_period AS
WITH member AS MATERIALIZED (
    SELECT scope.qmgr, known.qsg, due_from_us AS from_us, first_us,
           date(time_text(due_from_us, (SELECT utc_offset FROM zone WHERE origin_id = scope.origin_id
                                        AND due_from_us BETWEEN from_us AND to_us - 1))) AS first_day,
           -- The newest data may end a moment after midnight.
           date(time_text(due_to_us - 60000000, utc_offset)) AS last_day,
           round((due_to_us - due_from_us) / 86400e6) AS days
    FROM scope JOIN due_period USING (origin_id) JOIN extent USING (origin_id)
    LEFT JOIN known_queue_group AS known USING (origin_id)
)
SELECT name AS qmgr, min(first_day) AS first_day, max(last_day) AS last_day, min(from_us) AS from_us,
       max(first_us <= from_us - 3600e6) AS has_past, min(35, max(4, max(days))) AS pause_days,
       date(min(first_day), '-35 days') AS oldest_day,
       max(first_us < from_us - 35 * 86400e6 - 3600e6) AS has_older
FROM (SELECT qmgr AS name, * FROM member UNION ALL SELECT qsg, * FROM member
      UNION ALL SELECT NULL, * FROM member)
GROUP BY name;
