-- How many findings there are of each severity that has any.
WITH counted (severity, count) AS (
    SELECT 'critical', sum(critical) FROM temp.html_finding_count
    UNION ALL
    SELECT 'warning', sum(warning) FROM temp.html_finding_count
    UNION ALL
    SELECT 'info', sum(info) FROM temp.html_finding_count
)
SELECT * FROM counted WHERE count > 0
