-- Matches the attached database `other` to this one: whose rows are whose, and which records
-- both hold. Each *_map table takes the other's id to ours.

INSERT OR IGNORE INTO main.source (name) SELECT name FROM other.source ORDER BY source_id;
CREATE TEMP TABLE source_id_map (theirs INTEGER PRIMARY KEY, ours);
INSERT INTO source_id_map
SELECT o.source_id, m.source_id FROM other.source AS o JOIN main.source AS m USING (name);

INSERT INTO main.origin (system, qmgr)
SELECT system, qmgr FROM other.origin AS o
WHERE NOT EXISTS (SELECT 1 FROM main.origin AS m WHERE (m.system, m.qmgr) = (o.system, o.qmgr))
ORDER BY origin_id;

-- rows_from_us: the other's rows are taken from this time on. prune --all leaves 25 hours of record
-- counts before its cut, for covered time. Those are taken only for a queue manager that is new
-- here (is_new), which then takes over the cut too.
CREATE TEMP TABLE origin_id_map (
    theirs INTEGER PRIMARY KEY, ours UNIQUE, is_new,
    our_kept_us, their_kept_us, keys_from_us, minutes_from_us, rows_from_us
);
INSERT INTO origin_id_map
SELECT o.origin_id, m.origin_id,
       NOT EXISTS (SELECT 1 FROM main.record_minute WHERE origin_id = m.origin_id)
       AND NOT EXISTS (SELECT 1 FROM main.pruned WHERE origin_id = m.origin_id) AND m.system <> '',
       (SELECT coalesce(max(before_us), -1 << 62) FROM main.pruned
        WHERE origin_id = m.origin_id AND what = 'all'),
       (SELECT coalesce(max(before_us), -1 << 62) FROM other.pruned
        WHERE origin_id = o.origin_id AND what = 'all'),
       (SELECT coalesce(max(before_us), -1 << 62) FROM (
            SELECT what, before_us FROM main.pruned WHERE origin_id = m.origin_id UNION ALL
            SELECT what, before_us FROM other.pruned WHERE origin_id = o.origin_id)
        WHERE what = 'keys'),
       (SELECT coalesce(max(before_us), -1 << 62) FROM (
            SELECT what, before_us FROM main.pruned WHERE origin_id = m.origin_id UNION ALL
            SELECT what, before_us FROM other.pruned WHERE origin_id = o.origin_id)
        WHERE what = 'minutes'),
       NULL
FROM other.origin AS o JOIN main.origin AS m USING (system, qmgr);
UPDATE origin_id_map
SET rows_from_us = CASE WHEN is_new THEN our_kept_us ELSE max(our_kept_us, their_kept_us) END;

CREATE TEMP VIEW their_queue AS
SELECT q.*, ours AS our_origin_id FROM other.queue AS q JOIN origin_id_map ON theirs = q.origin_id;
INSERT INTO main.queue (origin_id, name, shared, structure, page_set, pool)
SELECT our_origin_id, name, shared, structure, page_set, pool FROM their_queue
EXCEPT SELECT origin_id, name, shared, structure, page_set, pool FROM main.queue;
CREATE TEMP TABLE queue_id_map (theirs INTEGER PRIMARY KEY, ours, their_origin_id);
INSERT INTO queue_id_map
SELECT o.queue_id, m.queue_id, o.origin_id
FROM their_queue AS o CROSS JOIN main.queue AS m
  ON m.origin_id = o.our_origin_id AND m.name = o.name
 AND (m.shared, m.structure, m.page_set, m.pool) IS (o.shared, o.structure, o.page_set, o.pool);
DROP VIEW their_queue;

INSERT OR IGNORE INTO main.task_identity
    (origin_id, connection_type, job, transaction_name, channel)
SELECT ours, connection_type, job, transaction_name, channel
FROM other.task_identity JOIN origin_id_map ON theirs = origin_id ORDER BY identity_id;
CREATE TEMP TABLE identity_id_map (theirs INTEGER PRIMARY KEY, ours);
INSERT INTO identity_id_map
SELECT o.identity_id, m.identity_id
FROM other.task_identity AS o JOIN origin_id_map ON theirs = o.origin_id
CROSS JOIN main.task_identity AS m
  ON (m.origin_id, m.connection_type, m.job, m.transaction_name, m.channel)
   = (ours, o.connection_type, o.job, o.transaction_name, o.channel);

-- The records that both hold, and then the rows of those for which either has any.
CREATE TEMP TABLE twice (local_us, origin_id, hash, PRIMARY KEY (local_us, origin_id, hash))
WITHOUT ROWID;
INSERT INTO twice
SELECT m.local_us, m.origin_id, m.hash
FROM other.record_key AS o CROSS JOIN origin_id_map ON theirs = o.origin_id
CROSS JOIN main.record_key AS m ON (m.local_us, m.origin_id, m.hash) = (o.local_us, ours, o.hash);

CREATE TEMP TABLE twice_row (
    local_us, origin_id, hash, in_other, record_id, type, subtype, length, time_us, utc_offset,
    PRIMARY KEY (local_us, origin_id, hash)
) WITHOUT ROWID;
INSERT INTO twice_row
SELECT t.*, 1, record_id, type, subtype, length, time_us, utc_offset
FROM other.record AS r CROSS JOIN origin_id_map ON theirs = r.origin_id
CROSS JOIN twice AS t ON (t.local_us, t.origin_id, t.hash) = (r.local_us, ours, r.hash);
INSERT OR IGNORE INTO twice_row
SELECT t.*, 0, record_id, type, subtype, length, time_us, utc_offset
FROM main.record AS r CROSS JOIN twice AS t USING (local_us, origin_id, hash)
WHERE (SELECT count(*) FROM twice) > (SELECT count(*) FROM twice_row);

-- Local times at which a record may stand twice and cannot be taken out again: no rows are left
-- of it, or no keys are left to tell.
CREATE TEMP TABLE clash AS
SELECT origin_id, min(from_us) AS from_us, max(to_us) AS to_us FROM (
    SELECT origin_id, local_us AS from_us, local_us AS to_us
    FROM (SELECT * FROM twice EXCEPT SELECT local_us, origin_id, hash FROM twice_row)
    UNION ALL
    SELECT ours, max(m.first_us, o.first_us) + m.utc_offset * 1000000,
           min(m.last_us, o.last_us) + m.utc_offset * 1000000
    FROM origin_id_map CROSS JOIN other.record_minute AS o
      ON o.origin_id = theirs AND o.minute_us >= rows_from_us AND o.minute_us < keys_from_us
    CROSS JOIN main.record_minute AS m
      ON (m.origin_id, m.minute_us, m.type, m.subtype) = (ours, o.minute_us, o.type, o.subtype)
    WHERE o.type = 116 AND o.subtype <= 2 AND m.first_us <= o.last_us AND o.first_us <= m.last_us)
GROUP BY origin_id;

-- prune folds a queue's statistics intervals into longer ones. Where the two sides have the same time
-- in different rows, the longer row stands, and it must hold the whole of the other.
CREATE TEMP TABLE refolded AS
SELECT m.queue_id, o.ours AS origin_id, m.end_us AS our_end_us, t.end_us AS their_end_us,
       max(m.start_us, t.start_us) + m.utc_offset * 1000000 AS from_us,
       min(m.end_us, t.end_us) + m.utc_offset * 1000000 AS to_us,
       m.start_us <= t.start_us AND m.end_us >= t.end_us AS ours_stands,
       t.start_us <= m.start_us AND t.end_us >= m.end_us AS theirs_stands
FROM origin_id_map AS o
CROSS JOIN queue_id_map AS q ON their_origin_id = o.theirs
CROSS JOIN other.queue_interval AS t
  ON t.queue_id = q.theirs AND t.end_us BETWEEN rows_from_us AND minutes_from_us + 3600000000
CROSS JOIN main.queue_interval AS m
  ON m.queue_id = q.ours AND m.end_us BETWEEN t.start_us + 1000000 AND t.end_us + 7200000000
WHERE NOT is_new AND t.source = '115.216' AND m.source = t.source AND m.start_us < t.end_us - 1000000
  AND (m.start_us, m.end_us) <> (t.start_us, t.end_us);

INSERT INTO clash
SELECT origin_id, min(from_us), max(to_us) FROM refolded WHERE NOT (ours_stands OR theirs_stands)
GROUP BY origin_id;

DELETE FROM main.queue_interval
WHERE (queue_id, end_us, source) IN (SELECT queue_id, our_end_us, '115.216' FROM refolded
                                     WHERE theirs_stands);

CREATE TEMP TABLE our_twice_row (local_us, origin_id, hash, PRIMARY KEY (local_us, origin_id, hash))
WITHOUT ROWID;
INSERT INTO our_twice_row
SELECT t.* FROM main.record CROSS JOIN twice AS t USING (local_us, origin_id, hash)
WHERE EXISTS (SELECT 1 FROM main.measure_gap) AND EXISTS (SELECT 1 FROM twice);

-- The rows to copy: those of records that are new here. Where some of our measures are unknown,
-- also those of records that we hold without rows, as the measures can be filled from them.
CREATE TEMP TABLE record_id_map (theirs INTEGER PRIMARY KEY, ours);
INSERT INTO record_id_map
SELECT record_id, record_id + (SELECT coalesce(max(record_id), 0) FROM main.record)
                            - (SELECT min(record_id) - 1 FROM other.record)
FROM other.record AS r CROSS JOIN origin_id_map AS o ON o.theirs = r.origin_id
WHERE coalesce(time_us, local_us) >= our_kept_us
  AND (NOT EXISTS (SELECT 1 FROM twice AS t
                   WHERE (t.local_us, t.origin_id, t.hash) = (r.local_us, o.ours, r.hash))
       OR type = 116 AND o.ours IN (SELECT origin_id FROM main.measure_gap)
          AND NOT EXISTS (SELECT 1 FROM our_twice_row AS t
                          WHERE (t.local_us, t.origin_id, t.hash) = (r.local_us, o.ours, r.hash)));

-- The orphans that we hold already, in one form or the other.
CREATE TEMP TABLE twice_orphan (origin_id, time_us, hash, is_ours_too,
                                PRIMARY KEY (origin_id, time_us, hash)) WITHOUT ROWID;
INSERT OR IGNORE INTO twice_orphan
SELECT ours, o.time_us, o.hash,
       EXISTS (SELECT 1 FROM main.overflow_orphan AS m
               WHERE (m.origin_id, m.correl, m.time_us, m.hash) = (ours, o.correl, o.time_us, o.hash))
FROM other.overflow_orphan AS o JOIN origin_id_map ON theirs = o.origin_id
WHERE (ours, o.time_us, o.hash) IN (SELECT origin_id, time_us, hash FROM twice_row WHERE subtype = 2);
