-- about: How the gets from a shared queue, or from private queues of one name, are spread over
--   queue managers. Mean rates mislead if one queue manager was recorded only by day and another
--   all the time. So in that case they are compared over the hours in which all of them were
--   recorded.
-- uses: member_flow queue_flow known_queue covered_span
--
-- table: getter_share One queue manager's gets from one queue in one bucket.
-- column: system,qmgr The member, even for a shared queue.
-- column: bucket,utc_offset,first_us,last_us,seconds,note
-- column: queue The queue's name.
-- column: sharing_group NULL for a private queue; '' for a shared queue whose group is not known.
-- column: gets [messages] Successful destructive gets.
-- column: get_rate [messages/s] Their rate over this queue manager's covered time.
-- column: common_hours How many hours all were recorded in; NULL where the comparison does not need
--   them.
-- column: common_rate [messages/s] The mean rate in those hours.
-- column: by_count 1 if any of the queue managers has too little covered time for a rate.
-- column: uneven 1 if their covered times differ by over 10%.
-- column: weight The figure to compare: common_rate if there is one, gets if by_count, otherwise
--   get_rate.

CREATE TEMP TABLE _getter_share_seen AS
WITH shared_queue AS MATERIALIZED (
    SELECT DISTINCT name AS queue, scope.qmgr, coalesce(known_queue.qsg, '') AS sharing_group
    FROM known_queue JOIN known_queue_row AS place USING (queue_key)
    JOIN scope ON scope.origin_id = place.origin_id
    WHERE shared
),
compared AS MATERIALIZED (
    SELECT name FROM known_queue WHERE name NOT LIKE 'SYSTEM.%'
    GROUP BY name HAVING max(shared) OR min(qmgr) <> max(qmgr)
),
flow AS (
    SELECT * FROM member_flow WHERE queue IN compared
    UNION ALL
    SELECT * FROM queue_flow
    WHERE subject_id IN (SELECT queue_key FROM known_queue WHERE name IN compared AND NOT shared)
)
-- A queue manager that moved to another system is still one, and is shown where it ran last.
SELECT latest(last_us, system) AS system, qmgr, queue, sharing_group, bucket,
       latest(last_us, utc_offset) AS utc_offset, min(first_us) AS first_us, max(last_us) AS last_us,
       sum(seconds) AS seconds, sum(gets) AS gets,
       iif(count(*) = 1, max(get_rate), ratio(get_rate * seconds, seconds)) AS get_rate
FROM flow LEFT JOIN shared_queue USING (queue, qmgr)
WHERE gets IS NOT NULL
GROUP BY qmgr, queue, sharing_group, bucket;

-- The queues for which some queue manager was recorded for under 90% of the time.
CREATE TEMP TABLE _getter_share_uneven AS
SELECT * FROM (
    SELECT qmgr, queue, sharing_group, count(*) OVER peers AS members,
           min(seconds) OVER peers < 0.9 * (max(last_us) OVER peers - min(first_us) OVER peers) / 1e6
               AS uneven
    FROM _getter_share_seen WHERE bucket = 0
    WINDOW peers AS (PARTITION BY queue, sharing_group))
WHERE uneven AND members > 1;

-- The get rates of those queues in each hour that was nearly all covered.
CREATE TEMP TABLE _getter_share_hour AS
WITH RECURSIVE place AS MATERIALIZED (
    SELECT uneven.*, stored.origin_id, queue_id, from_us, to_us
    FROM _getter_share_uneven AS uneven
    JOIN known_queue ON name = queue AND shared = (sharing_group IS NOT NULL)
    JOIN (SELECT queue_id, queue_key, scope.* FROM known_queue_row JOIN scope USING (origin_id))
         AS stored ON stored.queue_key = known_queue.queue_key AND stored.qmgr = uneven.qmgr
),
covered_hour(origin_id, hour_us, end_us) AS (
    SELECT origin_id, (start_us + 3590000000) / 3600000000 * 3600000000 AS hour_us, end_us
    FROM covered_span
    WHERE origin_id IN (SELECT origin_id FROM place) AND hour_us + 3590000000 <= end_us
    UNION ALL
    SELECT origin_id, hour_us + 3600000000, end_us FROM covered_hour
    WHERE hour_us + 7190000000 <= end_us
),
stated AS (
    SELECT place.*, source, start_us, end_us, gets
    FROM place
    JOIN queue_interval ON queue_interval.queue_id = place.queue_id
                       AND end_us BETWEEN from_us AND to_us AND gets IS NOT NULL
                       AND in_shift(start_us, end_us, utc_offset)
    UNION ALL
    -- Statistics messages leave an idle queue out, but it was watched.
    SELECT place.*, 'statistics', start_us, end_us, 0
    FROM place
    JOIN statistics_interval AS watched
      ON watched.origin_id = place.origin_id AND end_us BETWEEN from_us AND to_us
     AND in_shift(start_us, end_us, utc_offset)
    WHERE NOT EXISTS (SELECT 1 FROM queue_interval WHERE queue_id = place.queue_id
                      AND end_us = watched.end_us AND source = 'statistics')
)
SELECT qmgr, queue, sharing_group, members, hour_us, max(rate) AS rate
FROM (
    SELECT qmgr, queue, sharing_group, members, covered.hour_us,
           total(profile_sum(gets_profile, used.hour_us, covered.hour_us,
                             covered.hour_us + 3600000000)) / 3600 AS rate
    FROM place
    JOIN covered_hour AS covered USING (origin_id)
    LEFT JOIN queue_hour AS used ON used.queue_id = place.queue_id
          AND used.hour_us BETWEEN covered.hour_us - 3599999999 AND covered.hour_us + 3599999999
    GROUP BY qmgr, queue, sharing_group, covered.hour_us
    UNION ALL
    SELECT qmgr, queue, sharing_group, members,
           (start_us / 2 + end_us / 2) / 3600000000 * 3600000000 AS hour_us,
           1e6 * sum(gets) / min(sum(end_us - start_us), max(end_us) - min(start_us))
    FROM stated -- one interval of dynamic queues can come in two records
    GROUP BY queue_id, source, hour_us
    HAVING sum(end_us - start_us) >= 3000000000)
GROUP BY qmgr, queue, sharing_group, hour_us;

CREATE TEMP TABLE getter_share AS
WITH common AS MATERIALIZED (
    SELECT qmgr, queue, sharing_group, avg(rate) AS common_rate, count(*) AS common_hours
    FROM (SELECT *, count(*) OVER (PARTITION BY queue, sharing_group, hour_us) AS present
          FROM _getter_share_hour)
    WHERE present = members
    GROUP BY qmgr, queue, sharing_group
),
-- A member that was watched and never opened a shared queue got none of its messages.
idle_member AS (
    SELECT watched.system, watched.qmgr, queue, sharing_group, bucket, watched.utc_offset,
           min(max(start_us, first_us)), max(min(end_us, last_us)),
           sum(min(end_us, last_us) - max(start_us, first_us)) / 1e6 AS seconds, 0, 0.0
    FROM (SELECT queue, sharing_group, bucket, min(first_us) AS first_us, max(last_us) AS last_us,
                 ' ' || group_concat(qmgr, ' ') || ' ' AS present
          FROM _getter_share_seen WHERE sharing_group <> '' GROUP BY queue, sharing_group, bucket)
    JOIN scope AS watched ON qsg = sharing_group AND NOT instr(present, ' ' || qmgr || ' ')
    JOIN covered_span ON covered_span.origin_id = watched.origin_id
                     AND start_us < last_us AND end_us > first_us
    GROUP BY watched.qmgr, queue, bucket
    HAVING seconds >= 60
),
member AS (
    SELECT member.*, common_rate, max(common_hours) OVER peers AS common_hours,
           max(get_rate IS NULL AND gets > 0) OVER peers AS by_count,
           min(seconds) OVER peers < 0.9 * max(seconds) OVER peers AS uneven
    FROM (SELECT * FROM _getter_share_seen UNION ALL SELECT * FROM idle_member) AS member
    LEFT JOIN common ON (common.qmgr, common.queue) = (member.qmgr, member.queue)
                    AND common.sharing_group IS member.sharing_group
    WINDOW peers AS (PARTITION BY member.queue, member.sharing_group, bucket)
)
SELECT *, coalesce(CASE WHEN common_hours THEN common_rate WHEN by_count THEN gets ELSE get_rate END,
                   0) AS weight,
       CASE WHEN common_hours
            THEN 'compared over the ' || common_hours || ' h in which all were watched'
            WHEN by_count THEN 'too little covered time for rates: counts are compared'
            WHEN uneven THEN 'the rates are of different times' END AS note
FROM member;
