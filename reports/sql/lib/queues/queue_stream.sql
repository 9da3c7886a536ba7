-- about: The queues whose definition has STREAMQ. MQ counts the copies with the queue that they
--   come from, and no record says where they go. Of a queue's definitions with STREAMQ, the one
--   nearest to the period's end serves for the whole period.
-- uses: period_queue
--
-- table: queue_stream One stored queue that streams.
-- column: queue_id,origin_id
-- column: stream_queue The name in STREAMQ.
-- column: target The local queue that gets the copies: that name, or the queue behind an alias.
--   NULL for a remote queue or a topic.
-- column: shared,structure What the target's definition says: 1 for a shared queue, and CFSTRUCT.
-- column: in_force 1 if the definition at the period's end still has STREAMQ.

CREATE TEMP TABLE _queue_stream_given AS
WITH given AS NOT MATERIALIZED (
    SELECT 1 AS for_call, * FROM call_queue_definition
    UNION ALL
    SELECT 0, * FROM queue_definition
),
streaming AS MATERIALIZED (SELECT name, stream_queue FROM given WHERE stream_queue IS NOT NULL),
needed (name) AS (
    SELECT name FROM streaming
    UNION
    SELECT stream_queue FROM streaming
    UNION
    SELECT target FROM given WHERE name IN (SELECT stream_queue FROM streaming)
)
SELECT origin_id, iif(instr(name, '*'), '*', upper(name)) AS lookup, name, type, disposition,
       structure, target, stream_queue,
       row_number() OVER (ORDER BY for_call DESC, valid_from_us >= to_us,
                                   abs(to_us - valid_from_us), position) AS place
FROM given CROSS JOIN scope
WHERE name IN needed
  AND (name_matches(given.qmgr, scope.qmgr) OR upper(given.qmgr) = scope.qsg
       -- A group's definition may have been listed by any of its members.
       OR disposition IN ('shared', 'group')
          AND EXISTS (SELECT 1 FROM membership JOIN origin USING (origin_id)
                      WHERE qsg = scope.qsg AND qmgr = upper(given.qmgr)));

CREATE INDEX _queue_stream_given_name ON _queue_stream_given (origin_id, lookup, place);
CREATE UNIQUE INDEX _queue_stream_given_place ON _queue_stream_given (place);

CREATE TEMP TABLE queue_stream AS
WITH source AS (
    SELECT queue_id, q.origin_id, min(place) FILTER (WHERE stream_queue IS NOT NULL) AS place,
           min(place) AS first_place
    FROM period_queue AS q
    CROSS JOIN _queue_stream_given AS d
            ON d.origin_id = q.origin_id AND lookup IN (upper(q.name), '*')
           AND name_matches(d.name, q.name)
    GROUP BY queue_id
),
named AS (
    SELECT queue_id, source.origin_id, stream_queue, place = first_place AS in_force,
           (SELECT iif(type = 'alias', coalesce(d.target, ''), NULL) FROM _queue_stream_given AS d
            WHERE d.origin_id = source.origin_id AND lookup = upper(own.stream_queue)
            ORDER BY place) AS behind
    FROM source CROSS JOIN _queue_stream_given AS own USING (place)
)
SELECT queue_id, named.origin_id, named.stream_queue,
       iif(d.type IS 'remote', NULL, nullif(coalesce(behind, named.stream_queue), '')) AS target,
       d.disposition IS 'shared' AS shared, d.structure, in_force
FROM named
LEFT JOIN _queue_stream_given AS d
       ON d.place = (SELECT min(place) FROM _queue_stream_given
                     WHERE origin_id = named.origin_id
                       AND lookup = upper(coalesce(behind, named.stream_queue)));
