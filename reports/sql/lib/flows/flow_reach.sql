-- about: Who in the end gets the messages that are put to each queue. Accounting has already turned an
--   alias into its base queue, and a remote queue into its transmission queue. Here a sending channel
--   is followed to the receiving channel of the same name on another queue manager. SMF does not say
--   which message went where, so each getter and each further queue has its share of all of them.
-- uses: flow_end caller known_queue channels
--
-- table: flow_hop One queue to which a sending channel's messages go.
-- column: identity_id The sending channel, as a caller.
-- column: receiver_id The receiving channel, as a caller.
-- column: queue_key The queue that it puts to.
-- column: share That queue's part of the receiver's puts, from 0 to 1.
-- column: assumed 1 if only their names and their one-way work show that they are a pair.
--
-- table: flow_reach One application that gets messages that were put to one queue. A's puts to the
--   queue in flow_end, times share, are how many messages A feeds to that application.
-- column: queue_key
-- column: application A caller_application of flow_end.
-- column: share Its part of the queue's messages, from 0 to 1.

CREATE TEMP TABLE flow_hop AS
WITH channel_end AS MATERIALIZED (
    SELECT identity_id, scope.qmgr, caller.channel, sum(puts) AS puts, sum(gets) AS gets,
           (SELECT channel_type FROM report_channels r
            WHERE r.system IS scope.system AND r.qmgr = scope.qmgr AND r.channel = caller.channel)
               AS type
    FROM caller CROSS JOIN temp.scope USING (origin_id) CROSS JOIN flow_end USING (identity_id)
    CROSS JOIN known_queue q USING (queue_key)
    WHERE caller.channel IS NOT NULL AND q.name NOT GLOB 'SYSTEM.*CHANNEL.SYNCQ'
    GROUP BY identity_id
),
pair AS MATERIALIZED (
    SELECT s.identity_id, r.identity_id AS receiver_id, coalesce(s.type, r.type) IS NULL AS assumed,
           sum(r.puts) OVER (PARTITION BY s.identity_id) AS received
    FROM channel_end s JOIN channel_end r ON r.channel = s.channel AND r.qmgr <> s.qmgr
    WHERE coalesce(s.type IN ('sender', 'server', 'cluster sender'), s.puts = 0) AND s.gets > 0
      AND coalesce(r.type IN ('receiver', 'requester', 'cluster receiver'), r.gets = 0) AND r.puts > 0
)
SELECT pair.identity_id, receiver_id, queue_key, puts / received AS share, assumed
FROM pair CROSS JOIN flow_end e ON e.identity_id = receiver_id CROSS JOIN known_queue USING (queue_key)
WHERE puts > 0 AND name NOT GLOB 'SYSTEM.*CHANNEL.SYNCQ';

CREATE INDEX flow_hop_sender ON flow_hop (identity_id);

CREATE TEMP TABLE _flow_reach_getter (
    queue_key INTEGER, identity_id INTEGER, application, share, is_followed,
    PRIMARY KEY (queue_key, identity_id)
) WITHOUT ROWID;

-- A browser takes no message, and depends on the queue as much as on what it reads of it. Channels
-- share their sync queue, but each reads only its own messages there.
INSERT INTO _flow_reach_getter
SELECT queue_key, identity_id, caller_application,
       min(1, (gets + browses) / coalesce(nullif(sum(gets) OVER (PARTITION BY queue_key), 0), browses)),
       identity_id IN (SELECT identity_id FROM flow_hop)
FROM flow_end CROSS JOIN known_queue USING (queue_key)
WHERE gets + browses > 0 AND name NOT GLOB 'SYSTEM.*CHANNEL.SYNCQ';

CREATE TEMP TABLE flow_reach (
    queue_key INTEGER, application TEXT, share REAL, PRIMARY KEY (queue_key, application)
) WITHOUT ROWID;

-- Routes may form rings, so one is dropped after five channels, or under a ten-thousandth.
INSERT INTO flow_reach
WITH RECURSIVE route (first_key, queue_key, share, hops) AS (
    SELECT DISTINCT queue_key, queue_key, 1.0, 0 FROM _flow_reach_getter
    UNION ALL
    SELECT first_key, h.queue_key, route.share * g.share * h.share AS left_share, hops + 1
    FROM route CROSS JOIN _flow_reach_getter g USING (queue_key) CROSS JOIN flow_hop h USING (identity_id)
    WHERE is_followed AND hops < 5 AND (hops = 0 OR left_share >= 1e-4)
)
SELECT first_key, application, min(1, sum(route.share * g.share))
FROM route CROSS JOIN _flow_reach_getter g USING (queue_key)
WHERE NOT is_followed
GROUP BY first_key, application;
