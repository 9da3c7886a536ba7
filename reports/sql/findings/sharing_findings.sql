-- about: A sharing group's use of Db2, the speed of its shared message data sets (SMDS), and the
--   opening of its queues.
-- uses: stat_interval known_queue queue_owner timed_bucket
--
-- intervals: db2_measure
--
-- finding: db2-servers-short; warning; db2_waiting above 10 requests
-- headline: Requests queued for a Db2 server task
-- advice: Raise the number of Db2 servers in QSGDATA of CSQ6SYSP, and restart the queue manager.
-- measure: DHIGMAX
-- source: IBM's classes
--
-- finding: db2-failures; warning; total db2_failures above 0 times
-- headline: Db2 deadlocks or abends
-- advice: Give the time to your Db2 staff. The queue manager's job log has CSQ5 messages for it.
-- measure: DEADCNT and ABNDCNT
-- source: ours
--
-- finding: db2-offload; info; total db2_offloads above 0 messages
-- headline: Messages were offloaded to Db2
-- advice: A shared message data set is much quicker and takes less CPU. Use ALTER CFSTRUCT with
--   CFLEVEL(5) and OFFLOAD(SMDS).
-- measure: LMSINS
-- source: ours
--
-- intervals: smds_speed_measure
--
-- finding: smds-slow; info; smds_time above 10000 microseconds
-- headline: Shared message data set is slow
-- advice: Puts and gets of offloaded messages wait for it; see smds_seconds in the waits report. Look
--   at its disks in RMF.
-- measure: The mean of a member's SMDS reads and writes, from 100 in an interval
-- source: ours
--
-- subjects: shared_open_measure
--
-- finding: shared-queue-reopened; info; opens_with_cf at least 10 % of opens
-- evidence: calls cf_requests_per_call
-- headline: A shared queue is often closed and opened again
-- advice: A member's first open and last close of a queue each need calls to the CF. Keep one
--   handle open on each member.
-- measure: OPENN less OPENCF0, from 1,000 opens
-- source: ours

CREATE TEMP VIEW db2_measure AS
SELECT system, qmgr, origin_id, start_us, end_us, utc_offset, bucket, clock, 'Db2' AS subject,
       dhigmax AS db2_waiting, deadcnt + abndcnt AS db2_failures, lmsins AS db2_offloads
FROM stat_interval CROSS JOIN q5st USING (record_id)
WHERE type = 115 AND subtype = 2;

CREATE TEMP VIEW smds_speed_measure AS
SELECT iif(qsg IS NULL, i.system, NULL) AS system, coalesce(qsg, i.qmgr) AS qmgr, origin_id, start_us,
       end_us, i.utc_offset, bucket, clock, 'structure ' || qesdstr AS subject,
       (qesdiowt + qesdiort + qesdioot) / (qesdiowr + qesdiorr + qesdioor) AS smds_time
FROM stat_interval AS i CROSS JOIN scope USING (origin_id) CROSS JOIN qesd USING (record_id)
WHERE type = 115 AND subtype = 2 AND qesdiowr + qesdiorr + qesdioor >= 100;

CREATE TEMP VIEW shared_open_measure AS
SELECT q.system, q.qmgr, row_start(bucket, min(first_us), earliest(first_us, first_offset)) AS start,
       row_end(bucket, max(last_us), latest(last_us, utc_offset)) AS "end",
       offset_text(latest(last_us, utc_offset)) AS utc_offset, max(seconds) AS seconds, name AS subject,
       max(unknown_note) AS note, 100 - 100 * sum(opens_without_cf) / sum(open_calls) AS opens_with_cf
FROM known_queue AS q
CROSS JOIN known_queue_row AS r USING (queue_key)
CROSS JOIN timed_bucket AS b ON b.origin_id = r.origin_id
CROSS JOIN queue_sums(queue_id, from_us, to_us)
WHERE shared AND queue_wanted(name)
  AND (SELECT max(app_wanted(application)) FROM queue_owner_share WHERE queue_key = q.queue_key)
GROUP BY queue_key, bucket, clock
HAVING sum(open_calls) >= 999.5 AND sum(open_cf_requests) > 0;
