-- title: Incidents
-- about: One row for each thing that happened, with its cause and the findings that it explains.
--   Each subject is judged against its own past. The most severe comes first.
-- question: What happened, and is the data sound?
-- rank: 4
-- needs: 116.1 115.216 STATQ statistics
-- enable: START TRACE(ACCTG) DEST(SMF) CLASS(3)
-- none: nothing unusual happened in the data that there is; slow calls show only in SMF 116.1, and a
--   stopped getter only where the data also shows it at work
-- uses: incident explained_finding@summary raised_finding@summary strain@summary finding_memory
--   accepted_finding@summary covered_span known_queue
-- subject: kind subject
-- brief: severity start cause effects advice
-- column: kind getter-stopped, getter-behind, burst, queue-full, slow-calls, dead-letters, or
--   unexplained where a threshold was crossed and the data shows no cause.
-- column: subject The queue, queue manager or resource.
-- column: severity critical or warning; info for what the site accepts, or crosses day after day.
-- column: cause What happened, with the figures and the caller.
-- column: effects The findings that it explains, each with its subject.
-- column: advice What to do.
WITH finding AS MATERIALIZED (
    SELECT f.rowid AS finding_id, f.*, coalesce(until >= last_day, 0) AS is_accepted
    FROM explained_finding_summary AS f LEFT JOIN accepted_finding_summary AS a ON a.finding_id = f.rowid
),
left_over AS (
    SELECT s.*, advice, f.note, is_new IS 0 AND s.severity_rank = 2 AS is_usual
    FROM strain_summary AS s
    JOIN raised_finding_summary AS f USING (subject, id)
    LEFT JOIN finding_memory AS m ON (m.subject, m.id, m.system, m.qmgr) IS (s.subject, s.id, s.system, s.qmgr)
    WHERE (f.system, f.qmgr) IS (s.system, s.qmgr) AND s.severity_rank <= 2
      AND strain_id NOT IN (SELECT strain_id FROM incident_effect)
      AND NOT EXISTS (SELECT 1 FROM finding AS a
                      WHERE is_accepted AND (a.subject, a.id, a.system, a.qmgr) IS (s.subject, s.id, s.system, s.qmgr))
    ORDER BY s.severity_rank, s.id
    LIMIT -1
),
resource AS (
    SELECT system, qmgr, subject, min(start_us) AS start_us, max(end_us) AS end_us,
           min(iif(is_usual, 3, severity_rank)) AS severity_rank,
           max(id = 'queue-full-event') AS was_full,
           at_min(severity_rank, strain_id, finding) AS finding,
           at_min(severity_rank, strain_id, advice) AS advice,
           at_min(severity_rank, strain_id, note) AS note,
           replace(group_concat(DISTINCT id || ' (' || subject || ')'), '),', '), ') AS effects
    FROM left_over
    GROUP BY system, qmgr, subject
),
placed AS (
    SELECT *, (SELECT min(origin_id) FROM scope
               WHERE iif(r.system IS NULL, r.qmgr IS NULL OR r.qmgr IN (qsg, qmgr),
                         (system, qmgr) = (r.system, r.qmgr))) AS origin_id
    FROM resource AS r
),
unexplained AS (
    SELECT *, (SELECT utc_offset FROM zone WHERE origin_id = p.origin_id
               AND start_us BETWEEN from_us AND to_us - 1) AS first_offset,
           (SELECT utc_offset FROM zone WHERE origin_id = p.origin_id
            AND end_us BETWEEN from_us AND to_us - 1) AS last_offset,
           EXISTS (SELECT 1 FROM covered_span AS c
                   WHERE origin_id = p.origin_id AND c.start_us < p.end_us AND c.end_us > p.start_us)
               AS has_accounting,
           EXISTS (SELECT 1 FROM known_queue_row CROSS JOIN queue_interval AS i USING (queue_id)
                   WHERE origin_id = p.origin_id AND i.end_us BETWEEN p.start_us AND p.end_us + 3600000000)
               AS has_statistics
    FROM placed AS p
),
every AS (
    SELECT i.system, i.qmgr, kind, i.subject, i.start, i."end", i.utc_offset, i.seconds,
           iif(is_accepted, 3, i.severity_rank) AS severity_rank, cause, effects, i.advice,
           notes(iif(is_accepted, 'the site accepts it', NULL), i.note) AS note, position
    FROM finding JOIN incident AS i USING (incident_id)
    UNION ALL
    SELECT system, qmgr, iif(was_full, 'queue-full', 'unexplained'), subject,
           time_text(start_us, first_offset), time_text(end_us, last_offset), offset_text(last_offset),
           round((end_us - start_us) / 1e6), severity_rank,
           printf('%s: %s. The data shows no cause', finding, subject)
           || iif(has_accounting OR has_statistics,
                  ': no getter was seen to stop or fall behind, and no caller to put far more than usual.',
                  ', as it has no figures by queue for that time.')
           || iif(severity_rank = 3, ' It happened on earlier days too.', ''),
           effects, advice,
           CASE WHEN has_accounting THEN NULL
                WHEN has_statistics THEN 'slow calls and their callers need 116.1 for that time'
                ELSE 'finding a cause needs 116.1 or 115.216 for that time' END,
           NULL
    FROM unexplained
)
SELECT system, qmgr, kind, subject, start, "end", utc_offset, seconds,
       CASE severity_rank WHEN 1 THEN 'critical' WHEN 2 THEN 'warning' ELSE 'info' END AS severity,
       cause, effects, advice, note
FROM every
ORDER BY severity_rank = 3, position IS NULL, position, severity_rank, start, system, qmgr, subject
