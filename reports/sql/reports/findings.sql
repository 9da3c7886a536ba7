-- title: Findings
-- about: What needs attention: each threshold that was crossed, and what to do about it. A problem
--   that lasts is one row, from its first interval to its last, and seconds is the time that it
--   lasted. --thresholds changes a threshold by its id.
-- rank: 5
-- needs: 115.1 115.2 115.201 115.215 115.216 115.231 116.1 events STATQ statistics
-- enable: START TRACE(STAT) DEST(SMF) CLASS(1)
-- uses: threshold finding_measure interval_finding
-- subject: subject
-- takes: every growth
-- brief: severity subject finding at value threshold unit advice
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
WITH crossed AS (
    SELECT system, qmgr, subject, start, "end", utc_offset, seconds, id, at, value, detail, remedy,
           note, 1 AS of_intervals
    FROM interval_finding
    UNION ALL
    SELECT system, qmgr, subject, start, "end", utc_offset, seconds, id, at, value, detail, remedy,
           note, 0
    FROM subject_measure
    CROSS JOIN threshold USING (measure)
    WHERE value BETWEEN low AND high
),
-- Where one measure crosses several thresholds, only the most severe has place 1.
ranked AS (
    SELECT crossed.*, severity_rank, rule.value AS threshold,
           iif(test = 'at most', -crossed.value, crossed.value) AS badness,
           iif(every_s IS NULL, NULL, start || crossed.utc_offset) AS bucket,
           rank() OVER (PARTITION BY system, qmgr, subject, measure,
                                     iif(every_s IS NULL, NULL, start || crossed.utc_offset)
                        ORDER BY severity_rank) AS place
    FROM crossed
    CROSS JOIN threshold USING (id)
    CROSS JOIN threshold_rule AS rule ON rule.rowid = (
        SELECT max(rowid) FROM threshold_rule
        WHERE id = crossed.id AND lookup IN ('*', upper(subject))
          AND name_matches(for_qmgr, coalesce(qmgr, '')) AND name_matches(for_subject, subject))
    CROSS JOIN setting
    WHERE crossed.value BETWEEN rule.low AND rule.high
),
-- A subject's remedy is given once, with its most severe finding.
remedied AS (
    SELECT system, qmgr, subject, bucket, min(severity_rank || id) AS rank_and_id
    FROM ranked
    WHERE remedy IS NOT NULL
    GROUP BY system, qmgr, subject, bucket
)
SELECT r.system, r.qmgr, r.subject, start, "end", utc_offset, seconds, severity, id, finding, at, value,
       threshold, unit,
       iif(of_intervals, advice || coalesce(' ' || detail, ''), coalesce(detail || ' ', '') || advice)
       || coalesce(' ' || iif(rank_and_id = severity_rank || id, remedy, NULL), '') AS advice,
       iif(of_intervals, duration_text(seconds), NULL) AS lasted, note
FROM ranked AS r
CROSS JOIN threshold USING (id, severity_rank)
LEFT JOIN remedied ON remedied.subject = r.subject AND remedied.system IS r.system
                  AND remedied.qmgr IS r.qmgr AND remedied.bucket IS r.bucket
WHERE place = 1
ORDER BY severity_rank, id, iif(r.bucket IS NULL, badness, 0) DESC, r.system, r.qmgr, r.subject,
         julianday(r.bucket)
