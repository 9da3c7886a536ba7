-- Each group of findings that a link can ask for. Its rows have the class `name`, after their
-- section's id where it is of one section.
WITH finding AS MATERIALIZED (
    SELECT coalesce(system, '') AS system, coalesce(qmgr, '') AS qmgr, severity, id, finding,
           _rowid_ IN (SELECT number FROM temp.html_evidence) AS is_kept
    FROM temp.report_findings WHERE accepted_until IS NULL
),
filter (system, qmgr, name, words, findings, kept) AS (
    SELECT NULL, NULL, 'finding', 'All findings', count(*), total(is_kept) FROM finding
    UNION ALL
    SELECT NULL, NULL, severity, 'Only ' || severity, count(*), total(is_kept)
    FROM finding GROUP BY severity
    UNION ALL
    SELECT NULL, NULL, 'kind-' || id, 'Only "' || finding || '"', count(*), total(is_kept)
    FROM finding GROUP BY id
    UNION ALL
    SELECT * FROM (SELECT system, qmgr, '-' || severity,
                          'Only ' || severity || coalesce(' on ' || nullif(qmgr, ''), ''), count(*),
                          total(is_kept)
                   FROM finding WHERE severity <> 'info' GROUP BY system, qmgr, severity LIMIT 1000)
)
SELECT *, iif(kept < findings, printf(', of which this page has room for %,d', kept), '') AS lack
FROM filter
