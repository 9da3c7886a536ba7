-- about: The queue managers that made many more puts than any source of queue data saw, while
--   accounting was on.
-- uses: puts_seen
--
-- table: puts_unseen One queue manager in one bucket, if 1,000 puts or more were not seen.
-- column: origin_id,bucket,first_us,last_us,first_offset,utc_offset,seconds
-- column: manager_puts,accounting_puts As in puts_seen, in the intervals that accounting covers.
-- column: seen_pct [%] The share that accounting or queue statistics saw, whichever is more.
-- column: noted_pct [%] Accounting's share, where it is low enough for a note on the queues' rows.

CREATE TEMP TABLE puts_unseen AS
SELECT origin_id, bucket, first_us, last_us, first_offset, utc_offset, seconds, manager_puts,
       accounting_puts, 100 * seen / manager_puts AS seen_pct,
       iif(seen <= 0.8 * manager_puts, 100 * accounting_puts / manager_puts, NULL) AS noted_pct
FROM (SELECT origin_id, bucket, min(start_us) AS first_us, max(end_us) AS last_us,
             earliest(start_us, utc_offset) AS first_offset, latest(end_us, utc_offset) AS utc_offset,
             sum(end_us - start_us) / 1e6 AS seconds, sum(manager_puts) AS manager_puts,
             total(accounting_puts) AS accounting_puts,
             total(max(accounting_puts, coalesce(statistics_puts, 0))) AS seen
      FROM puts_seen_span WHERE is_accounted
      GROUP BY origin_id, bucket, clock)
WHERE manager_puts - seen >= 1000;
