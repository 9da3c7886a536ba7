-- about: Page sets that filled or grew, and gets that had to read them.
-- uses: page_set_interval stat_interval sizing_page_set
--
-- intervals: page_set_measure
--
-- finding: page-set-full; critical; total page_set_full above 0 times
-- evidence: page-sets times_full
-- headline: Page set full
-- advice: Puts failed with reason 2192. Let it grow with ALTER PSID(n) EXPAND(SYSTEM), or move
--   queues to another page set.
-- measure: QIS1FULL
-- source: ours
--
-- finding: page-set-used; warning; page_set_used at least 90 %
-- evidence: page-sets peak_used_pct
-- headline: Page set nearly full
-- advice: MQ tries to expand it from 90%. Check EXPAND and the free extents with DISPLAY USAGE
--   PSID(n). Check that getters are running on its deep queues.
-- measure: Pages in use
-- source: MQ
--
-- finding: page-set-expanded; info; total page_set_expansions above 0 times
-- evidence: page-sets expansions
-- headline: Page set expanded
-- advice: Extents are limited, and formatting them slows puts. Allocate it at its full size.
-- measure: The rise in QIS1EXPN
-- source: ours
--
-- intervals: disk_get_measure
--
-- finding: gets-from-disk; info; gets_from_disk above 10 % of gets
-- evidence: messages pool_gets_per_second disk_get_pct
-- headline: Many gets read a page set
-- advice: Either a pool spilled to disk, or gets search a deep queue. For the pool, see page_reads
--   in the buffer-pools report. For the queue, see skipped_messages in the queues report, and give
--   it an INDXTYPE.
-- measure: QISTGETD of QISTMGET
-- source: ours

CREATE TEMP VIEW page_set_measure AS
SELECT system, qmgr, origin_id, start_us, end_us, utc_offset, bucket, clock,
       'page set ' || page_set AS subject, page_set,
       qis1full AS page_set_full,
       used_pct AS page_set_used,
       expansions AS page_set_expansions,
       iif(bucket = 0, (SELECT advice FROM sizing_page_set
                        WHERE origin_id = i.origin_id AND page_set = i.page_set), NULL) AS remedy
FROM page_set_interval AS i;

CREATE TEMP VIEW disk_get_measure AS
SELECT system, qmgr, origin_id, start_us, end_us, utc_offset, bucket, clock,
       'messages' AS subject,
       share_pct(qistgetd, qistmget) AS gets_from_disk
FROM stat_interval CROSS JOIN qist USING (record_id)
WHERE type = 115 AND subtype = 2 AND qistmget >= 1000;
