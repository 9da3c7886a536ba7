-- A line for each way in which data is missing, with the queue manager that lacks most.
INSERT INTO temp.html_summary
WITH lack (place, qmgr, worst, words) AS (
    SELECT 1, qmgr, 0, 'Records stopped coming from %s' FROM temp.html_coverage WHERE has_stopped
    UNION ALL
    SELECT 2, qmgr, 0, 'There are no statistics on pools and the log for %s'
    FROM temp.html_coverage WHERE statistics_s IS NULL AND system IS NOT NULL
    UNION ALL
    SELECT 3, qmgr, 0, 'There are no figures by queue for %s'
    FROM temp.html_coverage WHERE queues_s IS NULL
    UNION ALL
    SELECT 4, qmgr, statistics_pct, 'Statistics for %s cover only %d%% of %s'
    FROM temp.html_coverage WHERE statistics_s IS NOT NULL AND statistics_pct < 99
    UNION ALL
    SELECT 5, qmgr, queues_pct, 'Figures by queue for %s cover only %d%% of %s'
    FROM temp.html_coverage WHERE queues_s IS NOT NULL AND queues_pct < 99
    UNION ALL
    SELECT 6, qmgr, puts_seen_pct, 'Figures by queue for %s show only %d%% of the messages'
    FROM temp.html_coverage WHERE queues_pct >= 99 AND puts_seen_pct < 95
    UNION ALL
    -- Queue statistics can fill the gaps of accounting for queues, but not for CPU and callers.
    SELECT 7, qmgr, accounting_pct, 'CPU and callers for %s cover only %d%% of %s'
    FROM temp.html_coverage WHERE accounting_pct < 99 AND accounting_pct < queues_pct - 1
    UNION ALL
    SELECT 8, qmgr, -missing_records,
           iif(missing_records = 1, '%s lacks %d record', '%s lacks %,d records')
    FROM temp.html_coverage WHERE missing_records > 0
)
SELECT 'data', NULL, 'trust', printf(words, qmgr, abs(min(worst)), period),
       iif(count(*) > 1, printf('%,d more like it', count(*) - 1), NULL)
FROM lack CROSS JOIN temp.covered_period
GROUP BY place
ORDER BY place;

-- With nothing else to do, the next step is to get the records that are lacking altogether.
INSERT INTO temp.html_summary
SELECT 'first', NULL, 'absent', words, NULL
FROM (SELECT 'Load class 3 accounting records (SMF 116) too, to see the queues' AS words
      WHERE (SELECT count(queues_s) = 0 FROM temp.html_coverage)
      UNION ALL
      SELECT 'Load statistics records (SMF 115) too, to see the pools and the log'
      WHERE (SELECT count(system) > 0 AND count(statistics_s) = 0 FROM temp.html_coverage))
WHERE NOT EXISTS (SELECT 1 FROM temp.html_summary WHERE block = 'first');
