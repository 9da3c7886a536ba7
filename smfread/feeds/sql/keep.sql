-- Stores what the given files change, and nothing that they only repeat.

CREATE TEMP TABLE changed_definition AS
SELECT c.lookup
FROM completed_definition AS c
WHERE NOT EXISTS (
        -- The same is stored, and nothing stored since has overridden it.
        SELECT 1 FROM held_definition AS h
        WHERE (h.lookup, h.name, h.qmgr, h.disposition) = (c.lookup, c.name, c.qmgr, c.disposition)
          AND (h.position, h.type, h.maxdepth, h.structure, h.usage, h.target, h.stream_queue,
               h.storage_class)
              IS (c.position, c.type, c.maxdepth, c.structure, c.usage, c.target, c.stream_queue,
                  c.storage_class)
          AND NOT EXISTS (
              SELECT 1 FROM held_definition AS later
              WHERE later.lookup IN (c.lookup, '*') AND later.valid_from_us > h.valid_from_us
                AND later.in_force
                AND upper(c.name) GLOB upper(later.name) AND upper(c.qmgr) GLOB upper(later.qmgr)
                AND (later.disposition IN ('', c.disposition) OR c.disposition = '')))
  AND NOT EXISTS (
        -- Today's file, loaded with an older dump: the time of its change is known already.
        SELECT 1 FROM given_time AS t, main.queue_definition AS d
        WHERE (d.name, d.qmgr) = (c.name, c.qmgr) AND d.valid_from_us > t.time_us
          AND (d.disposition IN ('', c.disposition) OR c.disposition = '')
          AND (d.position, d.type, d.maxdepth) IS (c.position, c.type, c.maxdepth)
          AND d.structure IS coalesce(c.structure, d.structure)
          AND d.target IS coalesce(c.target, d.target)
          AND d.stream_queue IS coalesce(c.stream_queue, d.stream_queue)
          AND d.storage_class IS coalesce(c.storage_class, d.storage_class)
          AND d.valid_from_us = (SELECT max(o.valid_from_us) FROM main.queue_definition AS o
                                 WHERE (o.name, o.qmgr, o.disposition)
                                     = (d.name, d.qmgr, d.disposition)));

-- A newer row hides every older one that it matches, so those are stated again with it.
REPLACE INTO main.queue_definition
    (valid_from_us, qmgr, name, disposition, position, type, maxdepth, structure, usage, target,
     source, stream_queue, storage_class)
SELECT t.time_us, qmgr, name, disposition, position, type, maxdepth, structure, usage, target,
       source, stream_queue, storage_class
FROM given_time AS t, completed_definition AS c
WHERE c.lookup IN (SELECT lookup FROM changed_definition)
   OR '*' IN (SELECT lookup FROM changed_definition);

DELETE FROM main.application_rule WHERE EXISTS (SELECT 1 FROM given_application_rule);
INSERT INTO main.application_rule SELECT * FROM given_application_rule;

DELETE FROM main.structure_size
WHERE structure IN (SELECT structure FROM given_structure_size WHERE qsg = '*');
REPLACE INTO main.structure_size SELECT qsg, structure, size_mib FROM given_structure_size;

-- A setting is not stored where it repeats the one in force, or a later one that is the newest.
REPLACE INTO main.qmgr_setting
SELECT qmgr, kind, object, name, t.time_us, number, word, source
FROM given_time AS t, given_setting AS g
WHERE NOT EXISTS (
    SELECT 1
    FROM (SELECT *, max(valid_from_us) OVER () AS newest_us,
                 coalesce(max(valid_from_us) FILTER (WHERE valid_from_us <= t.time_us) OVER (),
                          min(valid_from_us) OVER ()) AS in_force_us
          FROM main.qmgr_setting AS s WHERE (s.qmgr, s.name, s.object) = (g.qmgr, g.name, g.object))
    WHERE valid_from_us IN (in_force_us, newest_us) AND number IS g.number AND word IS g.word);
