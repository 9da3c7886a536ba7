-- Each queue in the statistics message's data ?1: its name, then the figures in the order of
-- add_queue_interval.sql. Counts come as pairs, non-persistent first.
WITH queue AS MATERIALIZED (
    SELECT trim(coalesce(value ->> '$.queueName', value ->> '$.qName')) AS name,
           (value ->> '$.puts[0]') + (value ->> '$.puts[1]')
               + coalesce((value ->> '$.put1s[0]') + (value ->> '$.put1s[1]'), 0) AS puts,
           (value ->> '$.putBytes[0]') + (value ->> '$.putBytes[1]') AS put_bytes,
           (value ->> '$.puts[1]') + coalesce(value ->> '$.put1s[1]', 0) AS persistent_puts,
           value ->> '$.gets[0]' AS other_gets,
           value ->> '$.gets[1]' AS persistent_gets,
           (value ->> '$.browses[0]') + (value ->> '$.browses[1]') AS browses,
           (value ->> '$.getsFailed') + coalesce(value ->> '$.browsesFailed', 0) AS failed_gets,
           (value ->> '$.getBytes[0]') + (value ->> '$.getBytes[1]')
               + coalesce((value ->> '$.browseBytes[0]') + (value ->> '$.browseBytes[1]'), 0)
               AS get_bytes,
           coalesce(value ->> '$.queueMaxDepth', value ->> '$.qMaxDepth') + 0 AS deepest,
           coalesce(value ->> '$.avgQueueTime[0]', value ->> '$.avgQTime[0]') AS other_wait_us,
           coalesce(value ->> '$.avgQueueTime[1]', value ->> '$.avgQTime[1]') AS persistent_wait_us,
           (value ->> '$.putsFailed') + coalesce(value ->> '$.put1sFailed', 0) AS refused_puts,
           (value ->> '$.msgsExpired') + 0 AS expired_messages,
           coalesce(value ->> '$.queueMinDepth', value ->> '$.qMinDepth') + 0 AS lowest_depth
    FROM json_each(coalesce(?1 -> '$.queueStatisticsData', ?1 -> '$.qStatisticsData'))
    WHERE type = 'object'
)
SELECT name, puts, put_bytes, persistent_puts, NULL, other_gets + persistent_gets, browses,
       other_gets + persistent_gets + coalesce(browses, 0) + failed_gets, get_bytes, NULL, deepest,
       (1.0 * other_gets * other_wait_us + 1.0 * persistent_gets * persistent_wait_us)
           / (other_gets + persistent_gets),
       refused_puts, NULL, NULL, expired_messages, NULL, lowest_depth
FROM queue;
