-- title: What changed
-- about: The period beside the same hours of the same weekdays in the five weeks before, or beside
--   the period that --against names. More work alone is a change, and is never worse. A row with no
--   verdict and no note is as usual.
-- question: What happened, and is the data sound?
-- rank: 8
-- needs: 115.1 115.2 115.201 115.215 115.216 116.1 STATQ statistics
-- enable: START TRACE(STAT) DEST(SMF) CLASS(1)
-- uses: compared_pair compared_measure compared_lack
-- subject: subject measure
-- brief: subject measure verdict before after unit change_pct extra_seconds
-- spare: extra_seconds change_pct
-- column: subject The queue, caller, pool, page set, structure or part of the queue manager.
-- column: measure What is compared.
-- column: unit The unit of before, after and the usual range.
-- column: before The earlier figure: the median, where there are several.
-- column: after The period's figure.
-- column: change_pct [%] The rise from before to after.
-- column: usual_low The bottom of the range in which a figure is as usual.
-- column: usual_high The top of that range.
-- column: verdict worse, better, changed, new or gone.
-- column: extra_seconds [s] For a time: what the change adds up to over the period's messages,
--   commits, writes or calls.
-- column: periods The earlier periods on which before rests.
WITH volume AS NOT MATERIALIZED (
    SELECT system, qmgr, kind, subject, measure, after / before AS ratio,
           events / events_before AS events_ratio
    FROM compared_pair WHERE before > 0
),
-- How many times the earlier work the queue manager did, by puts or by logging.
load AS MATERIALIZED (
    SELECT system, qmgr, max(ratio) AS most, min(ratio) AS least
    FROM volume WHERE kind IN ('queue manager', 'log') AND measure IN ('puts', 'logged')
    GROUP BY system, qmgr
),
weighed AS MATERIALIZED (
    SELECT pair.*, unit, nature, least_extra, (after - before) * events * unit_seconds AS extra_seconds,
           coalesce(own.ratio, 1) AS own, coalesce(size.ratio, 1) AS size,
           -- A queue's own puts show its work, unless they were only sampled.
           coalesce(iif(pair.kind = 'queue' AND share > 0.8, NULL, most), 1) AS most,
           coalesce(iif(pair.kind = 'queue' AND share > 0.8, NULL, least), 1) AS least,
           -- Sampled accounting may see a batch job's gets in one period and not in the other.
           coalesce(iif(pair.measure = 'time on queue',
                        pair.events / pair.events_before / own.events_ratio, NULL), 1) AS gets_seen
    FROM compared_pair AS pair
    CROSS JOIN compared_measure USING (measure)
    LEFT JOIN load ON (load.system, load.qmgr) IS (pair.system, pair.qmgr)
    LEFT JOIN volume AS own
           ON own.subject = pair.subject AND own.measure = iif(pair.kind = 'queue', 'puts', 'messages')
          AND (own.system, own.qmgr) IS (pair.system, pair.qmgr)
    LEFT JOIN volume AS size
           ON size.subject = pair.subject AND size.measure = 'message size'
          AND (size.system, size.qmgr) IS (pair.system, pair.qmgr)
    WHERE after IS NOT NULL OR nature = 'volume' OR pair.kind = 'caller' AND own.ratio > 0
       OR before IS NULL
),
-- The factors by which a change in the work could move the figure up, and down. Larger messages
-- cost more, and with fewer messages each bears more of a task's fixed cost.
allowed AS (
    SELECT *,
           CASE nature WHEN 'cost' THEN max(1, size) * max(1, 1 / own)
                       WHEN 'delay' THEN max(1, size) * max(1, 1 / own, own, most)
                       ELSE iif(max(own, most) > 1.25 OR gets_seen > 2, 1e99, max(1, own, most)) END AS up,
           CASE nature WHEN 'cost' THEN max(1, 1 / size) * max(1, own)
                       WHEN 'delay' THEN max(1, 1 / size) * max(1, own, 1 / own, 1 / least)
                       ELSE iif(min(own, least) < 0.8 OR gets_seen < 0.5, 1e99, 1) END AS down,
           coalesce(iif(nature = 'volume', max(coalesce(events, 0), coalesce(events_before, 0)),
                        min(events, events_before)), 100)
               >= iif(nature = 'volume' AND after + before > 0, 1000, 100) AS is_enough,
           is_alike OR nature IN ('cost', 'delay', 'size') AS is_fair
    FROM weighed
),
judged AS (
    SELECT *, CASE
        WHEN covered_periods = 0 OR NOT is_enough OR NOT is_fair THEN NULL
        WHEN nature = 'volume' AND periods = 0 THEN 'new'
        WHEN nature = 'volume' AND after IS NULL THEN iif(periods = covered_periods, 'gone', NULL)
        WHEN coalesce(after BETWEEN low AND high, 1) OR abs(extra_seconds) < least_extra THEN NULL
        WHEN nature IN ('volume', 'size') THEN 'changed'
        WHEN after > high * up THEN 'worse'
        WHEN after < low / down THEN 'better'
        ELSE 'changed' END AS verdict
    FROM allowed
),
noted AS (
    SELECT system, qmgr, kind, subject, measure, start, "end", utc_offset, seconds, unit,
           iif(nature = 'volume' AND covered_periods > 0, coalesce(before, 0), before) AS before,
           iif(nature = 'volume', coalesce(after, 0), after) AS after,
           100 * (iif(nature = 'volume', coalesce(after, 0), after) / before - 1) AS change_pct,
           iif(against_usual, low, NULL) AS usual_low, iif(against_usual, high, NULL) AS usual_high,
           verdict, extra_seconds, periods,
           CASE WHEN after IS NULL AND nature <> 'volume'
                THEN 'unknown: the period was loaded by a release that did not keep it'
                WHEN covered_periods = 0
                THEN iif(against_usual, 'no such records for these hours in earlier weeks',
                         'no such records in the earlier period')
                WHEN periods = 0 AND verdict IS NULL THEN 'no earlier figure'
                WHEN NOT is_enough THEN 'too few to judge'
                WHEN NOT is_fair THEN 'not judged: the records cover different parts of the periods'
                WHEN verdict = 'changed' AND nature NOT IN ('volume', 'size')
                THEN 'the amount or size of the work changed too'
                WHEN against_usual AND periods BETWEEN 1 AND 2
                THEN iif(periods = 1, 'only one earlier week', 'only two earlier weeks')
           END AS note
    FROM judged, setting
    UNION ALL
    SELECT system, qmgr, NULL, subject, measure, start, "end", utc_offset, seconds, NULL, NULL, NULL,
           NULL, NULL, NULL, NULL, NULL, NULL, note
    FROM compared_lack
)
SELECT system, qmgr, subject, measure, start, "end", utc_offset, seconds, unit, before, after,
       change_pct, usual_low, usual_high, verdict, extra_seconds, periods, note
FROM noted
ORDER BY instr('worse changed new gone better', verdict) NULLS LAST,
         iif(verdict IS NULL, NULL, abs(extra_seconds)) DESC,
         iif(verdict IS NULL, NULL, abs(change_pct)) DESC, kind IS NOT NULL, before IS NULL, system,
         qmgr, kind = 'queue', kind = 'caller', subject, measure
