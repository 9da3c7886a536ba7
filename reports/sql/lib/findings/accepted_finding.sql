-- about: The findings that --thresholds accepts. An acceptance also covers the less severe findings
--   on the same measure, but never a more severe one.
-- uses: threshold explained_finding finding_period
--
-- table: accepted_finding One finding that is, or once was, accepted.
-- column: finding_id Its rowid in explained_finding.
-- column: until,reason From the acceptance that lasts longest; until is its last day.
-- column: last_day As in finding_period. The acceptance holds if until is not before it.

CREATE TEMP TABLE accepted_finding (finding_id INTEGER PRIMARY KEY, until, reason, last_day);

INSERT INTO accepted_finding
WITH given AS MATERIALIZED (
    SELECT call_acceptance.*, measure, severity_rank,
           iif(instr(subject, '*'), '*', upper(subject)) AS lookup
    FROM call_acceptance JOIN threshold USING (id)
)
SELECT f.rowid, max(until), reason, (SELECT last_day FROM finding_period WHERE qmgr IS f.qmgr)
FROM explained_finding AS f
CROSS JOIN json_each(json_array('*', upper(f.subject))) AS name
CROSS JOIN given ON given.measure = f.measure AND lookup = name.value
WHERE (given.id = f.id OR given.severity_rank < f.severity_rank)
  AND name_matches(given.qmgr, coalesce(f.qmgr, '')) AND name_matches(given.subject, f.subject)
GROUP BY f.rowid;
