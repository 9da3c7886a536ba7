-- about: Queue Depth High, Queue Full and Queue Depth Low events, joined into episodes that touch
--   the period. Events up to a week outside it are read, so that an episode is not cut.
-- uses: known_queue event_origin

CREATE TEMP TABLE episode_event AS
SELECT home.origin_id, object AS queue, time_us, position, reason, deepest, puts, gets, since_reset_s
FROM event_origin AS home
CROSS JOIN event ON event.origin_id = home.event_origin_id AND type = 45
    AND time_us BETWEEN from_us - 604800000000 AND to_us + 604800000000
WHERE reason IN (2053, 2224, 2225) AND object IS NOT NULL AND queue_wanted(object);

-- Every member of a sharing group reports a shared queue, which is one subject.
CREATE TEMP TABLE episode_subject AS
WITH named AS (SELECT DISTINCT origin_id, queue FROM episode_event),
candidate AS (
    SELECT named.*, k.queue_key, coalesce(k.shared, 0) AS shared, k.qmgr AS group_name,
           row_number() OVER (PARTITION BY named.origin_id, queue
                              ORDER BY k.shared DESC, k.origin_id = named.origin_id DESC,
                                       k.system IS NULL, k.queue_key) AS place
    FROM named
    JOIN scope USING (origin_id)
    LEFT JOIN known_queue AS k
           ON k.name = queue AND EXISTS (SELECT 1 FROM known_queue_member AS member
                                         WHERE queue_key = k.queue_key AND member.qmgr = scope.qmgr)
)
SELECT origin_id, queue, queue_key, iif(shared, NULL, system) AS system,
       iif(shared, group_name, qmgr) AS qmgr
FROM candidate JOIN scope USING (origin_id)
WHERE place = 1;

-- MQ raises High or Full again only after a Low, so a repeat begins an episode whose Low was not
-- saved. A repeat within 10 s is another member's report of the same crossing.
CREATE TEMP TABLE episode AS
WITH in_order AS (
    SELECT *, lag(reason) OVER by_time AS last_reason, time_us - lag(time_us) OVER by_time AS gap_us,
           row_number() OVER by_time AS place
    FROM episode_event JOIN episode_subject USING (origin_id, queue)
    WINDOW by_time AS (PARTITION BY system, qmgr, queue
                       ORDER BY time_us, position, reason = 2225, reason DESC, origin_id)
),
numbered AS (
    SELECT *, sum(CASE WHEN last_reason IS NULL THEN 1
                       WHEN last_reason = 2225 THEN reason <> 2225 OR gap_us > 10000000
                       WHEN reason = 2225 OR (reason, last_reason) = (2053, 2224) THEN 0
                       ELSE gap_us > 10000000 END)
              OVER (PARTITION BY system, qmgr, queue ORDER BY place) AS number
    FROM in_order
),
joined AS (
    SELECT system, qmgr, queue, queue_key, min(origin_id) AS origin_id,
           min(time_us) AS first_us, max(time_us) AS last_us, count(*) AS events,
           min(time_us) FILTER (WHERE reason = 2224) AS high_us,
           min(time_us) FILTER (WHERE reason = 2053) AS full_us,
           min(time_us) FILTER (WHERE reason = 2225) AS low_us,
           max(deepest) AS deepest,
           max(deepest) FILTER (WHERE reason = 2224) AS high_depth,
           max(deepest) FILTER (WHERE reason = 2053) AS full_depth,
           -- Counters restart at each event, so those of Full cover the climb from High.
           sum(puts) FILTER (WHERE reason = 2053) AS climb_puts,
           sum(gets) FILTER (WHERE reason = 2053) AS climb_gets,
           max(since_reset_s) FILTER (WHERE reason = 2053) AS climb_s
    FROM numbered
    GROUP BY system, qmgr, queue, number
)
SELECT joined.* FROM joined JOIN scope USING (origin_id)
WHERE first_us < to_us AND last_us >= from_us;
