-- about: Lost records and restarts, as the numbers of the records show them.
-- uses: sequence_break
-- takes: every
--
-- intervals: sequence_measure
--
-- takes: every
-- finding: records-missing; info; total records_missing above 0 records
-- evidence: coverage missing_records
-- headline: Gaps in the record numbers
-- advice: If only some types or subtypes were extracted, nothing is lost. Otherwise the totals are
--   too low: look for IEE979W in the system log, and for dumps that were not loaded.
-- measure: `missing_records` in `coverage`
-- source: ours
--
-- finding: restarts; info; total restarts above 0 restarts
-- evidence: coverage restarts
-- headline: Queue manager restarted
-- advice: If it was not planned, read its job log. The coverage report shows how much time has no
--   statistics.
-- measure: `restarts` in `coverage`
-- source: ours

CREATE TEMP VIEW sequence_measure AS
SELECT system, qmgr, origin_id, time_us AS start_us, time_us AS end_us, zone.utc_offset,
       bucket_of(time_us, zone.utc_offset) AS bucket,
       clock_of(zone.utc_offset) AS clock,
       'queue manager' AS subject,
       missing AS records_missing,
       restarts
FROM sequence_break
CROSS JOIN scope USING (origin_id)
CROSS JOIN zone USING (origin_id)
CROSS JOIN setting
WHERE time_us >= zone.from_us AND time_us < zone.to_us;
