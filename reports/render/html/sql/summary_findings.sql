-- The worst finding of each kind, for a block that nothing else has filled.
CREATE TEMP TABLE html_worst_finding AS
SELECT min(_rowid_) AS number, severity, id, finding, subject,
       notes(qmgr, iif(count(*) > 1, printf('%,d more like it', count(*) - 1), NULL)) AS detail
FROM temp.report_findings
WHERE accepted_until IS NULL AND severity <> 'info'
GROUP BY id
ORDER BY 1
LIMIT 3;

INSERT INTO temp.html_summary
SELECT 'happened', severity, 'show-kind-' || id, finding || ': ' || subject, detail
FROM temp.html_worst_finding
WHERE NOT EXISTS (SELECT 1 FROM temp.html_summary WHERE block = 'happened');

INSERT INTO temp.html_summary
SELECT 'first', NULL, 'show-kind-' || id, subject || ': Follow the advice under "' || finding || '"', detail
FROM (SELECT * FROM temp.html_worst_finding LIMIT 2)
WHERE NOT EXISTS (SELECT 1 FROM temp.html_summary WHERE block = 'first');
