-- about: A sharing group's use of Db2.
-- uses: stat_interval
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

CREATE TEMP VIEW db2_measure AS
SELECT system, qmgr, origin_id, start_us, end_us, utc_offset, bucket, clock, 'Db2' AS subject,
       dhigmax AS db2_waiting, deadcnt + abndcnt AS db2_failures, lmsins AS db2_offloads
FROM stat_interval CROSS JOIN q5st USING (record_id)
WHERE type = 115 AND subtype = 2;
