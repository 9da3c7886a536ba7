-- A reader of an older file makes this view as a temporary one.

-- Each measure that is NULL for some of a queue manager's time, because of an upgrade.
CREATE VIEW unknown_measures AS SELECT
    measure_gap.origin_id,
    measure.subject,
    measure.name AS measure,
    min(since_us) AS unknown_from_us, -- [UTC microseconds] It is complete before this time
    max(until_us) AS known_from_us -- [UTC microseconds] It is complete from this time on
FROM measure_gap JOIN measure
  ON measure.subject = measure_gap.subject AND position >= known_measures
GROUP BY origin_id, measure.subject, position;
