-- about: The intervals that cross a threshold. For a count, those that add to its total.
-- uses: threshold finding_measure
--
-- table: interval_crossing One threshold of one subject in one interval.
-- column: system,qmgr,origin_id,bucket,clock,utc_offset
-- column: subject,pool,page_set,remedy,start_us,end_us As its family gives them.
-- column: id The finding's name.
-- column: value,is_count The measure, and 1 if it is added up before it is tested.
-- column: low,high As in the threshold_rule that holds for the subject.
-- column: badness The value, with its sign such that greater is worse.

CREATE TEMP TABLE interval_crossing AS
SELECT system, qmgr, origin_id, bucket, clock, utc_offset, subject, pool, page_set, remedy, start_us,
       end_us, t.id, m.value, is_count, rule.low, rule.high,
       iif(test = 'at most', -m.value, m.value) AS badness
FROM interval_measure AS m
CROSS JOIN threshold AS t USING (measure)
CROSS JOIN threshold_rule AS rule ON rule.rowid = (
    SELECT max(rowid) FROM threshold_rule
    WHERE id = t.id AND lookup IN ('*', upper(subject))
      AND name_matches(for_qmgr, qmgr) AND name_matches(for_subject, subject))
WHERE is_count OR m.value BETWEEN rule.low AND rule.high;
