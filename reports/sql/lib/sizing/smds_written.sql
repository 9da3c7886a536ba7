-- about: A bound on what an outage leaves in a structure's data sets, from what MQ wrote to them.
--   Where one record holds both small and large messages, its count of large ones is an estimate
--   that may be far too high. The bound needs statistics from each member for the whole time.
-- uses: sized_queue stat_interval@summary known_queue
-- takes: growth
--
-- table: smds_written One store of the kind smds that has such a bound.
-- column: store_id As in sized_store.
-- column: at_most [MiB] The most that they held, and the most that was written in --outage and half
--   an interval; with growth.

CREATE TEMP TABLE smds_written AS
WITH queues AS MATERIALIZED (
    SELECT store_id, holder AS qsg, s.name AS structure, max(seconds) AS queue_seconds,
           max(members_known) AS members
    FROM sized_store s CROSS JOIN sized_queue_store USING (store_id)
    CROSS JOIN sized_queue q USING (queue_key)
    CROSS JOIN (SELECT queue_key, members_known FROM known_queue) USING (queue_key)
    WHERE kind = 'smds'
    GROUP BY store_id
    HAVING max(sizes_vary) AND max(demand_note) IS NULL AND max(members_missing) = 0
),
written AS MATERIALIZED (
    SELECT store_id, origin_id, end_us, seconds, queue_seconds, members, qesdsmfl AS failed,
           qesdsmap / 256.0 AS mib, qesdioha / 256.0 * min(qesdsmmu, qesdsmbd) / qesdsmbd AS used_mib
    FROM (SELECT 1 FROM queues LIMIT 1) CROSS JOIN stat_interval_summary
    CROSS JOIN qesd USING (record_id)
    JOIN (SELECT origin_id, qsg AS of_qsg FROM known_queue_group) USING (origin_id)
    JOIN queues ON queues.qsg IS of_qsg AND structure = qesdstr
    WHERE type = 115 AND subtype = 2 AND qesdsmbd > 0
),
whole AS (
    SELECT store_id, sum(used_mib) AS held_mib, max(interval_s) AS interval_s
    FROM (SELECT store_id, members, max(used_mib) AS used_mib, max(seconds) AS interval_s,
                 sum(mib) AS mib, sum(seconds) >= 0.98 * queue_seconds AND total(failed) = 0 AS is_whole
          FROM written GROUP BY store_id, origin_id)
    GROUP BY store_id HAVING sum(is_whole) >= members AND sum(mib) > 0
),
-- Time is counted in outages, since a window's length must be a constant. Each takes in the
-- intervals that end within one outage: once without the first, and once with it.
windowed AS (
    SELECT store_id,
           sum(mib) OVER (PARTITION BY store_id ORDER BY outages RANGE 0.98 PRECEDING) AS within_mib,
           sum(mib) OVER (PARTITION BY store_id ORDER BY outages RANGE 1.02 PRECEDING) AS around_mib
    FROM (SELECT store_id, mib,
                 end_us / 1e6 / (interval_s * ceiling(outage_s / interval_s - 0.02)) AS outages
          FROM written JOIN whole USING (store_id) CROSS JOIN setting)
)
SELECT store_id, max(1, 1 + growth_pct / 100.0) * (held_mib + (max(within_mib) + max(around_mib)) / 2)
           AS at_most
FROM whole JOIN windowed USING (store_id) CROSS JOIN setting
GROUP BY store_id;
