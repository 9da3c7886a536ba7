-- title: Page set sizing
-- about: An estimate of the size that each page set needs if the getters of all its queues stop for
--   --outage at the worst moment, with --growth. A message takes a whole page at least. A timeline
--   gives what each bucket's own depths and rates would need, up to the period's figure.
-- question: What runs out first, and what size is needed?
-- rank: 150
-- needs: 116.1 115.216 STATQ statistics
-- enable: START TRACE(ACCTG) DEST(SMF) CLASS(3), or START TRACE(STAT) DEST(SMF) CLASS(5) with STATQ(ON)
-- needs-also: a private queue that was put to
-- uses: queue_demand page_set_interval sizing_page_set sizing_queue
-- subject: page_set
-- takes: every growth
-- brief: page_set pool pages needed_pages needed_mib short_pages recommended_pages note
-- spare: needed_mib pool short_pages
-- column: page_set The page set's number.
-- column: messages_at_peak_rate [messages] Each queue's peak rate over --outage, capped at its
--   MAXDEPTH, added up. A peak seldom lasts so long: this is not what the size is for.
-- column: needed_pages [4 KB pages] The whole size that just survives: what stood there, and the
--   backlog on top.
-- column: needed_mib [MiB] The same in MiB.
-- column: free_pages [4 KB pages] The fewest unused pages at the end of a statistics interval.
-- column: pool The page set's buffer pool.
-- column: short_pages [4 KB pages] needed_pages less pages, where that is above zero.
-- column: queues The queues on it that were put to.
-- column: largest_queue The one that needs most pages.
-- column: pages [4 KB pages] Its size now.
-- column: recommended_pages [4 KB pages] What to allocate: the period's needed_pages, with room for
--   bursts that the data may hide, and then 25% more. Never less than now, or more than 64 GB.
-- column: advice What to do, where it is smaller than that.
WITH demand AS (
    SELECT d.origin_id, d.page_set, pool, queue_key, d.name, bucket, first_us, last_us, first_offset,
           utc_offset, seconds, outage_messages, z.pages / stored AS pages_each, z.standing,
           min(stored, max(coalesce(deepest, 0) + put_rate * outage_s, outage_messages)) AS held
    FROM queue_demand d CROSS JOIN sizing_queue z USING (queue_key)
    WHERE d.page_set IS NOT NULL AND NOT d.shared AND d.is_fed
    LIMIT -1 -- so that each figure is worked out once
),
busy AS (
    SELECT origin_id, page_set, bucket, clock_of(utc_offset) AS clock,
           latest(last_us, pool) AS pool, min(first_us) AS first_us, max(last_us) AS last_us,
           earliest(first_us, first_offset) AS first_offset,
           latest(last_us, utc_offset) AS utc_offset, max(seconds) AS seconds,
           ceiling(sum(outage_messages) - 1e-4) AS messages, count(*) AS queues,
           sum(max(0, held - standing) * pages_each) AS added_pages,
           at_max(held * pages_each, queue_key, name) AS largest
    FROM demand
    GROUP BY origin_id, page_set, bucket, clock
),
free AS (
    SELECT origin_id, page_set, bucket, clock_of(utc_offset) AS clock,
           min(pages - used_pages) AS free_pages, latest(end_us, pages) AS pages
    FROM page_set_interval
    GROUP BY origin_id, page_set, bucket, 4
),
unplaced AS MATERIALIZED (
    SELECT origin_id, count(*) AS unplaced FROM sizing_queue
    WHERE page_set IS NULL AND NOT shared AND needed > 0
    GROUP BY origin_id
),
sized AS (
    SELECT system, qmgr, b.*, free_pages, pages, recommended, advice, too_large, z.note, unplaced,
           iif(bucket = 0, largest_queue, largest) AS largest_queue,
           iif(bucket = 0, needed, min(needed, ceiling(standing + added_pages - 1e-4))) AS needed
    FROM busy b
    JOIN sizing_page_set z USING (origin_id, page_set)
    LEFT JOIN free USING (origin_id, page_set, bucket, clock)
    LEFT JOIN unplaced USING (origin_id)
)
SELECT system, qmgr, page_set, row_start(bucket, first_us, first_offset) AS start,
       row_end(bucket, last_us, utc_offset) AS "end", offset_text(utc_offset) AS utc_offset, seconds,
       messages AS messages_at_peak_rate, needed AS needed_pages, needed / 256.0 AS needed_mib,
       free_pages, pool, max(0, needed - pages) AS short_pages, queues, largest_queue,
       notes(note, iif(too_large, 'it cannot grow past 64 GB: spread the load', NULL),
             iif(unplaced > 0,
                 printf('%d queues of this queue manager could not be placed in a page set', unplaced),
                 NULL),
             iif(free_pages IS NULL, 'its size and what else it holds need 115.201', NULL),
             iif(growth_pct <> 0, printf('with %g%% growth', growth_pct), NULL)) AS note,
       pages, recommended AS recommended_pages, iif(bucket = 0, advice, NULL) AS advice
FROM sized CROSS JOIN setting
ORDER BY iif(bucket = 0, 1.0 * needed / pages, 0) DESC, iif(bucket = 0, needed, 0) DESC,
         system, qmgr, page_set, bucket, first_us
