-- title: Queues that seem unused
-- about: Defined queues that nothing took a message from while they were watched. Only the time in
--   seconds was watched: a queue used at month end needs a month. A queue watched for under a minute
--   is not listed, nor are system, model and alias queues.
-- question: How do messages flow?
-- rank: 240
-- needs: definitions
-- enable: give definitions with --queues, beside the data that the queues report needs
-- uses: defined_queue queue_use application_map later_counts known_setting
-- subject: queue
-- brief: queue state type puts watched_for
-- spare: type puts
-- column: queue The queue.
-- column: state not seen; put only, if nothing was got or browsed; or opened only, if no message
--   moved.
-- column: type local or remote. A remote queue that is put to is in use.
-- column: disposition QSGDISP, where the definition gives it.
-- column: usage normal or xmitq.
-- column: maxdepth [messages] MAXDEPTH.
-- column: puts Messages put, or streamed to it.
-- column: watched_for The covered time in words; across queue managers, the least.
-- column: members_seen The queue managers on which it was watched.
-- column: members_known Those on which it could be used.
-- column: page_set Where its storage class puts its messages; this needs --settings.
WITH watched AS MATERIALIZED (
    SELECT qmgr, sees_remote, sum(end_us - start_us) / 1e6 AS seconds, min(start_us) AS first_us,
           max(end_us) AS last_us
    FROM queue_use_watch GROUP BY qmgr, sees_remote
),
place AS MATERIALIZED (
    SELECT defined_queue.rowid AS id, upper(name) AS name, type, born_us, home.*
    FROM defined_queue
    JOIN defined_queue_home AS home USING (owner)
    LEFT JOIN queue_use_birth USING (name)
),
-- Where a definition does not say that its queue is shared, other members' use of it still counts.
seen AS MATERIALIZED (
    SELECT id, queue_use.*, scope.qmgr
    FROM queue_use
    JOIN scope USING (origin_id)
    JOIN (SELECT DISTINCT id, name FROM place) AS defined USING (name)
    WHERE EXISTS (SELECT 1 FROM defined_queue
                  JOIN defined_queue_home AS home USING (owner)
                  WHERE defined_queue.rowid = id
                    AND (home.origin_id = scope.origin_id
                         OR (shared AND coalesce(home.qsg = scope.qsg, 1))))
),
use AS (
    SELECT id, max(puts) AS puts, max(gets) AS gets, max(opened) AS opened,
           max(refused_puts) AS refused_puts, max(source = 'streamed') AS gets_copies
    FROM (SELECT id, source, sum(puts) AS puts, sum(gets) AS gets, max(opened) AS opened,
                 sum(refused_puts) AS refused_puts
          FROM seen GROUP BY id, source)
    GROUP BY id
),
member_watch AS (
    SELECT id, qmgr, max(seconds) AS seconds, first_us, last_us
    FROM (SELECT id, qmgr, max(first_us, coalesce(born_us, 0)) AS first_us, last_us,
                 iif(born_us > first_us,
                     (SELECT total(end_us - max(start_us, born_us)) / 1e6 FROM queue_use_watch AS w
                      WHERE w.qmgr = place.qmgr AND end_us > born_us
                        AND w.sees_remote = watched.sees_remote),
                     seconds) AS seconds
          FROM place JOIN watched USING (qmgr) WHERE sees_remote OR type = 'local'
          UNION ALL
          SELECT id, qmgr, first_us, last_us, seconds FROM seen)
    WHERE seconds >= 60
    GROUP BY id, qmgr
),
watch AS (
    SELECT id, count(*) AS members_seen, min(seconds) AS seconds, min(first_us) AS first_us,
           max(last_us) AS last_us
    FROM member_watch GROUP BY id
),
home AS MATERIALIZED (
    SELECT owner, owner IN (SELECT qsg FROM membership) AS is_group,
           max(count(DISTINCT qmgr),
               (SELECT count(DISTINCT qmgr) FROM membership JOIN origin USING (origin_id)
                WHERE qsg = owner)) AS members_known,
           iif(count(DISTINCT system) = 1, max(system), NULL) AS system, max(qmgr) AS qmgr
    FROM defined_queue_home GROUP BY owner
),
judged AS (
    SELECT defined_queue.*, watch.*, is_group, members_known, coalesce(use.puts, 0) AS puts,
           iif(is_group OR members_known > 1, NULL, system) AS system,
           CASE WHEN is_group THEN owner WHEN members_known = 1 THEN qmgr END AS qmgr,
           (SELECT utc_offset FROM defined_queue_home WHERE owner = home.owner
            ORDER BY system IS NULL, origin_id) AS utc_offset,
           (SELECT zone.utc_offset FROM defined_queue_home JOIN zone USING (origin_id)
            WHERE owner = home.owner AND first_us >= zone.from_us AND first_us < zone.to_us
            ORDER BY system IS NULL, origin_id) AS first_offset,
           CASE WHEN use.puts > 0 OR refused_puts > 0 THEN 'put only' WHEN opened THEN 'opened only'
                ELSE 'not seen' END AS state,
           refused_puts, gets_copies,
           (SELECT max(known_from_us) FROM defined_queue_home JOIN later_counts USING (origin_id)
            WHERE owner = home.owner AND known_from_us > first_us) AS known_from_us
    FROM defined_queue
    JOIN watch ON watch.id = defined_queue.rowid
    JOIN home USING (owner)
    LEFT JOIN use ON use.id = watch.id
    WHERE coalesce(gets, 0) = 0 AND NOT (type = 'remote' AND coalesce(use.puts, 0) > 0)
      -- Any member may serve a shared queue, so all must have been watched, and none filtered out.
      AND (members_seen >= members_known OR NOT (is_group OR disposition IS 'shared'))
      AND upper(name) NOT IN (SELECT upper(name) FROM origin CROSS JOIN queue USING (origin_id)
                              WHERE shared AND origin_id NOT IN (SELECT origin_id FROM scope))
      AND app_wanted(coalesce(
          (SELECT application FROM application_map AS rule
           WHERE coalesce(job, transaction_name, channel) IS NULL
             AND name_matches(rule.queue, name) ORDER BY position), '(unassigned)'))
)
SELECT system, qmgr, name AS queue, time_text(first_us, first_offset) AS start,
       time_text(last_us, utc_offset) AS "end", offset_text(utc_offset) AS utc_offset, seconds,
       state, type, disposition, usage, maxdepth, CAST(round(puts) AS INTEGER) AS puts,
       duration_text(seconds) AS watched_for, members_seen, members_known,
       notes(iif(seconds < 86400, 'watched for less than a day', NULL),
             iif(refused_puts > 0, printf('%,d puts were refused', round(refused_puts)), NULL),
             iif(gets_copies, 'another queue streams copies to it', NULL),
             iif(state = 'put only', NULL, 'refused puts and streamed copies are known only from '
                                           || time_text(known_from_us, utc_offset)),
             iif(members_known > 1 AND NOT is_group, 'its definition names no one queue manager',
                 NULL),
             iif(members_seen < members_known, 'it may be in use where nothing watched', NULL))
           AS note,
       (SELECT iif(min(page_set) = max(page_set), max(page_set), NULL)
        FROM defined_queue_home AS home JOIN known_storage_class AS class USING (origin_id)
        WHERE home.owner = judged.owner AND class.storage_class = judged.storage_class
          AND disposition IS NOT 'shared') AS page_set
FROM judged
ORDER BY state <> 'put only', state <> 'not seen', puts DESC, seconds DESC, system, qmgr, name, owner
