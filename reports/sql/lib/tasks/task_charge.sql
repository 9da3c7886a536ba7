-- about: Class 3 CPU by kind of task and owner, obeying --queue and --app. task_share says how a
--   task's CPU is split between owners.
-- uses: task_slice task_share
--
-- table: task_charge The work of one kind of task for one owner in one bucket.
-- column: origin_id,bucket,clock
-- column: identity_id The kind of task, in task_identity.
-- column: application,department The owner.
-- column: cpu_us [microseconds] CPU time in MQ.
-- column: messages [messages] Puts and gets.
-- column: shared 1 if any of the queues is shared.
-- column: apportioned 1 if the split of a whole hour was applied to a part of that hour.

CREATE TEMP TABLE task_charge AS
WITH slice AS (
    SELECT origin_id, identity_id, hour_us, bucket, clock_of(utc_offset) AS clock,
           to_us - from_us < 3600000000 AS is_part,
           iif(to_us - from_us < 3600000000, profile_sum(cpu_profile, hour_us, from_us, to_us),
               task_cpu_us + queue_cpu_us) AS cpu_us,
           iif(to_us - from_us < 3600000000, profile_sum(messages_profile, hour_us, from_us, to_us),
               messages) AS messages
    FROM task_slice CROSS JOIN task_hour USING (origin_id, hour_us)
    LIMIT -1 -- so that a profile is read once, however many owners share it
),
paid AS (
    SELECT origin_id, identity_id, payer_id, bucket, clock, total(cpu_share * cpu_us) AS cpu_us,
           total(message_share * messages) AS messages, max(shared) AS shared,
           max(cpu_share < 1 - 1e-9 AND is_part) AS apportioned
    FROM slice CROSS JOIN task_share USING (identity_id, hour_us)
    -- A share under a billionth is only what rounding leaves of none.
    WHERE wanted AND (cpu_share > 1e-9 OR message_share > 0)
    GROUP BY origin_id, identity_id, payer_id, bucket, clock
)
SELECT origin_id, identity_id, application, department, bucket, clock, cpu_us, messages, shared,
       apportioned
FROM paid CROSS JOIN task_payer USING (payer_id)
WHERE cpu_us + messages > 0 AND app_wanted(application);
