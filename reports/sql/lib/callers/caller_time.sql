-- about: Each caller's time in MQ, in parts that add up. --queue and --app do not apply. A figure
--   that the database lacks is NULL; timed_bucket has the note for that.
-- uses: timed_bucket
--
-- table: caller_time One caller in one bucket.
-- column: origin_id,bucket,clock
-- column: identity_id The caller.
-- column: tasks Tasks that ended.
-- column: messages [messages] Successful puts and destructive gets.
-- column: calls,commits,backouts All calls, and those of these two kinds.
-- column: commit_us [microseconds] Time in commits, which is inside elapsed_us.
-- column: elapsed_us [microseconds] Time in all calls.
-- column: cpu_us,log_us,page_set_us,latch_us,cf_us,smds_us,db2_us,other_wait_us [microseconds] Its
--   parts.
-- column: main_wait The largest part but CPU: "log", "page set", "latch", "CF", "SMDS", "Db2" or
--   "other". NULL if the caller never waited.
-- column: main_latch The latch class with the most waiting; see latch_class.
-- column: apportioned 1 if the figures for part of an hour are a share of the hour's.

CREATE TEMP TABLE caller_time AS
WITH part AS NOT MATERIALIZED (
    SELECT origin_id, bucket, clock, identity_id, tasks, task_messages, calls, commits, backouts,
           commit_us, elapsed_us, cpu_us, log_us, page_set_us, latch_us, cf_us, smds_us, db2_us,
           other_wait_us, latches, apportioned
    FROM timed_span CROSS JOIN caller_sums(origin_id, from_us, to_us)
),
-- With no shift a bucket is one part, and sorting the parts would only cost time.
whole AS (
    SELECT * FROM part WHERE NOT has_shift()
    UNION ALL
    SELECT origin_id, bucket, clock, identity_id, sum(tasks), sum(task_messages), sum(calls),
           sum(commits), sum(backouts), sum(commit_us), sum(elapsed_us), sum(cpu_us), sum(log_us),
           sum(page_set_us), sum(latch_us), sum(cf_us), sum(smds_us), sum(db2_us), sum(other_wait_us),
           json_group_array(json(latches)), max(apportioned)
    FROM part WHERE has_shift()
    GROUP BY origin_id, bucket, clock, identity_id
)
SELECT origin_id, bucket, clock, identity_id, tasks, task_messages AS messages, calls, commits,
       backouts, commit_us, elapsed_us, cpu_us, log_us, page_set_us, latch_us, cf_us, smds_us, db2_us,
       other_wait_us,
       CASE nullif(max(log_us, page_set_us, latch_us, cf_us, smds_us, db2_us, other_wait_us), 0)
           WHEN log_us THEN 'log' WHEN page_set_us THEN 'page set' WHEN latch_us THEN 'latch'
           WHEN cf_us THEN 'CF' WHEN smds_us THEN 'SMDS' WHEN db2_us THEN 'Db2'
           WHEN other_wait_us THEN 'other'
       END AS main_wait,
       CASE WHEN latch_us > 0 AND has_shift()
            THEN (SELECT 0 + key FROM json_tree(latches) WHERE atom IS NOT NULL
                  GROUP BY 1 ORDER BY sum(atom) DESC, 1)
            WHEN latch_us > 0 THEN (SELECT at_max(value, 0 + key, 0 + key) FROM json_each(latches))
       END AS main_latch,
       apportioned
FROM whole
WHERE coalesce(elapsed_us + calls + task_messages + tasks > 0, 1);
