-- about: Which of a queue's unusual spells are incidents, and of which kind. docs/incidents.md gives
--   the rules.
-- uses: queue_spell watched_queue known_queue queue_limit threshold
--
-- table: spell_strain One strain that one spell was large enough, and at the right time, to cause.
-- column: spell_id Its rowid in queue_spell.
-- column: strain_id,resource,severity_rank As in queue_strain.
--
-- table: queue_trouble One spell that is an incident.
-- column: spell_id Its rowid in queue_spell.
-- column: kind As in the incidents report.
-- column: value,threshold What was tested, and against what.
-- column: is_surge 1 if the puts were far above the usual, and made most of the backlog.
-- column: maxdepth [messages] MAXDEPTH at the time, where a definition gives it.
-- column: had_room 1 if nothing shows that the queue or its storage was full.

CREATE TEMP TABLE spell_strain AS
SELECT s.rowid AS spell_id, strain_id, resource, severity_rank
FROM queue_spell AS s
CROSS JOIN queue_strain AS strain USING (queue_key)
WHERE CASE resource
    WHEN 'queue' THEN strain.start_us <= max(clear_us, last_us)
                      AND strain.end_us >= min(s.start_us, first_us)
    -- The log is strained by the puts themselves, and only by many megabytes.
    WHEN 'log' THEN strain.start_us < surge_end_us AND onset_us > surge_start_us
                    AND (surge_puts - surge_usual_puts) * put_bytes / puts > 1e7
    ELSE strain.start_us < clear_us AND onset_us > min(s.start_us, coalesce(surge_start_us, s.start_us))
         AND iif(pages IS NULL, deepest >= 100,
                 deepest * coalesce(message_pages(nullif(put_bytes, 0) / puts), 1) >= 0.05 * pages)
END;

CREATE INDEX temp.spell_strain_by_spell ON spell_strain (spell_id);

CREATE TEMP TABLE queue_trouble AS
WITH seen AS MATERIALIZED (
    SELECT s.rowid AS spell_id, s.*, accepted_wait_us, is_dead_letter,
           unaccepted_hours > 0 AS is_unaccepted,
           -- The hours before can show only that a getter is prompt: a batch job's cannot be judged.
           has_usual AND (past_days > 0 OR usual_wait_us < 300e6) AND deepest >= 10
               AND (is_measured OR deepest > 1.25 * usual_deepest + 10)
               AND wait_us > 60e6 + iif(usual_wait_us > 4 * 3600e6, 1.5, 3) * usual_wait_us AS is_late,
           -- With only a weekend or a night to go by, an ordinary morning is twice the usual.
           has_usual AND surge_puts > 0 AND surge_puts >= iif(past_days < 3, 5, 2) * surge_usual_puts
               AND surge_puts - surge_usual_puts >= (deepest - usual_deepest) / 2.0 AS is_surge,
           EXISTS (SELECT 1 FROM spell_strain WHERE spell_id = s.rowid AND severity_rank <= 2)
               AS is_strained,
           (SELECT maxdepth FROM queue_limit
            WHERE queue_key = s.queue_key AND from_us <= refused_start_us AND refused_start_us < to_us
              AND maxdepth_source <> 'option') AS maxdepth
    FROM queue_spell AS s CROSS JOIN watched_queue USING (queue_key)
),
weighed AS (
    SELECT *, NOT is_strained AND deepest < coalesce(0.9 * maxdepth, 10) AS had_room FROM seen
),
named AS (
    SELECT *, is_strained OR (refused_puts > 0 AND NOT had_room) AS did_harm,
           CASE WHEN is_dead_letter THEN 'dead-letters'
                WHEN (is_late OR is_unaccepted) AND (getter = 'stopped' OR (getter = 'idle' AND (is_missed OR past_days = 0)))
                THEN 'getter-stopped'
                WHEN is_surge AND iif(refused_puts > 0 AND NOT had_room, deepest > usual_deepest,
                                      is_strained) THEN 'burst'
                WHEN is_late OR is_unaccepted
                THEN iif(getter = 'idle' OR (getter = 'likely stopped' AND NOT is_surge),
                         'getter-stopped', 'getter-behind')
                WHEN refused_puts > 0 THEN 'queue-full'
           END AS kind
    FROM weighed
),
measured AS (
    SELECT *, kind LIKE 'getter%' AS is_of_getter,
           CASE kind WHEN 'dead-letters' THEN round(puts)
                     WHEN 'burst' THEN surge_puts / max(1, surge_usual_puts)
                     WHEN 'queue-full' THEN round(refused_puts)
                     ELSE max(wait_us, is_unaccepted * longest_us) / 1e6 END AS value
    FROM named
)
SELECT spell_id, kind, m.value,
       iif(is_of_getter AND is_unaccepted, accepted_wait_us / 1e6, rule.value) AS threshold, is_surge,
       maxdepth, had_room
FROM measured AS m
CROSS JOIN known_queue AS q USING (queue_key)
CROSS JOIN threshold_rule AS rule ON rule.rowid = (
    SELECT max(rowid) FROM threshold_rule
    WHERE id = kind AND lookup IN ('*', upper(name))
      AND name_matches(for_qmgr, coalesce(q.qmgr, '')) AND name_matches(for_subject, name))
WHERE rule.value IS NOT NULL
  AND CASE WHEN is_of_getter AND did_harm THEN 1
           WHEN is_of_getter AND accepted_wait_us IS NOT NULL THEN is_unaccepted
           ELSE m.value BETWEEN low AND high END;
