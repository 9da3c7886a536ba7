-- about: Queue Depth High, Queue Full and Queue Depth Low events, joined into episodes. High at
--   10:05, Full at 10:20 and Low at 11:40 are one episode. Events up to a week outside the period
--   are read too, so that no episode is cut short.
-- uses: known_queue event_origin
--
-- table: episode One episode of one queue that touches the period.
-- column: system,qmgr,origin_id
-- column: queue The queue's name.
-- column: queue_key NULL for a queue that only its events show.
-- column: first_us,last_us The times of its first and last event.
-- column: events How many events it has.
-- column: high_us,full_us,low_us The time of the first event of each kind; NULL if there was none.
-- column: deepest [messages] The greatest depth that any of its events gave.
-- column: high_depth,full_depth [messages] The greatest that its High events, and its Full events,
--   gave.
-- column: climb_puts,climb_gets [messages] The puts and gets between the Full event and the event
--   before.
-- column: climb_s [s] The time between those two.

CREATE TEMP TABLE _episode_event AS
SELECT home.origin_id, object AS queue, time_us, position, reason, deepest, puts, gets, since_reset_s
FROM event_origin AS home
CROSS JOIN event ON event.origin_id = home.event_origin_id AND type = 45
    AND time_us BETWEEN from_us - 604800000000 AND to_us + 604800000000
WHERE reason IN (2053, 2224, 2225) AND object IS NOT NULL AND queue_wanted(object);

-- Every member of a sharing group reports a shared queue, which is one subject.
CREATE TEMP TABLE _episode_subject AS
WITH named AS (SELECT DISTINCT origin_id, queue FROM _episode_event),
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

-- The reasons are 2224 High, 2053 Full and 2225 Low. MQ raises High or Full again only after a Low.
-- So a second High means that the Low between them was not saved, and it begins a new episode. But
-- within 10 s of the first, it is another member's report of the same event.
CREATE TEMP TABLE episode AS
WITH in_order AS (
    SELECT *, lag(reason) OVER by_time AS last_reason, time_us - lag(time_us) OVER by_time AS gap_us,
           row_number() OVER by_time AS place
    FROM _episode_event JOIN _episode_subject USING (origin_id, queue)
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
