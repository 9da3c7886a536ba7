-- about: Queues for which MQ raised depth events.
-- uses: events
--
-- subjects: depth_event_measure
--
-- finding: queue-full-event; critical; queue_full_events above 0 episodes
-- evidence: fill-time deepest
-- headline: Queue was full
-- advice: Puts failed with reason 2053, and channels may have used the dead-letter queue. Find out
--   why its getter fell behind, and raise MAXDEPTH with ALTER QLOCAL.
-- measure: Episodes in `events` with a Queue Full event
-- source: MQ
--
-- finding: queue-high-event; warning; queue_high_events above 0 episodes
-- evidence: fill-time deepest
-- headline: Queue passed its high mark
-- advice: No Queue Full event followed. The events report has the times. Add getters if this
--   recurs.
-- measure: Episodes in `events` with only Depth High
-- source: MQ

CREATE TEMP VIEW depth_event_measure AS
SELECT system, qmgr, min(start) AS start, max("end") AS "end", max(utc_offset) AS utc_offset,
       sum(seconds) AS seconds, queue AS subject, min(coalesce(full_at, high_at)) AS at,
       iif(kind = 'full', count(*), NULL) AS queue_full_events,
       iif(kind = 'high', count(*), NULL) AS queue_high_events,
       'It held ' || printf('%,d', max(deepest)) || iif(max(deepest) > 0, ' messages.', NULL)
           AS detail
FROM report_events
GROUP BY system, qmgr, queue, kind;
