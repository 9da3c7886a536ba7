-- about: What the findings test in each queue's depth, fill time and depth events.
-- uses: threshold fill-time events
CREATE TEMP VIEW queue_finding AS
SELECT system, qmgr, queue AS subject, start, "end", utc_offset, seconds, 'queue fills' AS measure,
       peak_at AS at, fill_seconds_worst AS value,
       printf('From its deepest it has room for %,d messages: %s at the peak rate.',
              max(0, maxdepth - coalesce(deepest, 0)), fills_in)
       || iif(needed > maxdepth, printf(' To last %s at that rate it needs MAXDEPTH(%d).',
                                        duration_text(outage_s), needed), '') AS detail, note
FROM (SELECT *, min(999999999, coalesce(deepest, 0) + ceiling(peak_per_second * outage_s)) AS needed
      FROM report_fill_time, setting
      WHERE fill_seconds_worst <= (SELECT max(high) FROM threshold WHERE measure = 'queue fills'))
UNION ALL
-- --maxdepth is only a guess, which a deep queue may just show to be wrong.
SELECT system, qmgr, queue, start, "end", utc_offset, seconds, 'queue depth', deepest_at,
       100.0 * deepest / maxdepth, printf('It held %,d messages, of %,d.', deepest, maxdepth), NULL
FROM report_fill_time
WHERE maxdepth_source <> 'option'
  AND 100.0 * deepest / maxdepth >= (SELECT min(low) FROM threshold WHERE measure = 'queue depth')
UNION ALL
SELECT system, qmgr, queue, min(start), max("end"), max(utc_offset), sum(seconds),
       'queue ' || kind || ' events', min(coalesce(full_at, high_at)), count(*),
       'It held ' || printf('%,d', max(deepest)) || iif(max(deepest) > 0, ' messages.', NULL), NULL
FROM report_events
GROUP BY system, qmgr, queue, kind;
