-- about: The incidents that have a cause, and the findings that each explains. --queue and --app do
--   not apply.
-- uses: queue_incident queue_trouble slow_incident slow_spell known_queue threshold strain@summary
--
-- table: incident_effect One strain, and the incident that explains it best.
-- column: strain_id As in strain.
-- column: incident_id As in incident.
--
-- table: incident One thing that happened.
-- column: incident_id A number for it.
-- column: system,qmgr,seconds,note
-- column: queue_key Its queue, or that of the incident that it followed from.
-- column: kind,subject,start,end,utc_offset,severity,cause,effects,advice As in the incidents report.
-- column: severity_rank,value,threshold As in raised_finding.
-- column: position Its place: causes before what followed from them, and the most severe first.

CREATE TEMP TABLE _incident AS
WITH found AS (
    SELECT system, qmgr, origin_id, queue_key, spell_id, kind, subject, start_us, end_us, clear_us,
           least_rank, identity_id, value, threshold, lost_us, NULL AS part, cause, advice, note
    FROM queue_incident
    UNION ALL
    SELECT system, qmgr, origin_id, NULL, NULL, 'slow-calls', qmgr, start_us, end_us, end_us, 2, NULL,
           value, threshold, lost_us, part, cause, advice, note
    FROM slow_incident
)
SELECT row_number() OVER (ORDER BY start_us, found.system, found.qmgr, subject) AS incident_id, found.*
FROM found JOIN scope USING (origin_id)
WHERE start_us < to_us AND clear_us > from_us;

CREATE TEMP TABLE incident_effect (strain_id INTEGER PRIMARY KEY, incident_id INTEGER);

INSERT INTO incident_effect
SELECT strain_id, at_max(claim, incident_id, incident_id)
FROM (SELECT strain_id, incident_id, 1 + lost_us AS claim
      FROM _incident CROSS JOIN spell_strain USING (spell_id)
      WHERE resource <> 'log' OR kind = 'burst'
      UNION ALL
      SELECT strain_id, incident_id, 0
      FROM _incident AS i
      JOIN scope USING (origin_id)
      JOIN strain_summary AS s ON s.qmgr IN (scope.qmgr, scope.qsg) AND s.start_us < i.end_us
                              AND onset_us > i.start_us
      WHERE CASE part WHEN 'log' THEN s.subject LIKE 'log%' AND id NOT LIKE '%read%'
                      WHEN 'SMDS' THEN id LIKE 'smds-%' WHEN 'Db2' THEN id LIKE 'db2-%' END)
GROUP BY strain_id;

CREATE INDEX temp.incident_effect_by_incident ON incident_effect (incident_id);

-- Calls are slow because a backlog spilled or a burst filled the log. A getter is behind because its
-- own calls are slow. Messages go to the dead-letter queue because another queue is full.
CREATE TEMP TABLE _incident_link (incident_id INTEGER PRIMARY KEY, cause_id INTEGER);

INSERT INTO _incident_link
SELECT later.incident_id, at_max(root.lost_us, root.incident_id, root.incident_id)
FROM _incident AS later
JOIN _incident AS root ON root.origin_id = later.origin_id AND root.incident_id <> later.incident_id
                      AND root.start_us < later.end_us AND root.clear_us > later.start_us
WHERE CASE later.kind
    WHEN 'slow-calls' THEN later.start_us >= root.start_us - 1800e6 AND EXISTS (
        SELECT 1 FROM incident_effect JOIN strain_summary AS s USING (strain_id)
        WHERE incident_id = root.incident_id AND root.kind <> 'slow-calls'
          AND iif(later.part = 'log', s.subject = 'log',
                  s.pool IS NOT NULL AND later.part IN ('page set', 'latch')))
    WHEN 'getter-behind' THEN root.part NOT IN ('page set', 'latch') AND later.identity_id IN (
        SELECT identity_id FROM slow_spell
        WHERE origin_id = root.origin_id AND start_us = root.start_us
        GROUP BY identity_id HAVING total(lost_us) > 0.1 * (end_us - start_us))
    WHEN 'dead-letters' THEN root.least_rank = 1
END
GROUP BY later.incident_id;

CREATE TEMP TABLE incident AS
WITH effect AS MATERIALIZED (
    SELECT DISTINCT incident_id, severity_rank, subject, id,
           CASE WHEN id GLOB 'pool-*' THEN subject || ' spilled to disk'
                WHEN id IN ('page-set-full', 'structure-full') THEN subject || ' filled'
                WHEN id IN ('page-set-used', 'structure-used') THEN subject || ' nearly filled'
                WHEN id = 'log-buffer-waits' THEN 'tasks waited for log buffers' END AS words
    FROM incident_effect JOIN strain_summary USING (strain_id)
    UNION ALL
    SELECT cause_id, least_rank, subject, kind, NULL
    FROM _incident_link JOIN _incident USING (incident_id)
    ORDER BY 1, 2, 3, 4
),
listed AS (
    SELECT incident_id, min(severity_rank) AS effect_rank,
           group_concat(id || ' (' || subject || ')', ', ') AS effects,
           replace(group_concat(DISTINCT words) FILTER (WHERE severity_rank <= 2), ',', ' and ') AS words
    FROM effect GROUP BY incident_id
),
judged AS MATERIALIZED (
    SELECT *, min(least_rank, coalesce(effect_rank, 3)) AS own_rank,
           (SELECT utc_offset FROM zone WHERE origin_id = i.origin_id
            AND start_us BETWEEN from_us AND to_us - 1) AS first_offset,
           (SELECT utc_offset FROM zone WHERE origin_id = i.origin_id
            AND end_us BETWEEN from_us AND to_us - 1) AS last_offset
    FROM _incident AS i LEFT JOIN listed USING (incident_id) LEFT JOIN _incident_link USING (incident_id)
    -- A burst is no incident if another explains better what ran short.
    WHERE kind <> 'burst' OR min(least_rank + 1, coalesce(effect_rank, 3)) <= 2
),
-- A cause is as severe as what followed from it.
ranked AS MATERIALIZED (
    SELECT *, min(own_rank, coalesce((SELECT min(own_rank) FROM judged WHERE cause_id = j.incident_id), 3))
                  AS severity_rank
    FROM judged AS j
)
SELECT i.incident_id, i.system, i.qmgr, coalesce(i.queue_key, root.queue_key) AS queue_key,
       round((i.end_us - i.start_us) / 1e6) AS seconds,
       i.note, i.kind, i.subject, time_text(i.start_us, i.first_offset) AS start,
       time_text(i.end_us, i.last_offset) AS "end", offset_text(i.last_offset) AS utc_offset,
       iif(i.severity_rank = 1, 'critical', 'warning') AS severity,
       i.cause || iif(i.kind = 'slow-calls', '', coalesce(' That is why ' || i.words || '.', ''))
       || iif(i.cause_id IS NULL, '',
              printf(' It followed from the incident %s (%s).', root.kind, root.subject)) AS cause,
       i.effects,
       CASE WHEN i.cause_id IS NOT NULL AND i.kind <> 'dead-letters'
            THEN coalesce(root.advice, (SELECT advice FROM threshold WHERE id = root.kind))
            WHEN i.kind = 'slow-calls' THEN i.advice || ' ' || t.advice
            ELSE coalesce(i.advice, t.advice) END AS advice,
       i.severity_rank, i.value, i.threshold,
       row_number() OVER (ORDER BY i.cause_id IS NOT NULL, root.severity_rank, root.lost_us DESC,
                                   root.incident_id, i.incident_id) AS position
FROM ranked AS i
JOIN ranked AS root ON root.incident_id = coalesce(i.cause_id, i.incident_id)
JOIN threshold AS t ON t.id = i.kind;
