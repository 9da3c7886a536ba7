-- about: Queues whose longest-wait could not be tested.
-- uses: threshold covered_span
-- takes: every
--
-- subjects: untested_measure
--
-- finding: wait-untested; warning; untested_seconds above 0 s
-- headline: The longest wait could not be tested
-- advice: The thresholds file sets longest-wait for this queue, but the period has no queue data.
--   Keep class 3 accounting or queue statistics on.
-- evidence: coverage covered_pct
-- measure: The period, where a queue has a `longest-wait` and no accounting or statistics cover it
-- source: ours

CREATE TEMP VIEW untested_measure AS
SELECT system, qmgr, name AS subject, time_text(due_from_us, utc_offset) AS start,
       time_text(due_to_us, utc_offset) AS "end", offset_text(utc_offset) AS utc_offset,
       (due_to_us - due_from_us) / 1e6 AS seconds, (due_to_us - due_from_us) / 1e6 AS untested_seconds
FROM (SELECT 1 FROM threshold_rule WHERE id = 'longest-wait' AND value IS NOT NULL LIMIT 1)
CROSS JOIN scope
CROSS JOIN due_period USING (origin_id)
CROSS JOIN main.queue AS q USING (origin_id)
WHERE NOT is_timeline() AND queue_wanted(name)
  AND NOT EXISTS (SELECT 1 FROM covered_span
                  WHERE (origin_id = scope.origin_id OR shared) AND end_us > start_us)
  AND (SELECT value FROM threshold_rule
       WHERE id = 'longest-wait' AND name_matches(for_subject, name)
         AND (name_matches(for_qmgr, qmgr) OR (shared AND name_matches(for_qmgr, coalesce(qsg, ''))))
       ORDER BY rowid DESC LIMIT 1) IS NOT NULL
GROUP BY origin_id, name
HAVING NOT max(EXISTS (SELECT 1 FROM queue_interval
                       WHERE queue_id = q.queue_id AND end_us BETWEEN from_us + 1 AND to_us));
