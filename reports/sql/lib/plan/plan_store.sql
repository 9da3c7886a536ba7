-- about: What each store must hold at the horizon. It grows as its queues do, each by the room that
--   it takes. For a queue with no trend of its own, the store's stands in if that is higher.
-- period: history
-- uses: sized_queue sizing_store sizing_rule plan_term plan_growth plan_queue
--
-- table: plan_store_growth One row of sized_store.
-- column: store_id As in sized_store.
-- column: to_today,to_horizon,allowance As in plan_queue, for the backlog of all its queues.
-- column: piled_up As in plan_queue, in the store's unit.
-- column: own_per_day,own_factor,own_allowance,own_level Those of its own row in plan_growth.
-- column: raised_room The most room that one of its queues takes, at a MAXDEPTH that the plan
--   raises; beyond what always stood on it.
-- column: queues How many of its queues are known.
-- column: queues_have_lines 1 if each of them has a trend of its own.
-- column: basis Where the growth comes from, in words.
-- column: doubt_note The allowance, in words; NULL if it is small.
--
-- table: plan_store One row of sizing_store.
-- column: store_id,kind,holder,name As in sized_store.
-- column: needed_today,needed,possible Those of sizing_store, today and at the horizon. With the
--   margin, possible also holds any one queue at the MAXDEPTH that the plan raises it to.
-- column: basis,note As in plan_row.
-- column: queues As in plan_store_growth.

CREATE TEMP TABLE plan_store_growth AS
WITH own AS MATERIALIZED (
    SELECT store_id, kind, room, coalesce(per_day, 0) AS own_per_day, coalesce(factor, given) AS own_factor,
           coalesce(allowance, 1) AS own_allowance,
           level AS own_level, coalesce(basis, given_basis) AS own_basis, given, is_given
    FROM sized_store s
    CROSS JOIN plan_term
    LEFT JOIN temp.scope ON origin_id = holder AND kind IN ('page set', 'pool')
    LEFT JOIN plan_growth g ON subject = kind || ' ' || name AND metric = kind || ' use'
                           AND (g.system, g.qmgr) IS (scope.system, scope.qmgr)
),
part AS (
    SELECT store_id, q.*, max(to_horizon, iif(has_line OR piled_up > 0, 0, own_factor / given)) AS further,
           CASE room WHEN 0 THEN 1 WHEN 1 THEN pages WHEN 2 THEN elements ELSE smds_mib END AS each,
           -- A pool is for the recorded depths, and the others for an outage.
           iif(kind = 'pool', coalesce(max(1, peak - standing), backlog), backlog) AS weight
    FROM sized_queue_store CROSS JOIN own USING (store_id) CROSS JOIN plan_queue q USING (queue_key)
),
parts AS (
    SELECT store_id, count(*) AS queues, ratio(each * weight * to_today, each * weight) AS to_today,
           ratio(each * weight * further, each * weight) AS to_horizon,
           ratio(each * weight * allowance, each * weight) AS allowance,
           total(each * piled_up) AS piled_up, at_max(each * piled_up, queue_key, name) AS piling_queue,
           max(each * (recommended - standing))
               FILTER (WHERE recommended > now) AS raised_room,
           max(has_line) AS has_line, min(has_line) AS all_have_lines, max(to_horizon > 1) AS grows
    FROM part GROUP BY store_id
)
SELECT store_id, coalesce(to_today, 1 / given) AS to_today,
       coalesce(to_horizon, own_factor / given) AS to_horizon,
       -- The store's own trend may have seen them pile up faster.
       max(coalesce(piled_up, 0), iif(piled_up > 0 AND own_per_day > 0, (own_factor - 1) * own_level, 0))
           AS piled_up,
       iif(allowance >= 1.02, printf('the advice allows %.0f%% for doubt in the trend', 100 * allowance - 100),
           NULL) AS doubt_note,
       coalesce(allowance, 1) AS allowance, own_per_day, own_factor, own_allowance, own_level, raised_room,
       coalesce(queues, 0) AS queues, coalesce(all_have_lines, 0) AS queues_have_lines,
       notes(iif(piled_up > 0 AND kind <> 'pool',
                 printf('nobody gets from %s, so it goes on filling unless you drain that', piling_queue),
                 NULL),
             CASE WHEN is_given THEN own_basis
                  WHEN grows THEN notes(printf('the growth of its queues, %.0f%% in all',
                                               100 * to_horizon / to_today - 100),
                                        iif(own_factor > to_horizon / to_today, own_basis, NULL))
                  WHEN own_per_day > 0 OR NOT coalesce(has_line, 0) THEN own_basis
                  ELSE 'no growth: the trends of its queues show none' END) AS basis
FROM own LEFT JOIN parts USING (store_id);

CREATE UNIQUE INDEX _plan_store_growth_key ON plan_store_growth (store_id);

CREATE TEMP TABLE plan_store AS
WITH grown AS (
    SELECT s.*, to_horizon, allowance, piled_up, raised_room, basis, doubt_note, g.queues AS known_queues,
           -- With no queue known, nothing in sizing_store has grown yet.
           iif(g.queues = 0, needed, max(standing + (needed - standing) * to_today,
                                         coalesce(most_used, 0))) AS today,
           coalesce(iif(g.queues = 0, most_used * own_factor, most_used)
                    + iif(g.queues > 0 AND own_per_day > 0, (own_factor - 1) * own_level, 0), 0) AS use_then
    FROM sizing_store s CROSS JOIN plan_store_growth g USING (store_id)
)
SELECT store_id, kind, holder, name, today AS needed_today,
       max(standing + (needed - standing) * iif(known_queues, to_horizon, 0) + piled_up, use_then)
           AS needed,
       max(standing + (possible - standing) * iif(known_queues, to_horizon * allowance, 0) + piled_up,
           use_then, coalesce((standing + raised_room) / margin, 0)) AS possible,
       notes(iif(known_queues, printf('an estimate for an outage of %s of all its getters',
                                      duration_text(outage_s)), 'the most that it held'), basis) AS basis,
       notes(note, doubt_note) AS note, known_queues AS queues
FROM grown CROSS JOIN sizing_rule CROSS JOIN (SELECT outage_s FROM setting);
