-- Takes the rebuilt_* rows that stand for all their hour's records, and so are complete. A row that
-- was never stored counts as zeros: it has only measures that are new.

CREATE TEMP TABLE complete_queue_hour AS
SELECT queue_id, hour_us
FROM rebuilt_queue_hour AS r LEFT JOIN main.queue_hour AS t USING (queue_id, hour_us)
WHERE ifnull(t.known_measures, 0) < r.known_measures
  AND (r.sections, r.puts, r.gets, r.browses, r.get_calls)
    = (ifnull(t.sections, 0), ifnull(t.puts, 0), ifnull(t.gets, 0), ifnull(t.browses, 0),
       ifnull(t.get_calls, 0));

INSERT INTO main.queue_hour
SELECT r.* FROM complete_queue_hour CROSS JOIN rebuilt_queue_hour AS r USING (queue_id, hour_us)
WHERE true
ON CONFLICT DO UPDATE
SET known_measures = excluded.known_measures, more_measures = excluded.more_measures;

INSERT INTO main.queue_task_hour
SELECT r.*
FROM rebuilt_queue_task_hour AS r
LEFT JOIN main.queue_task_hour AS t USING (queue_id, hour_us, identity_id)
WHERE ifnull(t.known_measures, 0) < r.known_measures
  AND (r.sections, r.puts, r.gets, r.browses, r.get_calls)
    = (ifnull(t.sections, 0), ifnull(t.puts, 0), ifnull(t.gets, 0), ifnull(t.browses, 0),
       ifnull(t.get_calls, 0))
ON CONFLICT DO UPDATE
SET known_measures = excluded.known_measures, more_measures = excluded.more_measures;

-- The minutes of a complete hour are replaced whole, old measures and new.
DELETE FROM main.queue_minute_v1
WHERE (queue_id, minute_us) IN (
    SELECT m.queue_id, minute_us
    FROM complete_queue_hour AS h CROSS JOIN main.queue_minute_v1 AS m
      ON m.queue_id = h.queue_id AND minute_us >= hour_us AND minute_us < hour_us + 3600000000);
DELETE FROM main.packed_queue_minutes WHERE (queue_id, hour_us) IN complete_queue_hour;
INSERT INTO main.packed_queue_minutes
SELECT r.*
FROM complete_queue_hour CROSS JOIN rebuilt_packed_queue_minutes AS r USING (queue_id, hour_us);

CREATE TEMP TABLE complete_task_hour AS
SELECT origin_id, hour_us, identity_id
FROM rebuilt_task_hour AS r LEFT JOIN main.task_hour AS t USING (origin_id, hour_us, identity_id)
WHERE ifnull(t.known_measures, 0) < r.known_measures
  AND (r.records, r.task_cpu_us, r.queue_cpu_us, r.messages)
    = (ifnull(t.records, 0), ifnull(t.task_cpu_us, 0), ifnull(t.queue_cpu_us, 0),
       ifnull(t.messages, 0));

INSERT INTO main.task_hour
SELECT r.*
FROM complete_task_hour CROSS JOIN rebuilt_task_hour AS r USING (origin_id, hour_us, identity_id)
WHERE true
ON CONFLICT DO UPDATE
SET known_measures = excluded.known_measures, more_measures = excluded.more_measures;

DELETE FROM main.packed_task_minutes WHERE (origin_id, hour_us, identity_id) IN complete_task_hour;
INSERT INTO main.packed_task_minutes
SELECT r.*
FROM complete_task_hour
CROSS JOIN rebuilt_packed_task_minutes AS r USING (origin_id, hour_us, identity_id);

DROP TABLE temp.complete_queue_hour;
DROP TABLE temp.complete_task_hour;
