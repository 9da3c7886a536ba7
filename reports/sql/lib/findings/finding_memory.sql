-- about: Since when each finding has been raised. Nothing is stored: the days before the period are
--   judged again, by today's thresholds. A day on which it was more severe counts too.
-- uses: raised_finding@summary past_finding finding_period
--
-- table: finding_memory One finding of the period as a whole.
-- column: system,qmgr
-- column: subject,id As in the findings report.
-- column: is_new 1 if its run of days starts in the period; NULL if there is no earlier data.
-- column: since The first day of that run.
-- column: or_earlier 1 if the run may have started before that.

CREATE TEMP TABLE finding_memory AS
WITH now AS MATERIALIZED (
    SELECT f.rowid AS finding_id, system, f.qmgr, subject, id, measure, severity_rank, start,
           date(since) AS own_since, first_day, has_past, pause_days, oldest_day, has_older
    FROM raised_finding_summary AS f
    JOIN finding_period AS period ON period.qmgr IS f.qmgr
),
raised AS (
    SELECT finding_id, pause_days, day, is_daily
    FROM now CROSS JOIN past_finding AS past USING (subject, measure)
    WHERE (past.system, past.qmgr) IS (now.system, now.qmgr)
      AND past.severity_rank <= now.severity_rank AND own_since IS NULL
    UNION ALL
    SELECT finding_id, pause_days, first_day, NULL FROM now
),
-- The last run's first day. is_daily is NULL if that is the period itself.
run AS (
    SELECT finding_id, max(day) AS day, is_daily
    FROM (SELECT *, julianday(day) - julianday(lag(day) OVER (
                        PARTITION BY finding_id ORDER BY day, is_daily NULLS LAST)) AS days_apart
          FROM raised)
    WHERE days_apart IS NULL OR days_apart > pause_days
    GROUP BY finding_id
),
dated AS (
    SELECT *, coalesce(own_since, iif(is_daily IS NULL, date(start), day)) AS since
    FROM now JOIN run USING (finding_id)
)
SELECT system, qmgr, subject, id,
       iif(has_past, coalesce(own_since >= first_day, is_daily IS NULL), NULL) AS is_new, since,
       is_daily IS 0 OR (has_older AND julianday(since) - pause_days < julianday(oldest_day))
           AS or_earlier
FROM dated;

CREATE INDEX temp.finding_memory_by_subject ON finding_memory (subject, id);
