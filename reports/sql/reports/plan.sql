-- title: What to set, and by when
-- about: The size that each limit needs by --horizon, to survive the highest peak of the history and
--   --outage at the worst moment. Growth is --growth, or else the subject's own trend. Give --history
--   90d, so that month end is in it. With --queue it also sizes a structure for sharing those queues.
--   What must be done soonest comes first. Review each command before you use it.
-- question: What runs out first, and what size is needed?
-- rank: 5
-- needs: 115.1 115.2 115.201 115.215 115.231 116.1 115.216 STATQ statistics
-- enable: START TRACE(STAT) DEST(SMF) CLASS(1), and START TRACE(ACCTG) DEST(SMF) CLASS(3)
-- uses: plan_due@unfiltered known_queue@history
-- subject: resource subject
-- takes: growth
-- brief-also: basis
-- brief: resource subject unit now needed recommended act_by action
-- column: resource The kind of limit.
-- column: subject Whose limit it is.
-- column: unit The unit of the sizes.
-- column: now Today's size; empty where it is not known.
-- column: peak The most that the history used.
-- column: needed The least that survives at the horizon.
-- column: recommended What to set: needed with the margin, within MQ's limits, and not below now.
-- column: act_by The day on which needed passes now. It is the last day of the data if it already
--   has, and the horizon if only the margin is short.
-- column: basis What the size rests on, and where its growth comes from.
-- column: command MQSC, IDCAMS or CFRM text that sets recommended.
-- column: needed_today needed, without the growth that is still to come.
-- column: growth_pct [%] How much more needed is than needed_today.
-- column: action now, by date, margin, none, or unknown where now or recommended is.
-- The members of a group size each other, so --system and --qmgr only choose among the rows.
WITH holder (system, qmgr) AS MATERIALIZED (
    SELECT system, qmgr FROM temp.scope
    UNION
    SELECT NULL, qsg FROM temp.scope WHERE qsg IS NOT NULL
    UNION
    SELECT NULL, qmgr FROM known_queue_history WHERE shared
)
SELECT system, qmgr, resource, subject, time_text(first_us, first_offset) AS start,
       time_text(last_us, utc_offset) AS "end", offset_text(utc_offset) AS utc_offset, seconds, unit,
       now, peak, needed, recommended,
       -- Data that ends at midnight belongs to the day before.
       substr(time_text(today_us - 300000000 + CAST(days_left * 86400e6 AS INTEGER),
                        coalesce(utc_offset, 0)), 1, 10) AS act_by,
       basis, command,
       notes(note, iif(last_us - first_us < 28 * 86400e6,
                       'under a month of history may lack month end', NULL))
           AS note,
       needed_today, round(100.0 * needed / needed_today - 100, 6) AS growth_pct, action
FROM plan_due_unfiltered AS due
WHERE system_wanted('') AND qmgr_wanted('')
   OR EXISTS (SELECT 1 FROM holder WHERE (system, qmgr) IS (due.system, due.qmgr))
   OR resource = 'admin-structure' AND qmgr IS NULL
      AND EXISTS (SELECT 1 FROM temp.scope WHERE system IS NOT NULL AND qsg IS NULL)
ORDER BY days_left NULLS LAST, is_awaited DESC, action = 'none',
         iif(action = 'none', 0, 1.0 * needed / now) DESC,
         resource, system, qmgr, length(subject) * (resource <> 'maxdepth'), subject
