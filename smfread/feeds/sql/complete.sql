-- Makes temp.completed_definition: the given definitions as of given_time, with what they leave
-- unsaid taken from the other given rows, and then from the stored ones.

-- The stored rows that bear on the given ones: each in force then, or else its earliest.
-- `lookup` is the name, or * for every pattern, so that one index finds both.
CREATE TEMP TABLE held_definition AS
SELECT iif(instr(d.name, '*'), '*', d.name) AS lookup, d.*,
       d.valid_from_us <= t.time_us AS in_force
FROM given_time AS t, queue_definition AS d
WHERE (instr(d.name, '*') OR d.name IN (SELECT name FROM given_queue_definition))
  AND d.valid_from_us = coalesce(
      (SELECT max(o.valid_from_us) FROM queue_definition AS o
       WHERE (o.name, o.qmgr, o.disposition) = (d.name, d.qmgr, d.disposition)
         AND o.valid_from_us <= t.time_us),
      (SELECT min(o.valid_from_us) FROM queue_definition AS o
       WHERE (o.name, o.qmgr, o.disposition) = (d.name, d.qmgr, d.disposition)));
CREATE INDEX temp.held_definition_by_name ON held_definition (lookup, valid_from_us);

-- A row for every queue manager that says no MAXDEPTH must not hide the one that each has.
INSERT INTO given_queue_definition
SELECT DISTINCT g.name, h.qmgr, g.disposition, g.type, NULL, g.structure, g.usage, g.target,
       g.stream_queue, g.storage_class, 0, g.source, g.file, g.line
FROM given_queue_definition AS g
JOIN held_definition AS h ON h.lookup = iif(instr(g.name, '*'), '*', g.name) AND h.name = g.name
WHERE g.qmgr = '*' AND h.qmgr <> '*' AND g.maxdepth IS NULL AND h.maxdepth IS NOT NULL
  AND NOT g.whole
  AND NOT EXISTS (SELECT 1 FROM given_queue_definition AS o
                  WHERE o.name = g.name AND o.qmgr = h.qmgr);

-- A full name comes before a pattern, and with it a named queue manager before any.
CREATE TEMP TABLE ranked_definition AS
SELECT iif(instr(name, '*'), '*', name) AS lookup, *,
       CASE WHEN instr(name, '*') THEN 2 + sum(instr(name, '*') > 0) OVER (ORDER BY file DESC, line)
            WHEN qmgr = '*' THEN 2
            ELSE instr(qmgr, '*') > 0 END AS position
FROM given_queue_definition;
CREATE INDEX temp.ranked_definition_by_name ON ranked_definition (lookup);

-- Of the rows stored at one time, a row takes from its own alone, or the same file loaded again
-- would gain what its other rows say. A pattern for shared queues serves only rows that say shared.
CREATE TEMP TABLE completed_definition AS
WITH linked AS (
    SELECT g.*,
           -- Nested, as in SQLite 3.40 a subquery's ORDER BY cannot name g.
           (SELECT held
            FROM (SELECT h.rowid AS held, h.*,
                         (h.qmgr, h.disposition) = (g.qmgr, g.disposition) AS is_own
                  FROM held_definition AS h
                  WHERE h.lookup = g.lookup AND h.name = g.name AND NOT g.whole
                    AND upper(g.qmgr) GLOB upper(h.qmgr)
                    AND (h.disposition IN ('', g.disposition) OR g.disposition = '')) AS h
            ORDER BY h.in_force DESC, iif(h.in_force, -1, 1) * h.valid_from_us, h.is_own DESC,
                     h.position
           ) AS earlier
    FROM ranked_definition AS g
), typed AS (
    SELECT g.*, h.maxdepth AS held_maxdepth, h.structure AS held_structure,
           h.usage AS held_usage, h.target AS held_target, h.valid_from_us AS held_from_us,
           h.stream_queue AS held_stream_queue, h.storage_class AS held_storage_class,
           coalesce(g.type, h.type, 'local') AS final_type
    FROM linked AS g LEFT JOIN held_definition AS h
      ON h.rowid = g.earlier AND h.type = coalesce(g.type, h.type) AND h.type <> 'deleted'
     AND (g.maxdepth IS NULL OR h.type IN ('local', 'model'))
)
SELECT g.lookup, g.qmgr, g.name, g.disposition, g.position, g.final_type AS type,
       iif(g.final_type IN ('local', 'model'), coalesce(
           g.maxdepth,
           (SELECT o.maxdepth FROM ranked_definition AS o
            WHERE o.lookup IN (g.lookup, '*') AND o.maxdepth IS NOT NULL
              AND upper(g.name) GLOB upper(o.name) AND upper(g.qmgr) GLOB upper(o.qmgr)
              AND (o.disposition IN ('', g.disposition)
                   OR g.disposition = '' AND (o.lookup, o.disposition) <> ('*', 'shared'))
            ORDER BY o.position),
           g.held_maxdepth,
           (SELECT h.maxdepth FROM held_definition AS h
            WHERE h.lookup = '*' AND h.maxdepth IS NOT NULL
              AND upper(g.name) GLOB upper(h.name) AND upper(g.qmgr) GLOB upper(h.qmgr)
              AND (h.disposition IN ('', g.disposition)
                   OR g.disposition = '' AND h.disposition <> 'shared')
              AND h.valid_from_us IS NOT g.held_from_us
            ORDER BY h.in_force DESC, iif(h.in_force, -1, 1) * h.valid_from_us, h.position)
       ), NULL) AS maxdepth,
       nullif(coalesce(g.structure, g.held_structure), '') AS structure,
       coalesce(g.usage, g.held_usage) AS usage,
       nullif(coalesce(g.target, g.held_target), '') AS target,
       nullif(coalesce(g.stream_queue, g.held_stream_queue), '') AS stream_queue,
       nullif(coalesce(g.storage_class, g.held_storage_class), '') AS storage_class,
       g.source
FROM typed AS g;
