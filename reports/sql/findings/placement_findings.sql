-- about: Applications' messages that are kept beside the queue manager's object definitions.
-- uses: queue_flow@summary known_queue
-- takes: every
--
-- subjects: page_set_zero_measure
--
-- finding: page-set-zero-used; info; page_set_zero_puts above 0 messages
-- evidence: queues page_set
-- headline: Application messages are kept in page set 0
-- advice: Page set 0 holds the object definitions, and the queue manager cannot work well if it
--   fills. Empty each of these queues, and give it a STGCLASS on another page set.
-- measure: Puts that went to no waiting getter, on queues in page set 0 other than SYSTEM.*
-- source: IBM

CREATE TEMP VIEW page_set_zero_measure AS
WITH kept AS (
    SELECT *, round(puts - coalesce(waiting_getter_puts, 0)) AS messages FROM queue_flow_summary
    WHERE subject_id IN (SELECT queue_key FROM known_queue WHERE page_set = 0 AND name NOT GLOB 'SYSTEM.*')
      AND messages > 0 AND NOT is_timeline()
)
SELECT system, qmgr, time_text(min(first_us), earliest(first_us, first_offset)) AS start,
       time_text(max(last_us), latest(last_us, utc_offset)) AS "end",
       offset_text(latest(last_us, utc_offset)) AS utc_offset, max(seconds) AS seconds,
       'page set 0' AS subject, sum(messages) AS page_set_zero_puts,
       printf('On %s%s.', at_max(messages, subject_id, queue),
              iif(count(*) > 1, printf(' and %,d more', count(*) - 1), '')) AS detail
FROM kept
GROUP BY system, qmgr;
