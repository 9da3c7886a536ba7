-- about: The thresholds in force: those in the headers of reports/sql/findings/, with what
--   --thresholds puts in their place, for all subjects or for some. A value crosses a threshold when
--   it lies between low and high: "at most 15" is -1e308 to 15.
-- uses: threshold_standard
--
-- table: threshold_rule One value of one threshold. Of the rules that match a queue manager and a
--   subject, the one with the greatest rowid holds.
-- column: id The finding's name.
-- column: for_qmgr,for_subject Where the rule applies, as patterns with *.
-- column: value The threshold; NULL if it is off, or has no default.
-- column: lookup for_subject in capitals, or '*' for any pattern, so that an index can find it.
-- column: low,high The values that cross it. One of them is NULL if it is off.
--
-- table: threshold One finding, or one limit for the trend report, which has only an id and a unit.
-- column: id The finding's name.
-- column: measure What it tests: the column's name in its family, with blanks for underscores.
-- column: severity "critical", "warning" or "info".
-- column: test "at most", "at least" or "above".
-- column: unit The unit of the measure.
-- column: finding,advice What was found, and what to do, in words.
-- column: low,high A range that holds the ranges of all its rules. Most values lie outside it, and
--   so their own rule need not be found.
-- column: severity_rank 1 for critical, 2 for warning, otherwise 3.

CREATE TEMP TABLE threshold_rule AS
WITH given AS (
    SELECT id, '*' AS for_qmgr, '*' AS for_subject, value, 0 AS position FROM threshold_standard
    UNION ALL
    SELECT id, qmgr, subject, value, rowid FROM call_threshold
)
SELECT id, for_qmgr, for_subject, given.value,
       iif(instr(for_subject, '*'), '*', upper(for_subject)) AS lookup,
       CASE test WHEN 'at least' THEN given.value
            WHEN 'above' THEN given.value + 1e-12 * max(1, abs(given.value)) ELSE -1e308 END AS low,
       CASE test WHEN 'at most' THEN given.value ELSE 1e308 END AS high
FROM given JOIN threshold_standard USING (id)
ORDER BY for_subject <> '*', for_qmgr <> '*', position;

CREATE INDEX temp.threshold_rule_by_id ON threshold_rule (id, lookup);

CREATE TEMP TABLE threshold AS
SELECT id, measure, severity, test, unit, finding, advice, min(low) AS low, max(high) AS high,
       CASE severity WHEN 'critical' THEN 1 WHEN 'warning' THEN 2 ELSE 3 END AS severity_rank
FROM threshold_standard JOIN threshold_rule USING (id)
GROUP BY id;

CREATE INDEX temp.threshold_by_id ON threshold (id);
CREATE INDEX temp.threshold_by_measure ON threshold (measure);
