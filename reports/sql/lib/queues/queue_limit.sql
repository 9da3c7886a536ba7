-- about: The definition of each known queue at any time. A definition holds until the next one
--   starts, and the earliest also holds for all time before it. A definition given for this call
--   replaces all stored ones of its queue.
-- uses: known_queue
--
-- table: queue_limit One queue in one range of time. A queue's ranges cover all time, with no
--   overlap.
-- column: queue_key
-- column: from_us,to_us The range, which includes from_us and not to_us. The outer ends are -2^60
--   and 2^60.
-- column: maxdepth [messages] MAXDEPTH; failing that --maxdepth; otherwise NULL.
-- column: maxdepth_source The kind of input that gave it, such as "event"; "option" for --maxdepth.
-- column: usage "xmitq" for a transmission queue.
-- column: structure CFSTRUCT.
-- column: type "local", "model" or "deleted"; NULL if the queue has no definition.
--
-- table: queue_limit_last The range of each queue that a summary uses: the one at the period's end,
--   or the newest if the period was given no end.
-- column: queue_limit.*

CREATE TEMP TABLE _queue_limit_given AS
SELECT 1 AS for_call, upper(name) AS plain_name, instr(name, '*') > 0 AS is_pattern, *
FROM call_queue_definition WHERE type IN ('local', 'model', 'deleted')
UNION ALL
SELECT 0, upper(name), instr(name, '*') > 0, *
FROM queue_definition WHERE type IN ('local', 'model', 'deleted');

CREATE INDEX _queue_limit_given_name ON _queue_limit_given (is_pattern, plain_name);

CREATE TEMP TABLE queue_limit (
    queue_key INTEGER,
    from_us INTEGER,
    to_us INTEGER,
    maxdepth INTEGER,
    maxdepth_source TEXT,
    usage TEXT,
    structure TEXT,
    type TEXT,
    PRIMARY KEY (queue_key, from_us)
) WITHOUT ROWID;

INSERT INTO queue_limit
WITH named AS (
    SELECT queue_key, shared, qsg, q.name = d.name AS same_case, d.*
    FROM known_queue q
    CROSS JOIN _queue_limit_given d ON d.is_pattern = 0 AND d.plain_name = upper(q.name)
    UNION ALL
    SELECT queue_key, shared, qsg, 0, d.*
    FROM _queue_limit_given d
    CROSS JOIN known_queue q ON d.is_pattern = 1 AND name_matches(d.name, q.name)
),
matching AS (
    SELECT *, iif(for_call, 0, valid_from_us) AS since_us,
           max(for_call) OVER (PARTITION BY queue_key) AS any_for_call
    FROM named d
    WHERE iif(shared, disposition IN ('', 'shared'), disposition <> 'shared')
      AND (name_matches(d.qmgr, coalesce(qsg, ''))
           -- A group's definition may have been listed by any of its members.
           OR EXISTS (SELECT 1 FROM known_queue_group g
                      WHERE (shared OR disposition = 'group') AND g.qsg = d.qsg
                        AND name_matches(d.qmgr, g.qmgr))
           OR EXISTS (SELECT 1 FROM known_queue_member m
                      WHERE m.queue_key = d.queue_key AND name_matches(d.qmgr, m.qmgr)))
),
ranked AS (
    SELECT *, row_number() OVER (PARTITION BY queue_key, since_us
                                 ORDER BY valid_from_us DESC, is_pattern, same_case DESC,
                                          disposition = 'group', position, qmgr) AS place
    FROM matching
    WHERE for_call = any_for_call
),
ranges AS (
    SELECT queue_key, iif(lag(since_us) OVER history IS NULL, NULL, since_us) AS from_us,
           lead(since_us) OVER history AS to_us,
           iif(type = 'deleted', NULL, maxdepth) AS maxdepth, source, usage, structure, type
    FROM ranked
    WHERE place = 1
    WINDOW history AS (PARTITION BY queue_key ORDER BY since_us)
)
SELECT queue_key, coalesce(from_us, -1 << 60), coalesce(to_us, 1 << 60),
       coalesce(ranges.maxdepth, setting.maxdepth),
       CASE WHEN ranges.maxdepth IS NOT NULL THEN source
            WHEN setting.maxdepth IS NOT NULL THEN 'option' END,
       usage, nullif(ranges.structure, ''), type
FROM known_queue LEFT JOIN ranges USING (queue_key) CROSS JOIN setting;

CREATE TEMP VIEW queue_limit_last AS
SELECT l.*
FROM known_queue
CROSS JOIN temp.scope USING (origin_id)
CROSS JOIN setting
CROSS JOIN queue_limit l USING (queue_key)
WHERE iif(open_ended, l.to_us = 1 << 60, l.from_us < scope.to_us AND scope.to_us <= l.to_us);
