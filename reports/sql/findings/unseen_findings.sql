-- about: Work that the queue reports cannot show.
-- uses: puts_unseen@summary
-- takes: every
--
-- subjects: unseen_measure
--
-- finding: puts-unseen; warning; puts_unseen at least 20 % of puts
-- evidence: coverage puts_seen_pct
-- headline: Accounting saw too few of the puts
-- advice: Queues are missing from the reports, or their rates and sizes are too low. Set ACCTQ(ON)
--   for the queue manager and look for queues with ACCTQ(OFF). Check that all of SMF 116 was
--   extracted. Tasks that connected before the trace started may need a restart. Puts to topics
--   also cause this, since they count for no queue.
-- measure: The message manager's puts that neither 116.1 nor 115.216 saw while accounting was on,
--   where they are 1,000 or more
-- source: ours

CREATE TEMP VIEW unseen_measure AS
SELECT system, qmgr, row_start(bucket, first_us, first_offset) AS start,
       row_end(bucket, last_us, unseen.utc_offset) AS "end",
       offset_text(unseen.utc_offset) AS utc_offset, seconds, 'accounting' AS subject,
       100 - seen_pct AS puts_unseen,
       printf('The queue manager counted %,d puts, and accounting saw %,d.', manager_puts,
              round(accounting_puts)) AS detail
FROM puts_unseen_summary AS unseen CROSS JOIN scope USING (origin_id) CROSS JOIN setting
WHERE every_s IS NULL;
