-- about: The size of each buffer pool at the horizon. One that no longer fits below the 2 GB bar is
--   moved above it, where MEMLIMIT must make room.
-- period: history
-- uses: sizing_pool sizing_rule sized_queue plan_term plan_store pool_interval
--
-- table: plan_pool One pool.
-- column: plan_row.*
-- column: origin_id
-- column: pool Its number.
-- column: above_bar 1 if it is above the bar, or is to go there.
-- column: queues As in plan_store_growth.

CREATE TEMP TABLE plan_pool AS
WITH seen AS MATERIALIZED (
    SELECT origin_id, pool, min(start_us) AS first_us, max(end_us) AS last_us,
           earliest(end_us, utc_offset) AS first_offset, latest(end_us, utc_offset) AS utc_offset,
           sum(seconds) AS seconds, min(end_us) FILTER (WHERE spilled) AS first_spill_us,
           max(end_us) FILTER (WHERE spilled) AS last_spill_us
    FROM pool_interval GROUP BY origin_id, pool
),
-- A pool that spills shows no trend of its own, so that of its queues counts too. They add nothing
-- to what it holds when idle. Where they have trends, its own counts only from the bottom of its range.
scaled AS (
    SELECT z.*, basis, doubt_note, queues, given, is_given,
           coalesce(grown_since(own_per_day, demand_us, today_us), 1) AS own_since,
           iif(queues_have_lines, max(1, own_factor * (3 - 2 * own_allowance)), own_factor) AS own_factor_used,
           to_today, to_horizon, allowance
    FROM sizing_pool z
    CROSS JOIN sized_store s ON kind = 'pool' AND holder = +origin_id AND name = +pool
    CROSS JOIN plan_store_growth USING (store_id)
    CROSS JOIN plan_term
),
grown AS (
    SELECT *, max(demand * own_since, idle + (demand - idle) * to_today * given) AS demand_today,
           max(demand * own_since * own_factor_used, idle + (demand - idle) * to_horizon * given) AS demand_then
    FROM scaled
),
asked AS (
    SELECT *, max(now, coalesce(ceiling(demand_then * allowance / pool_fill - 1e-6), 0)) AS size
    FROM grown CROSS JOIN sizing_rule
),
-- The pools below the bar share the region's free storage, the one that asks least first.
placed AS (
    SELECT *, NOT above_bar AND size > now
              AND (size > most_buffers_below OR coalesce(sum(size - now) OVER earlier > spare, 0)) AS moves
    FROM asked
    WINDOW earlier AS (PARTITION BY origin_id, above_bar ORDER BY size - now, pool)
)
SELECT system, qmgr, 'pool' AS resource, 'pool ' || pool AS subject, 'buffers' AS unit, now,
       demand AS peak, ceiling(demand_today / spill_fill - 1e-6) AS needed_today,
       ceiling(demand_then / spill_fill - 1e-6) AS needed, min(size, most_buffers_above) AS recommended,
       notes(iif(spilled, 'an estimate of its deepest backlog, since it spilled to disk',
                 'the most buffers in use'), basis) AS basis,
       iif(size > now, printf('ALTER BUFFPOOL(%d) BUFFERS(%d)%s', pool, min(size, most_buffers_above),
                              iif(moves, ' LOCATION(ABOVE)', '')), NULL) AS command,
       notes(iif(demand IS NULL, 'MQ recorded no low point', NULL),
             iif(queues_given AND NOT is_given, 'only the selected queues give its growth: set it from the'
                                                || ' plan without --queue or --app', NULL),
             iif(refuses, 'puts that a full queue refused count as demand', NULL),
             iif(size > now, doubt_note, NULL),
             iif(is_lower_bound, 'no queue depths are known, so this is a lower bound', NULL),
             iif(size > wanted AND recommended > now,
                 printf('buffer-pools advises %,d, without this growth', recommended), NULL),
             iif(moves, 'there is no room for it below the 2 GB bar', NULL),
             iif(size > most_buffers_above, 'no pool can be that large: spread the load', NULL),
             iif(last_spill_us - first_spill_us < 43200e6 AND last_us - first_us > 172800e6,
                 printf('it spilled only once, on %.10s: if the incidents report shows a fault on'
                        || ' that day, fix it first. You need this size only if it happens again',
                        time_text(first_spill_us, utc_offset)), NULL),
             iif(size > now AND spilled, 'a pool of long-lived messages may be left to spill', NULL))
           AS note,
       first_us, last_us, first_offset, utc_offset, seconds, origin_id, pool,
       above_bar OR moves AS above_bar, queues
FROM placed CROSS JOIN seen USING (origin_id, pool) CROSS JOIN (SELECT queues_given FROM setting);
