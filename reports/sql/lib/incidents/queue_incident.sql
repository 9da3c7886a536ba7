-- about: The incidents of queues, in words, with the callers that they concern.
-- uses: queue_trouble queue_spell watched_queue known_queue caller
--
-- table: queue_incident One incident of one queue.
-- column: system,qmgr,origin_id,queue_key,note
-- column: spell_id,kind,value,threshold As in queue_trouble.
-- column: subject The queue's name.
-- column: start_us,end_us While the getter was stopped or behind, or the puts went on.
-- column: clear_us When its backlog had gone, or the end of the data.
-- column: least_rank Its severity_rank, unless an effect is more severe.
-- column: identity_id The getter, or for the other kinds the main putter; NULL if it is not known.
-- column: deepest [messages] The greatest depth.
-- column: lost_us [microseconds] About how long all its messages waited.
-- column: cause Sentences with the figures and the caller.
-- column: advice What to do, where the kind's own advice does not fit; otherwise NULL.

CREATE TEMP TABLE _queue_incident_time AS
SELECT spell_id, queue_key, kind LIKE 'getter%' AS is_of_getter,
       CASE kind WHEN 'burst' THEN surge_start_us WHEN 'queue-full' THEN refused_start_us
                 WHEN 'dead-letters' THEN coalesce(surge_start_us, first_us) ELSE start_us END AS from_us,
       CASE kind WHEN 'burst' THEN surge_end_us WHEN 'queue-full' THEN refused_end_us
                 WHEN 'dead-letters' THEN coalesce(surge_end_us, last_us) ELSE peak_us END AS until_us
FROM queue_trouble CROSS JOIN queue_spell AS s ON s.rowid = spell_id;

-- The getter is who got most in the 14 days before, and since. The putter is who put most at the time.
CREATE TEMP TABLE _queue_incident_caller (spell_id INTEGER PRIMARY KEY, identity_id, callers);

INSERT INTO _queue_incident_caller
SELECT spell_id, at_max(messages, identity_id, identity_id), count(*)
FROM (SELECT spell_id, identity_id,
             total(iif(is_of_getter, gets, profile_sum(puts_profile, hour_us, from_us, until_us)))
                 AS messages
      FROM _queue_incident_time
      CROSS JOIN known_queue_row USING (queue_key)
      CROSS JOIN queue_task_hour USING (queue_id)
      WHERE hour_us > from_us - iif(is_of_getter, 14 * 24, 1) * 3600000000
        AND hour_us < until_us + is_of_getter * 3600000000
      GROUP BY spell_id, identity_id
      HAVING messages > 0)
GROUP BY spell_id;

CREATE TEMP TABLE queue_incident AS
WITH known AS (
    SELECT t.*, s.*, q.system, q.qmgr, q.origin_id, q.name AS queue, is_of_getter, time.from_us,
           until_us, identity_id, callers, accepted_wait_us, zone.utc_offset,
           -- A getter that stopped before the period is not among its callers.
           coalesce(caller.name, nullif(i.channel, ''), nullif(i.transaction_name, ''), i.job) AS who,
           iif(until_us - time.from_us > 12 * 3600e6, 1, 12) AS shown_from,
           -- A getter's times are worked out from the backlog, and may be some minutes off.
           iif(is_of_getter AND NOT is_rising AND until_us - time.from_us >= 1800e6, 5, 1) * 60000000
               AS step_us
    FROM queue_trouble AS t
    CROSS JOIN queue_spell AS s ON s.rowid = t.spell_id
    CROSS JOIN _queue_incident_time AS time USING (spell_id)
    CROSS JOIN known_queue AS q ON q.queue_key = s.queue_key
    CROSS JOIN watched_queue AS w ON w.queue_key = s.queue_key
    CROSS JOIN zone ON zone.origin_id = q.origin_id
                   AND time.from_us BETWEEN zone.from_us AND zone.to_us - 1
    LEFT JOIN _queue_incident_caller USING (spell_id)
    LEFT JOIN task_identity AS i USING (identity_id)
    LEFT JOIN caller USING (identity_id)
),
worded AS (
    SELECT *, upper(substr(who, 1, 1)) || substr(who, 2) AS who_first,
           'from about '
           || substr(time_text((from_us + step_us / 2) / step_us * step_us, utc_offset),
                     shown_from, 17 - shown_from)
           || iif(is_of_getter AND is_rising, ' to at least ', ' to ')
           || substr(time_text((until_us + step_us / 2) / step_us * step_us, utc_offset),
                     shown_from, 17 - shown_from) AS during,
           printf('The queue reached %,d messages', deepest) AS depth,
           printf(', which waited %s %s', iif(is_rising, 'at least', iif(is_measured, 'up to', 'about')),
                  duration_text(wait_us / 1e6))
           || CASE WHEN wait_us > accepted_wait_us
                   THEN '; the site accepts ' || duration_text(accepted_wait_us / 1e6)
                   WHEN has_usual AND usual_wait_us < 1e6 THEN '; under a second is usual'
                   WHEN has_usual THEN '; up to ' || duration_text(usual_wait_us / 1e6) || ' is usual'
                                       || iif(usual_wait_us >= 3600e6, ' at that time of day', '')
                   ELSE '' END AS waited,
           printf('%,d messages', round(surge_puts))
           || iif(surge_usual_puts < 1, ', where none are usual',
                  printf(', where up to %,d are usual', round(surge_usual_puts))) AS surge
    FROM known
)
SELECT system, qmgr, origin_id, queue_key,
       notes(CASE WHEN kind = 'dead-letters' OR past_days > 0 THEN NULL
                  WHEN has_usual THEN 'there are no earlier days, so usual means the hours before'
                  ELSE 'there is no earlier data to say what is usual' END,
             iif(is_of_getter AND getter LIKE 'likely%',
                 'the records are too coarse to be sure whether the getter stopped or was slow', NULL),
             iif(is_of_getter AND has_gaps,
                 'part of that time has no queue data'
                 || iif(is_measured, '', ', and a getter may have emptied the queue unseen'), NULL),
             iif(who IS NULL, 'naming the caller needs 116.1 for that time', NULL)) AS note,
       spell_id, kind, value, threshold, queue AS subject, from_us AS start_us, until_us AS end_us,
       max(clear_us, until_us) AS clear_us,
       CASE WHEN kind = 'queue-full' AND had_room THEN 2
            WHEN kind <> 'dead-letters' AND refused_puts > 0 AND NOT had_room THEN 1 ELSE 2 END AS least_rank,
       identity_id, deepest, iif(kind = 'dead-letters', 0, deepest * wait_us / 2) AS lost_us,
       CASE kind
           WHEN 'getter-stopped'
           THEN printf('%s got nothing from %s %s. %s%s.', coalesce(who_first, 'The getter'), queue,
                       during, depth, waited)
           WHEN 'getter-behind'
           THEN printf('%s got from %s more slowly than messages came, %s', coalesce(who_first, 'The getter'),
                       queue, during)
                || iif(rise_gets < 0.95 * rise_puts,
                       printf(': %.3g a second, against %.3g put', rise_gets, rise_puts), '')
                || printf('. %s%s.', depth, waited)
                || iif(is_surge, ' The puts rose to ' || surge || '.', '')
           WHEN 'burst'
           THEN printf('%s put to %s in a burst %s: %s. %s.', coalesce(who_first, 'A caller'), queue,
                       during, surge, depth)
           WHEN 'queue-full'
           THEN printf('%s refused %,d puts %s%s. %s%s.', queue, value, during,
                       coalesce('; its main putter was ' || who, ''), depth,
                       iif(maxdepth IS NULL, '', printf(', and MAXDEPTH is %,d', maxdepth)))
                || iif(had_room, ' The data shows no cause: it was not full.', '')
           ELSE printf('%,d %s went to %s %s%s.', value, iif(value = 1, 'message', 'messages'), queue,
                       during, coalesce(iif(callers > 1, ', most from ', ', from ') || who, ''))
       END
       -- The sentences above tell of the deepest backlog alone.
       || iif(is_of_getter AND unaccepted_hours > 0
              AND (longest_us > 1.05 * wait_us OR last_us > clear_us + 3600e6 OR first_us < from_us - 3600e6),
              printf(' Waits passed the site''s limit in %d of the hours from %s to %s; the longest was %s.',
                     unaccepted_hours, substr(time_text(first_us, utc_offset), 1, 16),
                     substr(time_text(last_us, utc_offset), 1, 16),
                     iif(longest_us < 1e6, printf('%.3g seconds', longest_us / 1e6),
                         duration_text(longest_us / 1e6))), '')
       || iif(kind <> 'queue-full' AND refused_puts >= 1,
              printf(' %,d puts were refused.', round(refused_puts)), '') AS cause,
       iif(kind = 'queue-full' AND had_room,
           'Look for the reason code in the putter''s log. The queue may have had PUT(DISABLED), or the'
           || ' messages may have passed MAXMSGL.', NULL) AS advice
FROM worded;
