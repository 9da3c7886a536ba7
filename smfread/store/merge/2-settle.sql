-- What is left to do once the other database's history has been added to this one's.

INSERT OR IGNORE INTO main.record_key
SELECT local_us, ours, hash, is_task
FROM other.record_key CROSS JOIN origin_id_map ON theirs = origin_id
WHERE local_us >= our_kept_us - 24 * 3600000000;

INSERT INTO main.membership
SELECT ours, qsg, last_us FROM other.membership JOIN origin_id_map ON theirs = origin_id WHERE true
ON CONFLICT (origin_id, qsg) DO UPDATE SET last_us = max(last_us, excluded.last_us);

INSERT INTO main.dynamic_queue (origin_id, name, model, last_us)
SELECT ours, name, model, last_us
FROM other.dynamic_queue JOIN origin_id_map ON theirs = origin_id WHERE true
ON CONFLICT DO UPDATE SET last_us = max(last_us, excluded.last_us);

INSERT INTO main.measure_gap
SELECT ours, subject, known_measures, max(since_us, rows_from_us), until_us
FROM other.measure_gap JOIN origin_id_map ON theirs = origin_id WHERE until_us > rows_from_us
ON CONFLICT DO UPDATE
SET since_us = min(since_us, excluded.since_us), until_us = max(until_us, excluded.until_us);

INSERT INTO main.pruned
SELECT ours, what, before_us, utc_offset FROM other.pruned JOIN origin_id_map ON theirs = origin_id
WHERE what <> 'all' OR is_new
ON CONFLICT (origin_id, what) DO UPDATE
SET before_us = excluded.before_us, utc_offset = excluded.utc_offset
WHERE excluded.before_us > pruned.before_us;

-- Minutes that only one side still has would be part of the truth.
DELETE FROM main.queue_minute_v1
WHERE (queue_id, minute_us) IN (
    SELECT queue_id, minute_us
    FROM origin_id_map CROSS JOIN main.queue ON origin_id = ours
    CROSS JOIN main.queue_minute_v1 USING (queue_id) WHERE minute_us < minutes_from_us);
DELETE FROM main.packed_queue_minutes
WHERE (queue_id, hour_us) IN (
    SELECT queue_id, hour_us
    FROM origin_id_map CROSS JOIN main.queue ON origin_id = ours
    CROSS JOIN main.packed_queue_minutes USING (queue_id) WHERE hour_us < minutes_from_us);
DELETE FROM main.packed_task_minutes
WHERE (origin_id, hour_us, identity_id) IN (
    SELECT origin_id, hour_us, identity_id
    FROM origin_id_map CROSS JOIN main.packed_task_minutes ON origin_id = ours
    WHERE hour_us < minutes_from_us);

DELETE FROM main.queue_interval
WHERE (queue_id, end_us, source) IN (SELECT queue_id, their_end_us, '115.216' FROM refolded
                                     WHERE ours_stands AND their_end_us <> our_end_us);

-- The records that both held have been counted twice.
INSERT INTO main.record_minute
SELECT origin_id, time_floor_us, type, subtype, -count(*), -sum(length), 0, 0, NULL, NULL
FROM (SELECT *, coalesce(time_us, local_us) / 60000000 * 60000000 AS time_floor_us FROM twice_row)
JOIN origin_id_map ON ours = origin_id
WHERE time_floor_us >= rows_from_us
GROUP BY origin_id, time_floor_us, type, subtype
ON CONFLICT (origin_id, minute_us, type, subtype) DO UPDATE
SET records = records + excluded.records, bytes = bytes + excluded.bytes;

DELETE FROM main.overflow_orphan
WHERE (origin_id, time_us, hash) IN (
    SELECT origin_id, time_us, hash FROM twice_orphan WHERE NOT is_ours_too);

-- Where the two differ, this database's definitions, settings, sizes and map stand.
INSERT OR IGNORE INTO main.queue_definition SELECT * FROM other.queue_definition;
INSERT OR IGNORE INTO main.qmgr_setting SELECT * FROM other.qmgr_setting;
INSERT OR IGNORE INTO main.structure_size SELECT * FROM other.structure_size;
INSERT INTO main.application_rule
SELECT * FROM other.application_rule WHERE NOT EXISTS (SELECT 1 FROM main.application_rule);
