-- about: Each application's messages, bytes and CPU, and for how long they were recorded.
-- uses: application_flow task_charge task_slice puts_unseen@summary
--
-- table: owner_charge One application and department on one queue manager, in one bucket.
-- column: system,qmgr,bucket,clock,first_us,last_us,first_offset,utc_offset,seconds
-- column: application,department The owner.
-- column: puts,gets,messages,bytes,cpu_seconds,source As in the chargeback report.
-- column: shared,apportioned As in task_charge.
-- column: accounted_seconds [s] The time that accounting covers.
-- column: seen_pct [%] The share of the queue manager's puts that accounting saw, if that is low.
--
-- table: recorded_share One queue manager in one bucket, on all the systems on which it ran.
-- column: qmgr,bucket
-- column: time_share,accounted_share Its covered and its accounted time, as a share of the longest.
-- column: is_unequal 1 if any queue manager has under 90% of the longest.

CREATE TEMP TABLE owner_charge AS
WITH part AS (
    SELECT system, qmgr, queue AS application, department, bucket,
           clock_of(utc_offset) AS clock, first_us, last_us, first_offset, utc_offset,
           seconds, 1 AS is_flow, puts, gets, put_bytes, get_bytes, source, NULL AS cpu_us,
           0 AS shared, apportioned
    FROM application_flow
    UNION ALL
    SELECT system, qmgr, application, department, bucket, clock, first_us, last_us, first_offset,
           utc_offset, seconds, 0, NULL, NULL, NULL, NULL, NULL, cpu_us, shared, apportioned
    FROM task_charge CROSS JOIN task_bucket USING (origin_id, bucket, clock)
),
owner AS (
    SELECT system, qmgr, application, department, bucket, clock, min(first_us) AS first_us,
           max(last_us) AS last_us, earliest(first_us, first_offset) AS first_offset,
           latest(last_us, utc_offset) AS utc_offset, max(seconds) AS seconds,
           CAST(round(iif(max(is_flow), sum(puts), 0)) AS INTEGER) AS puts,
           CAST(round(iif(max(is_flow), sum(gets), 0)) AS INTEGER) AS gets,
           CAST(round(iif(max(is_flow), coalesce(sum(put_bytes) + total(get_bytes), sum(get_bytes)), 0))
                AS INTEGER) AS bytes,
           sum(cpu_us) AS cpu_us, max(source) AS source, max(shared) AS shared,
           max(apportioned) AS apportioned
    FROM part
    GROUP BY system, qmgr, application, department, bucket, clock
)
SELECT o.system, o.qmgr, application, department, o.bucket, o.clock, o.first_us, o.last_us,
       o.first_offset, o.utc_offset, o.seconds, puts, gets, bytes, source, shared, apportioned,
       coalesce(puts + gets, puts, gets) AS messages,
       -- No CPU is a measured zero only where accounting was on.
       coalesce(cpu_us / 1e6, iif(b.seconds > 0, 0, NULL)) AS cpu_seconds,
       b.seconds AS accounted_seconds,
       (SELECT noted_pct FROM puts_unseen_summary WHERE origin_id = b.origin_id) AS seen_pct
FROM owner o LEFT JOIN task_bucket b USING (system, qmgr, bucket, clock);

CREATE TEMP TABLE recorded_share AS
SELECT qmgr, bucket, 1.0 * seconds / max(seconds) OVER whole AS time_share,
       min(seconds) OVER whole < 0.9 * max(seconds) OVER whole
       OR min(accounted_seconds) OVER whole < 0.9 * max(accounted_seconds) OVER whole AS is_unequal,
       1.0 * accounted_seconds / max(accounted_seconds) OVER whole AS accounted_share
FROM (SELECT qmgr, bucket, sum(seconds) AS seconds, sum(accounted_seconds) AS accounted_seconds
      FROM (SELECT qmgr, bucket, max(seconds) AS seconds, max(accounted_seconds) AS accounted_seconds
            FROM owner_charge GROUP BY system, qmgr, bucket, clock)
      GROUP BY qmgr, bucket)
WINDOW whole AS (PARTITION BY bucket);

CREATE INDEX recorded_share_key ON recorded_share (qmgr, bucket);
