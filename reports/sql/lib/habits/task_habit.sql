-- about: The signs of habits in commits, backouts and connections. These belong to a task, so each is
--   shown under the queue that the caller gets most from, or else puts most to.
-- uses: habit_work timed_bucket caller log_interval
--
-- table: task_habit One sign in one caller's work, whether or not it crosses its threshold.
-- column: queue_habit.*
-- column: queues How many queues the caller used; with 0, queue_key is NULL.

CREATE TEMP TABLE task_habit AS
WITH used AS MATERIALIZED (
    SELECT identity_id, count(*) AS queues, sum(all_put_forces + get_log_forces) AS forced,
           sum(max(0, get_calls - got)) AS empty_gets,
           at_max(iif(wanted, iif(got > 0, got, -1 / (1 + puts)), NULL), queue_key, queue_key) AS queue_key
    FROM habit_work GROUP BY identity_id
),
unread_log AS MATERIALIZED (
    SELECT origin_id FROM log_interval GROUP BY origin_id
    HAVING total(qjstrbuf + qjstract + qjstrarh) = 0
),
task AS MATERIALIZED (
    SELECT queue_key, b.origin_id, identity_id, coalesce(queues, 0) AS queues, channel, calls, tasks,
           commits, backouts, cpu_us, elapsed_us, backout_us, backout_cpu_us, brief_tasks,
           brief_task_messages,
           brief_task_overhead_us, brief_task_overhead_cpu_us, large_unit_commits,
           -- Only a persistent message that forced no log write is known to be in syncpoint.
           min(large_unit_messages, persistent_messages - forced) AS unit_messages,
           -- A channel backs out as it ends, and some getters do after each empty get. Neither undoes
           -- work. Persistent work cannot be undone without reading the log.
           iif(persistent_messages > 0 AND b.origin_id IN unread_log, 0,
               iif(connection_type = 'channel initiator', repeated_backouts, backouts)
               - iif(backouts >= 0.9 * empty_gets, empty_gets, 0)) AS undone
    FROM timed_bucket b CROSS JOIN caller_sums(b.origin_id, from_us, to_us)
    CROSS JOIN caller USING (identity_id) LEFT JOIN used USING (identity_id)
    WHERE NOT is_own AND (queue_key IS NOT NULL OR queue_wanted('') AND app_wanted(''))
)
SELECT queue_key, origin_id, identity_id, 'large unit' AS sign, unit_messages AS calls,
       unit_messages / large_unit_commits AS value, NULL AS cpu_us, NULL AS wait_us, queues
FROM task
UNION ALL
-- What is saved is the backouts, and the share of the other work that they undid.
SELECT queue_key, origin_id, identity_id, 'backouts', calls, 100 * undone / max(commits, 1),
       backout_cpu_us + (cpu_us - backout_cpu_us) * undone / (commits + backouts),
       max(0, backout_us - backout_cpu_us)
       + max(0, elapsed_us - cpu_us - backout_us + backout_cpu_us) * undone / (commits + backouts),
       queues
FROM task WHERE undone >= 2.5
UNION ALL
-- Each connection also connects, opens, closes and disconnects.
SELECT queue_key, origin_id, identity_id, 'reconnecting', 4 * brief_tasks + brief_task_messages,
       100 * brief_tasks / tasks, brief_task_overhead_cpu_us,
       max(0, brief_task_overhead_us - brief_task_overhead_cpu_us), queues
FROM task WHERE channel IS NOT NULL;
