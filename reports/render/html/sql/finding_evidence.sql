-- The evidence of the ?1 findings that the page holds. It takes them in turn from each kind, so that
-- many of one kind crowd out no other.
INSERT INTO temp.html_evidence
SELECT f._rowid_, coalesce(system, ''), coalesce(qmgr, ''), report, columns, subject,
       CASE severity WHEN 'critical' THEN 2 WHEN 'warning' THEN 1 ELSE 0 END, NULL, NULL
FROM temp.report_findings f LEFT JOIN temp.html_evidence_kind USING (id)
WHERE accepted_until IS NULL
ORDER BY row_number() OVER (PARTITION BY id ORDER BY f._rowid_), f._rowid_
LIMIT ?1
