-- about: The queues in which to look for incidents. --queue and --app do not apply, since a queue
--   that they leave out may still explain a finding.
-- uses: known_queue threshold strain@summary
--
-- table: queue_strain One strain of one queue, or of a resource that it uses.
-- column: queue_key
-- column: strain_id,subject,severity_rank,pages,start_us,end_us,onset_us As in strain.
-- column: resource "queue", "log", or "storage" for a pool, page set or structure.
--
-- table: watched_queue One known queue.
-- column: queue_key
-- column: first_hour_us,to_us The period, from the start of its first local hour.
-- column: accepted_wait_us [microseconds] The site's longest-wait for it; NULL if there is none.
-- column: is_pressed 1 if it has a strain that is a warning or worse.
-- column: is_dead_letter 1 if its name says so, or --thresholds names it in full for dead-letters.

CREATE TEMP TABLE queue_strain AS
WITH strained AS MATERIALIZED (SELECT DISTINCT system, qmgr, subject, pool, page_set FROM strain_summary),
used AS (
    SELECT queue_key, s.*, 'queue' AS resource
    FROM strained AS s JOIN known_queue AS q ON name = subject
    WHERE (q.system, q.qmgr) IS (s.system, s.qmgr)
    UNION ALL
    SELECT queue_key, s.*, 'storage'
    FROM strained AS s JOIN known_queue AS q ON q.qmgr = s.qmgr
    WHERE (coalesce(s.pool, s.page_set) IS NOT NULL OR subject = 'messages' OR subject GLOB 'structure *')
      AND q.system IS s.system
      AND iif(shared, subject = 'structure ' || structure,
              q.pool = s.pool OR q.page_set = s.page_set OR subject = 'messages')
    UNION ALL
    SELECT queue_key, s.*, 'log'
    FROM strained AS s JOIN scope USING (system, qmgr) JOIN known_queue_row USING (origin_id)
    WHERE subject = 'log'
)
SELECT queue_key, strain_id, subject, severity_rank, pages, start_us, end_us, onset_us, resource
FROM used JOIN strain_summary AS s USING (subject)
WHERE (used.system, used.qmgr) IS (s.system, s.qmgr)
  AND (resource <> 'log' OR id IN ('log-buffer-waits', 'log-writer-busy', 'log-checkpoints'));

CREATE INDEX temp.queue_strain_by_queue ON queue_strain (queue_key);

CREATE TEMP TABLE watched_queue (
    queue_key INTEGER PRIMARY KEY, first_hour_us, to_us, accepted_wait_us, is_pressed, is_dead_letter
);

INSERT INTO watched_queue
SELECT queue_key, min(from_us - (from_us + 1000000 * utc_offset) % 3600000000), max(to_us),
       (SELECT 1e6 * value FROM threshold_rule
        WHERE id = 'longest-wait' AND lookup IN ('*', upper(name))
          AND name_matches(for_qmgr, coalesce(q.qmgr, '')) AND name_matches(for_subject, name)
        ORDER BY rowid DESC LIMIT 1),
       queue_key IN (SELECT queue_key FROM queue_strain WHERE severity_rank <= 2),
       '.' || name || '.' LIKE '%.DEAD.%' OR name LIKE '%DEADQ' OR name LIKE '%DEAD%LETTER%'
       OR '.' || name || '.' LIKE '%.DLQ.%'
       OR upper(name) IN (SELECT lookup FROM threshold_rule WHERE id = 'dead-letters' AND lookup <> '*')
FROM known_queue AS q
CROSS JOIN known_queue_row AS stored USING (queue_key)
CROSS JOIN scope ON scope.origin_id = stored.origin_id
WHERE from_us < to_us
GROUP BY queue_key;
