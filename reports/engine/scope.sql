-- The tables that last for a whole call. reports/engine/scope.c fills in the periods and the zones.

-- The queues that have statistics. Each step seeks the next, so other names cost nothing.
CREATE TEMP TABLE _stated_queue (
    origin_id INTEGER, queue_id INTEGER, PRIMARY KEY (origin_id, queue_id)
) WITHOUT ROWID;

INSERT INTO _stated_queue
WITH RECURSIVE stated (id) AS (
    SELECT min(queue_id) FROM queue_interval
    UNION ALL
    SELECT (SELECT min(queue_id) FROM queue_interval WHERE queue_id > id) FROM stated
    WHERE id IS NOT NULL
)
SELECT origin_id, queue_id FROM stated CROSS JOIN main.queue ON queue_id = id;

-- Each step is a seek, whatever the size of the database. Records that give only their local
-- time count where there are no others. Stray records lie outside _believed.
CREATE TEMP TABLE extent AS
WITH minute AS NOT MATERIALIZED (
    SELECT * FROM record_minute
    WHERE minute_us BETWEEN (SELECT from_us FROM _believed) AND (SELECT to_us FROM _believed)
)
SELECT origin_id, min(first_us) AS first_us, max(last_us) AS last_us
FROM (
    SELECT origin_id,
           coalesce((SELECT first_us FROM minute
                     WHERE origin_id = o.origin_id AND utc_offset IS NOT NULL ORDER BY minute_us),
                    (SELECT min(minute_us) FROM minute WHERE origin_id = o.origin_id)) AS first_us,
           coalesce((SELECT max(last_us) FROM record_minute
                     WHERE origin_id = o.origin_id AND utc_offset IS NOT NULL
                       AND minute_us = (SELECT minute_us FROM minute
                                        WHERE origin_id = o.origin_id AND utc_offset IS NOT NULL
                                        ORDER BY minute_us DESC)),
                    (SELECT max(minute_us) FROM minute WHERE origin_id = o.origin_id)) AS last_us
    FROM origin o
    UNION ALL
    SELECT origin_id,
           (SELECT start_us FROM queue_interval
            WHERE queue_id = q.queue_id AND end_us BETWEEN from_us AND to_us ORDER BY end_us),
           (SELECT max(end_us) FROM queue_interval
            WHERE queue_id = q.queue_id AND end_us BETWEEN from_us AND to_us)
    FROM _stated_queue q, _believed
    UNION ALL
    SELECT origin_id,
           (SELECT min(time_us) FROM event
            WHERE origin_id = o.origin_id AND type = 45 AND time_us BETWEEN from_us AND to_us),
           (SELECT max(time_us) FROM event
            WHERE origin_id = o.origin_id AND type = 45 AND time_us BETWEEN from_us AND to_us)
    FROM origin o, _believed
    UNION ALL
    SELECT origin_id,
           (SELECT time_us - iif(interval_us > 300000000, 0, interval_us) FROM publication
            WHERE origin_id = o.origin_id AND class = 'STATAPP'
              AND time_us BETWEEN from_us AND to_us ORDER BY time_us),
           (SELECT max(time_us) FROM publication
            WHERE origin_id = o.origin_id AND class = 'STATAPP' AND time_us BETWEEN from_us AND to_us)
    FROM origin o, _believed
)
WHERE first_us IS NOT NULL
GROUP BY origin_id;

CREATE TEMP TABLE due_period (origin_id INTEGER PRIMARY KEY, due_from_us INTEGER, due_to_us INTEGER);

CREATE TEMP TABLE scope (
    origin_id INTEGER PRIMARY KEY,
    system TEXT,
    qmgr TEXT,
    qsg TEXT,
    from_us INTEGER,
    to_us INTEGER,
    utc_offset INTEGER
);

INSERT INTO temp.scope (origin_id, system, qmgr, qsg)
SELECT origin_id, nullif(system, ''), qmgr, qsg
FROM (SELECT *, (SELECT qsg FROM membership WHERE origin_id = origin.origin_id
                 ORDER BY last_us DESC, qsg LIMIT 1) AS qsg
      FROM origin)
WHERE system_wanted(system) AND (qmgr_wanted(qmgr) OR (qsg IS NOT NULL AND qmgr_wanted(qsg)));

CREATE TEMP TABLE zone (
    origin_id INTEGER,
    from_us INTEGER,
    to_us INTEGER,
    utc_offset INTEGER,
    PRIMARY KEY (origin_id, from_us)
) WITHOUT ROWID;

CREATE TEMP TABLE shift_span (
    origin_id INTEGER, from_us INTEGER, to_us INTEGER, PRIMARY KEY (origin_id, to_us)
) WITHOUT ROWID;

CREATE TEMP TABLE IF NOT EXISTS call_queue_definition AS SELECT * FROM queue_definition LIMIT 0;
CREATE TEMP TABLE IF NOT EXISTS call_application_rule AS SELECT * FROM main.application_rule LIMIT 0;
CREATE TEMP TABLE IF NOT EXISTS call_qmgr_setting AS SELECT * FROM qmgr_setting LIMIT 0;
CREATE TEMP TABLE IF NOT EXISTS call_structure_size AS SELECT * FROM main.structure_size LIMIT 0;
CREATE TEMP TABLE IF NOT EXISTS call_threshold (id TEXT, qmgr TEXT, subject TEXT, value REAL);
CREATE TEMP TABLE IF NOT EXISTS call_acceptance (id TEXT, qmgr TEXT, subject TEXT, until TEXT, reason TEXT);
