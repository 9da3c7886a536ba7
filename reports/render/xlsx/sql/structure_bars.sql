-- The ?1 subjects that would take most of a CF structure.
SELECT ltrim(printf('%s %s', qmgr, queue)), estimated_mib
FROM temp.report_cfsizer
WHERE estimated_mib IS NOT NULL
ORDER BY estimated_mib DESC, _rowid_
LIMIT ?1
