-- title: Growth, and when it meets a limit
-- about: A straight line through the daily peaks, leaving out quiet days of the week,
--   freak days and days that were only partly seen. The dates are estimates that hold if growth goes
--   on as it has. It needs 14 days or more: try --history 90d.
-- rank: 220
-- needs: 115.215 115.2 115.201 115.1 116.1 115.216 STATQ statistics
-- enable: START TRACE(STAT) DEST(SMF) CLASS(1)
-- uses: trend_line
-- subject: metric subject
-- brief: metric subject direction change_pct_per_month limit_date limit_date_earliest
--   limit_date_latest
-- chart: Growth; line peak daily peak; line fitted trend; limit limit_value limit; say outlook;
--   from trend_projection; ahead
-- column: metric pool use, page set use, log rate, queue rate or cpu.
-- column: subject The pool, page set or queue.
-- column: unit The unit of its levels.
-- column: days Days that were seen well enough to count.
-- column: days_used Those on which the line rests.
-- column: direction growing, falling, or steady where the slope could be chance; empty with no line.
-- column: change_pct_per_month [%] change_per_month as a share of level.
-- column: change_pct_margin [%] Half the width of its 90% range.
-- column: change_per_month The line's rise in a month of 30.44 days.
-- column: first_level The line on the first day.
-- column: level The line on the last day: the peak of a usual busy day.
-- column: highest_peak The highest day, freak or not.
-- column: highest_at When that was.
-- column: limit_value 85% of a pool; a page set's size; the put rate that fills a queue within
--   --outage; for log rate and cpu, what --thresholds gives.
-- column: limit_date The day on which the line reaches it.
-- column: limit_date_earliest The start of that date's 90% range.
-- column: limit_date_latest The end of that range.
-- column: days_to_limit [days] From the last day to limit_date.
WITH forecast AS (
    -- A peak counts for its whole day, so the limit is reached on the next whole one.
    SELECT *, iif(limit_day - last_day <= horizon_days,
                  max(0, ceiling(limit_day - last_day)), NULL) AS days_to_limit
    FROM trend_line
)
SELECT system, qmgr, metric, subject,
       time_text(first_us, first_offset) AS start, time_text(last_us, last_offset) AS "end",
       offset_text(last_offset) AS utc_offset, seconds, unit, days, days_used,
       iif(slope IS NULL, NULL, verdict) AS direction,
       iif(level > 0, 100 * 30.4375 * slope / level, NULL) AS change_pct_per_month,
       iif(level > 0, 100 * 30.4375 * slope_margin / level, NULL) AS change_pct_margin,
       30.4375 * slope AS change_per_month,
       max(0, level - slope * (last_day - first_day)) AS first_level, max(0, level) AS level,
       highest_peak, highest_at, limit_value,
       date((last_day + days_to_limit) * 86400, 'unixepoch') AS limit_date,
       iif(days_to_limit IS NULL, NULL,
           date(max(last_day, ceiling(earliest_day)) * 86400, 'unixepoch')) AS limit_date_earliest,
       iif(days_to_limit IS NULL, NULL,
           date(max(last_day, ceiling(latest_day)) * 86400, 'unixepoch')) AS limit_date_latest,
       days_to_limit,
       notes(CASE verdict
                 WHEN 'too short' THEN 'no forecast from under 14 days; --history looks further back'
                 WHEN 'too sparse' THEN 'no forecast: too few busy days'
                 WHEN 'step' THEN 'no forecast: the level changed in one step; start the period after it'
                 WHEN 'changed' THEN 'no forecast: the last days are far off the line' END,
             CASE WHEN level >= limit_value THEN 'already at its limit'
                  WHEN verdict <> 'growing' THEN NULL
                  WHEN limit_value IS NULL THEN 'no limit is known'
                  WHEN days_to_limit IS NULL
                      THEN 'not within ' || horizon_days || ' days, as far as this history can tell'
                  WHEN can_expand THEN 'the page set may be able to expand' END) AS note
FROM forecast
ORDER BY days_to_limit NULLS LAST, verdict = 'growing' DESC, change_pct_per_month DESC,
         system, qmgr, metric, length(subject) * (metric <> 'queue rate'), subject
