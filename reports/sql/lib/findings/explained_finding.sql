-- about: The findings with the incidents among them. A finding that an incident explains gives that
--   incident's remedy. A timeline has no rows for the incidents themselves.
-- uses: raised_finding incident strain@summary threshold by_queue
--
-- table: explained_finding One finding, in the report's order.
-- column: raised_finding.*
-- column: incident_id The incident that it is; otherwise NULL.

CREATE TEMP TABLE explained_finding AS
WITH explained AS MATERIALIZED (
    SELECT f.rowid AS finding_id, count(incident_id) = count(*) AS wholly,
           count(DISTINCT incident_id) AS incidents,
           at_min(iif(incident_id IS NULL, NULL, start_us), strain_id, incident_id) AS incident_id
    FROM raised_finding AS f
    JOIN strain_summary AS s USING (subject, id)
    LEFT JOIN incident_effect USING (strain_id)
    LEFT JOIN incident USING (incident_id)
    WHERE (f.system, f.qmgr) IS (s.system, s.qmgr)
      AND (NOT is_timeline() OR (start_us / 1e6 + 60 < 0 + strftime('%s', f."end" || f.utc_offset)
                                 AND end_us / 1e6 - 59 > 0 + strftime('%s', f.start || f.utc_offset)))
    GROUP BY f.rowid
),
every AS (
    SELECT f.system, f.qmgr, f.subject, f.start, f."end", f.utc_offset, f.seconds, f.severity, id,
           finding, at, f.value, f.threshold, unit,
           iif(i.incident_id IS NULL, f.advice,
               printf('This followed %sfrom the incident %s (%s) of %s%s. %s', iif(wholly, '', 'in part '),
                      kind, i.subject, date(i.start), iif(incidents > 1, ', and from later ones', ''),
                      i.advice)
               -- A burst may be planned, and then the resource must take it.
               || CASE WHEN NOT wholly THEN ' For the other times: ' || f.advice
                       WHEN kind IN ('burst', 'queue-full') THEN ' ' || f.advice ELSE '' END) AS advice,
           lasted, f.note, measure, f.severity_rank, since, of_intervals, NULL AS incident_id,
           f.rowid AS position
    FROM raised_finding AS f
    LEFT JOIN explained ON finding_id = f.rowid
    LEFT JOIN incident AS i ON i.incident_id = explained.incident_id
    UNION ALL
    SELECT system, qmgr, subject, start, "end", utc_offset, seconds, i.severity, id, finding, "end",
           value, threshold, unit, cause || ' ' || i.advice, duration_text(seconds), note, measure,
           i.severity_rank, start, 0, incident_id, position
    FROM incident AS i JOIN threshold ON id = kind
    WHERE NOT is_timeline() AND (queue_key IS NULL OR queue_key IN (SELECT subject_id FROM by_queue))
)
SELECT system, qmgr, subject, start, "end", utc_offset, seconds, severity, id, finding, at, value,
       threshold, unit, advice, lasted, note, measure, severity_rank, since, of_intervals, incident_id
FROM every
ORDER BY severity_rank, incident_id IS NULL, position;
