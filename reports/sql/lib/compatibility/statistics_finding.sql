-- about: For a site's report that was written for mqcap 1.0.0. New reports use interval_finding.
-- uses: interval_finding
--
-- table: statistics_finding One row of interval_finding.
-- column: system,qmgr,subject,start,end,utc_offset,seconds,id,at,value,detail,pool,note As there.

CREATE TEMP VIEW statistics_finding AS
SELECT system, qmgr, subject, start, "end", utc_offset, seconds, id, at, value, detail, pool, note
FROM interval_finding;
