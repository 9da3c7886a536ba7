-- about: The signs of habits in the calls on one queue. habit_rule has their thresholds.
-- uses: habit_work
--
-- table: queue_habit One sign in one caller's work on one queue, whether or not it crosses its
--   threshold.
-- column: queue_key,origin_id
-- column: identity_id The caller.
-- column: sign As in habit_rule.
-- column: calls The calls on which it rests.
-- column: value In the rule's unit.
-- column: cpu_us,wait_us [microseconds] The most that the remedy would save; NULL if not estimated.

-- What calls cost on each queue manager where the habit is absent. With none such, they count as free.
CREATE TEMP TABLE _queue_habit_usual AS
SELECT origin_id,
       coalesce(sum(get_cpu_us) FILTER (WHERE skipped_messages = 0 AND NOT shared)
                / sum(get_calls) FILTER (WHERE skipped_messages = 0 AND NOT shared), 0) AS plain_get_us,
       coalesce(sum(handle_cpu_us) FILTER (WHERE model_opens = 0 AND NOT shared)
                / sum(handles) FILTER (WHERE model_opens = 0 AND NOT shared), 0) AS plain_handle_us
FROM habit_work GROUP BY origin_id;

CREATE TEMP TABLE queue_habit (
    queue_key INTEGER, origin_id INTEGER, identity_id INTEGER, sign, calls, value, cpu_us, wait_us
);

INSERT INTO queue_habit
WITH work AS MATERIALIZED (
    SELECT *, max(0, 1 - got / get_calls) AS empty_share,
           1 - repeated_open_sections / repeated_opens AS reopened_share,
           -- Puts and gets are judged apart, since only one of them may be outside syncpoint.
           iif(all_put_forces >= persistent_puts / 2, persistent_puts, 0) AS forced_puts,
           iif(get_log_forces >= persistent_gets / 2, persistent_gets, 0) AS forced_gets
    FROM habit_work JOIN _queue_habit_usual USING (origin_id)
    WHERE wanted AND get_calls + all_puts + handles >= 999.5
)
SELECT queue_key, origin_id, identity_id, iif(unindexed_gets_by_id > 0, 'unindexed', 'index unused'),
       get_calls, skipped_messages / get_calls, max(0, get_cpu_us - get_calls * plain_get_us), get_wait_us
FROM work WHERE NOT shared AND (unindexed_gets_by_id > 0 OR index_type > 0 OR selector_opens > 0)
UNION ALL
SELECT queue_key, origin_id, identity_id, 'polling', get_calls, get_calls / max(got, 1),
       empty_share * get_cpu_us, empty_share * get_wait_us
FROM work
UNION ALL
-- With 50 messages for each commit, one wait in 50 is left.
SELECT queue_key, origin_id, identity_id, 'outside syncpoint', forced_puts + forced_gets,
       (iif(forced_puts, all_put_forces, 0) + iif(forced_gets, get_log_forces, 0))
       / (forced_puts + forced_gets),
       NULL, (iif(forced_puts, all_put_log_us, 0) + iif(forced_gets, get_log_us, 0)) * 49 / 50
FROM work
UNION ALL
SELECT queue_key, origin_id, identity_id, 'expired in the way', get_calls,
       100 * expired_messages / get_calls, NULL, NULL
FROM work
UNION ALL
SELECT queue_key, origin_id, identity_id, 'failed puts', all_puts, round(refused_puts),
       all_put_cpu_us * refused_puts / all_puts,
       max(0, all_put_us - all_put_cpu_us - all_put_log_us) * refused_puts / all_puts
FROM work
UNION ALL
SELECT queue_key, origin_id, identity_id, 'reopening', repeated_opens,
       repeated_opens / repeated_open_sections, reopened_share * repeated_open_cpu_us,
       reopened_share * max(0, repeated_open_us - repeated_open_cpu_us)
FROM work WHERE model_opens = 0 AND repeated_opens >= repeated_open_messages / 2
UNION ALL
-- An MQPUT1 is taken to cost an open and a close more than an MQPUT.
SELECT queue_key, origin_id, identity_id, 'put1', repeated_put1s, repeated_put1s / repeated_put1_sections,
       min(repeated_put1_cpu_us,
           coalesce((repeated_put1s - repeated_put1_sections) * nullif(plain_handle_us, 0), 1e308)),
       NULL
FROM work
UNION ALL
SELECT queue_key, origin_id, identity_id, 'dynamic', model_opens,
       sum(model_opens) OVER (PARTITION BY queue_key) / seconds,
       max(0, handle_cpu_us - handles * plain_handle_us), handle_wait_us
FROM work WHERE model_opens > 0
UNION ALL
-- A get that finds nothing reads the list once, and that is polling.
SELECT queue_key, origin_id, identity_id, 'searching', get_calls,
       get_cf_read_lists / max(get_cf_moves + browses, 1),
       get_cpu_us * (1 - get_calls / get_cf_read_lists), get_wait_us * (1 - get_calls / get_cf_read_lists)
FROM work WHERE get_cf_read_lists > get_calls + 0.5
UNION ALL
-- A shared queue with no index refuses a plain get by id, so gets that succeed have a selector.
SELECT queue_key, origin_id, identity_id, 'selector', get_calls, 100 * unindexed_gets_by_id / get_calls,
       NULL, NULL
FROM work WHERE shared AND got > 0;
