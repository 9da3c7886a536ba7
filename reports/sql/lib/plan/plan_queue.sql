-- about: Each queue's MAXDEPTH at the horizon, and the growth that its stores take from it.
-- period: history
-- uses: known_queue sized_queue sizing_queue sizing_rule plan_term plan_growth
--
-- table: plan_queue One row of sizing_queue.
-- column: plan_row.*
-- column: queue_key
-- column: name,shared,structure,page_set,pool,origin_id As in known_queue.
-- column: has_line 1 if its growth is its own, or that of --growth.
-- column: allowance As in plan_growth.
-- column: to_today,to_horizon What the backlog in sizing_queue is multiplied by, for each time.
-- column: standing As in sizing_queue.
-- column: backlog [messages] That backlog: needed, less standing.
-- column: piled_up [messages] What it gains by the horizon because nobody gets from it.
-- column: possible [messages] That of sizing_queue, at the horizon.
-- column: pages,elements,smds_mib The room that one message takes.
-- column: fill As in sizing_queue.
-- column: flow_note The part of note that is about its arrivals.

-- A queue with no trend of its own follows its queue manager, or the fastest member of its group. If
-- it held half of what its page set usually does, it follows that where it grows faster.
CREATE TEMP TABLE _plan_queue_growth (queue_key INTEGER PRIMARY KEY, growth_id INTEGER, is_own);

INSERT INTO _plan_queue_growth
SELECT queue_key, g.rowid, 1
FROM sizing_queue z
CROSS JOIN plan_growth g ON subject = z.name AND metric = 'queue rate'
                        AND (g.system, g.qmgr) IS (z.system, z.qmgr)
WHERE has_line;

INSERT INTO _plan_queue_growth
WITH lender AS MATERIALIZED (
    SELECT g.rowid AS growth_id, origin_id AS lender_id, metric, subject, level, per_day
    FROM plan_growth g JOIN temp.scope ON (scope.system, scope.qmgr) IS (g.system, g.qmgr)
    WHERE has_line AND metric IN ('any', 'page set use')
)
SELECT queue_key, at_max(per_day, growth_id, growth_id), 0
FROM (SELECT 1 FROM lender LIMIT 1)
CROSS JOIN sizing_queue z
CROSS JOIN known_queue_member m USING (queue_key)
JOIN lender ON lender_id = m.origin_id
WHERE queue_key NOT IN (SELECT queue_key FROM _plan_queue_growth)
  AND (metric = 'any' OR (subject = 'page set ' || page_set AND NOT shared
                          AND (peak - standing) * pages / stored >= level / 2))
GROUP BY queue_key;

CREATE TEMP TABLE plan_queue AS
WITH seen AS (
    SELECT z.*, q.pool, first_us, last_us, first_offset, utc_offset, seconds,
           notes(q.note, sample_note, demand_note,
                 iif(members_missing > 0, 'not every member was seen, so this is a lower bound', NULL),
                 iif(is_unrated, 'too little time is covered for a rate, so this is a lower bound', NULL))
               AS flow_note,
           best_get_rate IS NULL AND puts > 0 AND peak > standing AS is_unread,
           coalesce(is_own, is_given) AS has_line, coalesce(factor, given) AS factor, given,
           coalesce(allowance, 1) AS allowance,
           coalesce(iif(metric = 'page set use' AND NOT is_given,
                        replace(basis, 'its trend', 'its page set''s trend'), basis), given_basis)
               AS growth_basis,
           coalesce(grown_since(per_day, needed_from_us, t.today_us), 1) AS since,
           -- Its depth rose by about all that was put, for a day or more, and no get was seen.
           iif(best_get_rate IS NULL AND puts > 0 AND peak - standing >= 0.9 * puts
               AND last_us - first_us >= 86400e6,
               (peak - standing) * horizon_days * 86400e6 / (last_us - first_us), 0) AS piling
    FROM sizing_queue z
    CROSS JOIN sized_queue q USING (queue_key)
    CROSS JOIN plan_term t
    LEFT JOIN _plan_queue_growth USING (queue_key)
    LEFT JOIN plan_growth g ON g.rowid = growth_id
),
scaled AS (
    SELECT *, iif(piling > 0, 1, since / given) AS to_today,
           iif(piling > 0, 1, since * factor / given) AS to_horizon,
           piling * (1 + iif(has_line, factor, given)) / 2 AS piled_up
    FROM seen
),
grown AS (
    SELECT *, ceiling(standing + (needed - standing) * to_horizon + piled_up - 1e-4) AS needed_then,
           standing + (possible - standing) * to_horizon * allowance + piled_up AS possible_then
    FROM scaled
),
sized AS (
    SELECT *, iif(recommended IS NULL, NULL,
                  max(coalesce(now, 0), min(ceiling(margin * possible_then - 1e-4), most_maxdepth))) AS size
    FROM grown CROSS JOIN sizing_rule
)
SELECT system, qmgr, 'maxdepth' AS resource, name AS subject, 'messages' AS unit, now, peak,
       ceiling(standing + (needed - standing) * to_today - 1e-4) AS needed_today,
       needed_then AS needed, size AS recommended,
       notes(printf('an outage of %s at the worst moment', duration_text(outage_s)),
             iif(piling > 0, 'nobody gets from it, so it goes on filling unless you drain it', NULL),
             growth_basis) AS basis,
       iif(size > now, 'ALTER ' || object || printf(' MAXDEPTH(%d)', size), NULL) AS command,
       notes(iif(now IS NULL, 'its MAXDEPTH is not known: give --queues', NULL), flow_note, note,
             iif(allowance >= 1.02 AND size > coalesce(now, 0),
                 printf('the advice allows %.0f%% for doubt in the trend', 100 * allowance - 100), NULL),
             iif(is_sample, 'no stretch as long as the outage is covered, so the mean rate fills in'
                            || iif(stored > needed,
                                   printf('; its storage is sized for the %,d of its peak rate',
                                          stored), ''), NULL),
             iif(is_unread AND piling = 0,
                 'no get was seen: a longer --history shows whether it goes on filling', NULL),
             iif(size > recommended AND recommended > now,
                 printf('outage advises %,d, without this growth', recommended), NULL),
             iif(needed_then > most_maxdepth AND needed <= most_maxdepth,
                 'no MAXDEPTH is that large: spread the load over more queues', NULL)) AS note,
       first_us, last_us, first_offset, utc_offset, seconds,
       queue_key, name, shared, structure, page_set, pool, origin_id, has_line, to_today, to_horizon,
       allowance, standing, needed - standing AS backlog, piled_up, possible_then AS possible,
       pages / stored AS pages, elements / stored AS elements, smds_mib / stored AS smds_mib,
       fill, flow_note
FROM sized CROSS JOIN (SELECT outage_s FROM setting);

CREATE UNIQUE INDEX _plan_queue_key ON plan_queue (queue_key);
