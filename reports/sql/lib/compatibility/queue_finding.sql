-- about: For a site's report that was written for mqcap 1.0.0. New reports use finding_measure.
-- uses: finding_measure
--
-- table: queue_finding A queue's depth, fill time or depth events, where that may cross a threshold.
-- column: system,qmgr,seconds,note
-- column: subject What the row is about.
-- column: start,end,utc_offset The row's bounds and their offset, as text.
-- column: measure As in threshold.
-- column: at When the value was seen, as text.
-- column: value The measure's value.
-- column: detail A sentence that goes before the advice.

CREATE TEMP VIEW queue_finding AS
SELECT system, qmgr, subject, start, "end", utc_offset, seconds, measure, at, value, detail, note
FROM subject_measure
WHERE measure IN ('queue fills', 'queue depth', 'queue full events', 'queue high events');
