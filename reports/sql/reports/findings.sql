-- title: Findings
-- about: What needs attention: each threshold that was crossed, and what to do about it. A problem
--   that lasts is one row, from its first interval to its last, and seconds is the time that it
--   lasted. --thresholds changes a threshold by its id, or accepts a finding, which then comes last.
-- question: What happened, and is the data sound?
-- rank: 5
-- needs: 115.1 115.2 115.201 115.215 115.216 115.231 116.1 events STATQ statistics
-- enable: START TRACE(STAT) DEST(SMF) CLASS(1)
-- uses: explained_finding finding_period finding_memory accepted_finding
-- subject: subject
-- takes: every growth
-- brief: severity subject finding at value threshold unit status advice
-- spare: at threshold
-- column: subject The pool, page set, structure, queue or part of the queue manager.
-- column: severity critical, warning or info.
-- column: id The finding's name, which does not change between releases.
-- column: finding What was found, in words.
-- column: at When it was worst: for statistics, the end of that interval; for growth, the day
--   of the limit.
-- column: value The worst level, or for a count the total.
-- column: threshold What the value was tested against.
-- column: unit The unit of both.
-- column: advice What to do.
-- column: lasted How long the statistics were past the threshold, in words.
-- column: new yes if the days just before the period did not raise it; empty if they have no data.
-- column: since The first day of the run of days that raised it.
-- column: accepted_until The last day for which the site accepts it. It then does not fail the job.
-- column: accepted_reason Why the site accepts it.
-- column: status Those four in words.
WITH known AS (
    SELECT f.*, f.rowid AS position, or_earlier, until, reason, until >= last_day AS is_accepted,
           iif(incident_id IS NULL, memory.since, date(f.since)) AS first_day,
           iif(incident_id IS NULL, is_new,
               (SELECT date(f.since) >= first_day FROM finding_period WHERE qmgr IS f.qmgr)) AS is_new
    FROM explained_finding AS f
    LEFT JOIN finding_memory AS memory
           ON (memory.subject, memory.id, memory.system, memory.qmgr)
           IS (f.subject, f.id, f.system, f.qmgr)
    LEFT JOIN accepted_finding ON finding_id = f.rowid
)
SELECT system, qmgr, subject, start, "end", utc_offset, seconds, severity, id, finding, at, value,
       threshold, unit, advice, lasted, note,
       CASE is_new WHEN 1 THEN 'yes' WHEN 0 THEN 'no' END AS new, first_day AS since,
       iif(is_accepted, until, NULL) AS accepted_until,
       iif(is_accepted, reason, NULL) AS accepted_reason,
       notes(iif(is_accepted, 'accepted until ', 'no longer accepted after ') || until
             || ' (' || reason || ')',
             CASE WHEN is_new THEN 'new'
                  WHEN NOT is_new THEN 'since ' || first_day || iif(or_earlier, ' or earlier', '')
                  WHEN first_day IS NOT NULL THEN 'no earlier data' END) AS status
FROM known
ORDER BY is_accepted IS 1, position
