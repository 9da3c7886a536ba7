-- about: What the findings test in each queue's depth and fill time.
-- uses: fill-time
CREATE TEMP VIEW queue_finding AS
SELECT system, qmgr, queue AS subject, start, "end", utc_offset, seconds, 'queue fills' AS measure,
       peak_at AS at, fill_seconds_worst AS value,
       printf('It has room for %d messages above its deepest: %s at the peak rate.',
              max(0, maxdepth - coalesce(deepest, 0)), fills_in) AS detail, note
FROM report_fill_time
UNION ALL
-- --maxdepth is only a guess, which a deep queue may just show to be wrong.
SELECT system, qmgr, queue, start, "end", utc_offset, seconds, 'queue depth', deepest_at,
       100.0 * deepest / maxdepth, printf('It held %d messages, of %d.', deepest, maxdepth), NULL
FROM report_fill_time
WHERE maxdepth_source <> 'option';
