-- about: The trend of all the puts of each queue manager, and of each sharing group. It is steadier
--   than that of one queue, and no filter changes it.
-- period: history
-- uses: stat_interval
--
-- table: work_trend One queue manager, or with no system one group, whose daily puts have a line.
-- column: system,qmgr
-- column: work_rise The line's rise in a day, as a share of today's level.
-- column: work_doubt Half the width of its 90% range.

CREATE TEMP TABLE work_trend AS
WITH day AS MATERIALIZED (
    SELECT i.system, i.qmgr, qsg, ((start_us + end_us) / 2000000 + i.utc_offset) / 86400 AS day,
           rate(qmstput + qmstput1, seconds) AS rate, sum(seconds) AS seconds
    FROM stat_interval i CROSS JOIN qmst USING (record_id) JOIN temp.scope USING (origin_id)
    WHERE type = 115 AND subtype = 2 AND seconds > 0
    GROUP BY origin_id, day
),
fitted AS MATERIALIZED (
    SELECT system, qmgr, trend_fit(day, rate, seconds, NULL) AS fit
    FROM (SELECT system, qmgr, day, rate, seconds FROM day
          UNION ALL
          SELECT NULL, qsg, day, sum(rate), sum(seconds) FROM day WHERE qsg IS NOT NULL GROUP BY qsg, day)
    WHERE rate IS NOT NULL
    GROUP BY system, qmgr
)
SELECT system, qmgr, (fit ->> 'slope') / (fit ->> 'level') AS work_rise,
       (fit ->> 'slope_margin') / (fit ->> 'level') AS work_doubt
FROM fitted WHERE fit ->> 'level' > 0;
