-- title: Growth, and when it meets a limit
-- about: A straight line through the daily peaks, leaving out quiet days of the week,
--   freak days and days that were only partly seen. A peak that recurs, such as month end, is
--   followed too. The dates are estimates that hold if growth goes on as it has.
--   It needs 14 days or more: try --history 90d.
-- question: What runs out first, and what size is needed?
-- rank: 220
-- needs: 115.215 115.2 115.201 115.1 116.1 115.216 STATQ statistics
-- enable: START TRACE(STAT) DEST(SMF) CLASS(1)
-- uses: trend_line
-- subject: metric subject
-- brief: metric subject direction change_pct_per_month limit_date limit_date_earliest
--   limit_date_latest
-- spare: limit_date_latest direction limit_date_earliest
-- chart: Growth; line peak daily peak; line fitted trend; limit limit_value; named limit_name; say outlook;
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
-- column: limit_date The first day that reached it; or else the day on which the line, or its
--   recurring peak, will.
-- column: limit_date_earliest The start of that date's 90% range.
-- column: limit_date_latest The end of that range.
-- column: days_to_limit [days] From the last day to limit_date; 0 if that is past.
-- column: recurring_peak What a peak that comes each month, or each quarter, would be today.
-- column: usual_limit_date The day on which a usual busy day reaches the limit.
WITH forecast AS (
    -- A peak counts for its whole day, so the limit is reached on the next whole one.
    SELECT *, iif(reached_day IS NULL, iif(limit_day - last_day <= horizon_days,
                                           max(0, ceiling(limit_day - last_day)), NULL), 0)
               AS days_to_limit,
           iif(usual_limit_day - last_day <= horizon_days, max(last_day, ceiling(usual_limit_day)), NULL)
               AS usual_day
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
       date(coalesce(reached_day, last_day + days_to_limit) * 86400, 'unixepoch') AS limit_date,
       iif(days_to_limit IS NULL OR reached_day IS NOT NULL, NULL,
           date(max(last_day, ceiling(earliest_day)) * 86400, 'unixepoch')) AS limit_date_earliest,
       iif(days_to_limit IS NULL OR reached_day IS NOT NULL, NULL,
           date(max(last_day, ceiling(latest_day)) * 86400, 'unixepoch')) AS limit_date_latest,
       days_to_limit,
       notes(CASE verdict
                 WHEN 'too short' THEN 'no forecast from under 14 days; --history looks further back'
                 WHEN 'too sparse' THEN 'no forecast: too few busy days'
                 WHEN 'step' THEN 'no forecast: the level changed in one step; start the period after it'
                 WHEN 'changed' THEN 'no forecast: the last days are far off the line' END,
             CASE WHEN level >= limit_value THEN 'already at its limit'
                  WHEN reached_day IS NOT NULL
                  THEN 'its peak has already reached the limit'
                       || coalesce('; a usual day does on ' || date(usual_day * 86400, 'unixepoch'), '')
                  WHEN verdict <> 'growing' THEN NULL
                  WHEN limit_value IS NULL THEN 'no limit is known'
                  WHEN days_to_limit IS NULL
                      THEN 'not within ' || horizon_days || ' days, as far as this history can tell'
                  WHEN can_expand THEN 'the page set may be able to expand' END,
             iif(recurs_months, printf('each %s it peaks at %.1f times a usual day',
                                       iif(recurs_months = 1, 'month', 'quarter'), recurring_ratio), NULL))
           AS note,
       max(0, level) * recurring_ratio AS recurring_peak,
       date(usual_day * 86400, 'unixepoch') AS usual_limit_date
FROM forecast
ORDER BY days_to_limit NULLS LAST, verdict IS 'growing' DESC, change_pct_per_month DESC,
         system, qmgr, metric, length(subject) * (metric <> 'queue rate'), subject
