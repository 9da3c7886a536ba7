-- title: Page set sizing
-- about: An estimate of the pages that each page set needs if every queue on it takes messages at
--   its peak rate for --outage, with --growth. A message takes a whole page at least. The report
--   outage replays the real arrivals instead.
-- rank: 150
-- needs: 116.1 115.216 STATQ statistics
-- enable: START TRACE(ACCTG) DEST(SMF) CLASS(3), or START TRACE(STAT) DEST(SMF) CLASS(5) with STATQ(ON)
-- uses: queue_demand page_set_interval
-- subject: page_set
-- takes: every growth
-- brief: page_set pool messages_at_peak_rate needed_pages needed_mib free_pages note
-- column: page_set The page set's number.
-- column: messages_at_peak_rate [messages] Each queue's peak rate over --outage, capped at its
--   MAXDEPTH, added up.
-- column: needed_pages [4 KB pages] The pages that those messages take.
-- column: needed_mib [MiB] The same in MiB.
-- column: free_pages [4 KB pages] The fewest unused pages at the end of a statistics interval.
-- column: pool The page set's buffer pool.
-- column: short_pages [4 KB pages] needed_pages less free_pages, where that is above zero.
-- column: queues The queues on it that were put to.
-- column: largest_queue The one that needs most pages.
WITH demand AS (
    SELECT *, outage_messages * message_pages(coalesce(avg_bytes, 0) + header_bytes) AS pages
    FROM (SELECT origin_id, page_set, pool, queue_key, name, bucket, first_us, last_us, first_offset,
                 utc_offset, seconds, outage_messages, maxdepth, avg_bytes, header_bytes,
                 sizes_vary, resolution_seconds, sample_note
          FROM queue_demand WHERE page_set IS NOT NULL AND NOT shared AND puts > 0
          LIMIT -1) -- so that each figure is worked out once
),
needed AS (
    SELECT origin_id, page_set, bucket, utc_offset * (bucket <> 0) AS clock,
           latest(last_us, pool) AS pool, min(first_us) AS first_us, max(last_us) AS last_us,
           earliest(first_us, first_offset) AS first_offset,
           latest(last_us, utc_offset) AS utc_offset, max(seconds) AS seconds,
           ceiling(sum(outage_messages) - 1e-4) AS messages, ceiling(sum(pages) - 1e-4) AS pages,
           count(*) AS queues, count(*) - count(pages) AS unrated,
           total(outage_messages = maxdepth) AS capped, at_max(pages, queue_key, name) AS largest,
           max(resolution_seconds) AS resolution_seconds, max(sample_note) AS sample_note,
           max(sizes_vary) AS sizes_vary, max(avg_bytes IS NULL) AS unsized
    FROM demand
    GROUP BY origin_id, page_set, bucket, clock
),
free AS (
    SELECT origin_id, page_set, bucket, utc_offset * (bucket <> 0) AS clock,
           min(pages - used_pages) AS free_pages
    FROM page_set_interval
    GROUP BY origin_id, page_set, bucket, 4
)
SELECT system, qmgr, page_set,
       row_start(f.bucket, f.first_us, f.first_offset) AS start,
       row_end(f.bucket, f.last_us, f.utc_offset) AS "end",
       offset_text(f.utc_offset) AS utc_offset, f.seconds,
       messages AS messages_at_peak_rate, pages AS needed_pages, pages / 256.0 AS needed_mib,
       free_pages, pool, max(0, pages - free_pages) AS short_pages, queues, largest AS largest_queue,
       notes(CASE WHEN unrated = queues THEN 'too little time is covered to give its queues a rate'
                  WHEN unrated > 0
                  THEN printf('%d of its queues have no rate, so this is a lower bound', unrated) END,
             iif(resolution_seconds > peak_s + 1,
                 'some data is coarser than the peak window, so this is a lower bound', NULL),
             iif(unrated < queues, sample_note, NULL),
             iif(sizes_vary, 'message sizes vary widely, so more pages may be needed', NULL),
             iif(unsized, 'messages of unknown size are taken as short', NULL),
             iif(capped > 0, printf('%d of its queues capped at MAXDEPTH', capped), NULL),
             iif(free_pages IS NULL, 'free pages need 115.201', NULL),
             iif(growth_pct <> 0, printf('with %g%% growth', growth_pct), NULL)) AS note
FROM needed f
CROSS JOIN temp.scope USING (origin_id)
CROSS JOIN setting
LEFT JOIN free USING (origin_id, page_set, bucket, clock)
ORDER BY iif(bucket = 0, 1.0 * pages / max(free_pages, 1), 0) DESC, iif(bucket = 0, pages, 0) DESC,
         system, qmgr, page_set, bucket, first_us
