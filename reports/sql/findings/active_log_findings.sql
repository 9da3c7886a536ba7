-- about: Active logs that would soon be full if archiving stopped.
-- uses: active_log
--
-- subjects: active_log_measure
--
-- finding: logs-short; warning; log_hours at most 12 hours
-- evidence: log logged_mib_per_hour
-- headline: Active logs fill too quickly
-- advice: If archiving stops for that long, persistent work stops too. The plan report gives a
--   size.
-- measure: The shortest time in the history that filled all the active logs but one
-- source: IBM

CREATE TEMP VIEW active_log_measure AS
SELECT system, qmgr, 'log' AS subject, time_text(first_us, first_offset) AS start,
       time_text(last_us, utc_offset) AS "end", offset_text(utc_offset) AS utc_offset, seconds,
       time_text(lasts_at_us, utc_offset) AS at, lasts_s / 3600 AS log_hours,
       printf('%s logs of %,d MiB last %s.', coalesce(logs, 'Even 310'), round(log_mib),
              duration_text(lasts_s)) AS detail,
       notes(iif(size_is_given, NULL, 'a log''s size is an estimate from SMF'),
             iif(logs IS NULL, 'the number of logs comes from DISPLAY LOG, in --settings', NULL),
             iif(lasts_at_us IS NULL, 'at the mean rate, as the history is shorter than that', NULL))
           AS note
FROM active_log;
