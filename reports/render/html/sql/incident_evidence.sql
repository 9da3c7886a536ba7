-- The evidence of the incidents. One with no known cause has that of its first finding.
INSERT INTO temp.html_evidence
SELECT -position, coalesce(system, ''), coalesce(qmgr, ''), report, columns, subject,
       CASE severity WHEN 'critical' THEN 2 WHEN 'warning' THEN 1 ELSE 0 END, NULL, effects
FROM temp.html_incident
LEFT JOIN temp.html_evidence_kind
       ON id = iif(kind = 'unexplained', substr(effects, 1, instr(effects, ' ') - 1), kind)
