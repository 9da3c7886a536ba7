-- about: The work in which habits are looked for, whatever --queue and --app say. MQ's own tasks are
--   left out, and so is its queue of protection policies, which an index seldom helps.
-- uses: known_queue queue_owner timed_bucket caller
--
-- table: habit_work One caller's calls on one queue in the period.
-- column: queue_key,origin_id
-- column: identity_id The caller.
-- column: wanted 1 if the work passes --queue and --app.
-- column: application Its owner.
-- column: shared 1 for a shared queue.
-- column: seconds [s] The time that accounting covers.
-- column: apportioned 1 if the figures for part of an hour are a share of the hour's.
-- column: got [messages] Successful gets and browses.
-- column: get_wait_us [microseconds] Time in MQGET that is neither CPU nor for the log.
-- column: handles,handle_cpu_us,handle_wait_us Opens, and the CPU and the waiting in them and in
--   closes.
-- column: all_puts,all_put_cpu_us,all_put_us,all_put_log_us,all_put_forces For MQPUT and MQPUT1
--   together: calls, CPU, time, wait for the log, and log forces.
-- column: puts,browses,get_calls,get_cpu_us,get_log_us,get_log_forces,persistent_puts,persistent_gets
--   The measures of those names, as are the rest.
-- column: refused_puts,expired_messages,skipped_messages,index_type,selector_opens Likewise.
-- column: unindexed_gets_by_id,get_cf_read_lists,get_cf_moves,model_opens,repeated_opens Likewise.
-- column: repeated_open_sections,repeated_open_messages,repeated_open_us,repeated_open_cpu_us Likewise.
-- column: repeated_put1s,repeated_put1_sections,repeated_put1_us,repeated_put1_cpu_us Likewise.

CREATE TEMP TABLE habit_work AS
WITH summed AS (
    SELECT queue_key, r.origin_id, s.identity_id, min(queue_id) AS queue_id, seconds,
           max(apportioned) AS apportioned, sum(gets + browses) AS got,
           sum(max(0, get_us - get_cpu_us - get_log_us)) AS get_wait_us, sum(open_calls) AS handles,
           sum(open_cpu_us + close_cpu_us) AS handle_cpu_us,
           sum(max(0, open_us + close_us - open_cpu_us - close_cpu_us)) AS handle_wait_us,
           sum(put_calls + put1_calls) AS all_puts, sum(put_cpu_us + put1_cpu_us) AS all_put_cpu_us,
           sum(put_us + put1_us) AS all_put_us, sum(put_log_us + put1_log_us) AS all_put_log_us,
           sum(put_log_forces + put1_log_forces) AS all_put_forces, sum(puts) AS puts,
           sum(browses) AS browses, sum(get_calls) AS get_calls, sum(get_cpu_us) AS get_cpu_us,
           sum(get_log_us) AS get_log_us, sum(get_log_forces) AS get_log_forces,
           sum(persistent_puts) AS persistent_puts, sum(persistent_gets) AS persistent_gets,
           sum(refused_puts) AS refused_puts, sum(expired_messages) AS expired_messages,
           sum(skipped_messages) AS skipped_messages, max(index_type) AS index_type,
           sum(selector_opens) AS selector_opens, sum(unindexed_gets_by_id) AS unindexed_gets_by_id,
           sum(get_cf_read_lists) AS get_cf_read_lists, sum(get_cf_moves) AS get_cf_moves,
           sum(model_opens) AS model_opens, sum(repeated_opens) AS repeated_opens,
           sum(repeated_open_sections) AS repeated_open_sections,
           sum(repeated_open_messages) AS repeated_open_messages,
           sum(repeated_open_us) AS repeated_open_us, sum(repeated_open_cpu_us) AS repeated_open_cpu_us,
           sum(repeated_put1s) AS repeated_put1s, sum(repeated_put1_sections) AS repeated_put1_sections,
           sum(repeated_put1_us) AS repeated_put1_us, sum(repeated_put1_cpu_us) AS repeated_put1_cpu_us
    FROM known_queue_row r CROSS JOIN timed_bucket USING (origin_id)
    CROSS JOIN queue_caller_sums(queue_id, from_us, to_us) s
    WHERE get_us IS NOT NULL
    GROUP BY queue_key, s.identity_id
),
owned AS (
    SELECT summed.*, q.name, shared,
           (SELECT application FROM queue_owner o
            WHERE o.queue_id = summed.queue_id AND o.identity_id IN (summed.identity_id, 0)
            ORDER BY o.identity_id DESC) AS application
    FROM summed CROSS JOIN known_queue q USING (queue_key) CROSS JOIN caller USING (identity_id)
    WHERE q.name <> 'SYSTEM.PROTECTION.POLICY.QUEUE' AND NOT is_own
)
SELECT queue_key, origin_id, identity_id, queue_wanted(name) AND app_wanted(application) AS wanted,
       application, shared, seconds, apportioned, got, get_wait_us, handles, handle_cpu_us,
       handle_wait_us, all_puts, all_put_cpu_us, all_put_us, all_put_log_us, all_put_forces, puts,
       browses, get_calls, get_cpu_us, get_log_us, get_log_forces, persistent_puts, persistent_gets,
       refused_puts, expired_messages, skipped_messages, index_type, selector_opens,
       unindexed_gets_by_id, get_cf_read_lists, get_cf_moves, model_opens, repeated_opens,
       repeated_open_sections, repeated_open_messages, repeated_open_us, repeated_open_cpu_us,
       repeated_put1s, repeated_put1_sections, repeated_put1_us, repeated_put1_cpu_us
FROM owned;
