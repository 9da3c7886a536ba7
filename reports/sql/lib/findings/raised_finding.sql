-- about: The thresholds that were crossed, before the days before and the site's acceptances are
--   looked at.
-- uses: threshold finding_measure interval_finding settled_advice
-- takes: every growth
--
-- table: raised_finding One finding, in the report's order.
-- column: system,qmgr,seconds,note
-- column: subject,start,end,utc_offset,severity,id,finding,at,value,threshold,unit,advice,lasted As
--   in the findings report.
-- column: measure,severity_rank As in threshold.
-- column: since When it began, as text, where its family knows that.
-- column: of_intervals 1 if it tests intervals, 0 if subjects.

CREATE TEMP TABLE raised_finding AS
WITH crossed AS (
    SELECT system, qmgr, subject, start, "end", utc_offset, seconds, id, at, value, detail, remedy,
           note, NULL AS since, 1 AS of_intervals
    FROM interval_finding
    UNION ALL
    SELECT system, qmgr, subject, start, "end", utc_offset, seconds, id, at, value, detail, remedy,
           note, since, 0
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
       iif(of_intervals, '', coalesce(detail || ' ', ''))
       || coalesce((SELECT advice FROM settled_advice AS s
                    WHERE s.qmgr = r.qmgr AND s.system IS r.system AND s.id = r.id), advice)
       || iif(of_intervals, coalesce(' ' || detail, ''), '')
       || coalesce(' ' || iif(rank_and_id = severity_rank || id, remedy, NULL), '') AS advice,
       iif(of_intervals, duration_text(seconds), NULL) AS lasted, note, measure, severity_rank, since,
       of_intervals
FROM ranked AS r
CROSS JOIN threshold USING (id, severity_rank)
LEFT JOIN remedied ON remedied.subject = r.subject AND remedied.system IS r.system
                  AND remedied.qmgr IS r.qmgr AND remedied.bucket IS r.bucket
WHERE place = 1
ORDER BY severity_rank, id, iif(r.bucket IS NULL, badness, 0) DESC, r.system, r.qmgr, r.subject,
         julianday(r.bucket);
