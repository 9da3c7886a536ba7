-- about: How much of the estimated large messages MQ really wrote to a structure's data sets. Where one
--   record holds both small and large messages, its count of large ones may be far too high. A
--   structure that is 70% full offloads smaller messages too, so calmer intervals are the better test.
-- uses: sized_queue stat_interval@summary structure_interval@summary known_queue sizing_rule
-- takes: growth
--
-- table: smds_written One store of the kind smds with mixed sizes, to which something was written.
-- column: store_id As in sized_store.
-- column: written_share What was written, over the estimate for the same time. 1 if that is over 0.9.
-- column: chance The factor by which that may be too low: 1.25, and less where over 96 intervals wrote.
-- column: is_crowded 1 if there were too few calm intervals, so that it is only an upper bound.
-- column: at_least [MiB] The most that they held in calm intervals, and the most that those wrote in
--   --outage, with up to half an interval more for chance; with growth. They may be the same messages,
--   so the lesser counts half.
-- column: at_most [MiB] The sum of both, of all intervals. NULL unless each member gave statistics
--   throughout, and no put was refused.

CREATE TEMP TABLE _smds_written_store AS
SELECT store_id, holder, s.name, max(seconds) AS queue_seconds, max(members_known) AS members,
       max(demand_note) IS NULL AND max(members_missing) = 0 AS is_all_put
FROM sized_store s CROSS JOIN sized_queue_store USING (store_id) CROSS JOIN sized_queue USING (queue_key)
CROSS JOIN (SELECT queue_key, members_known FROM known_queue) USING (queue_key)
WHERE kind = 'smds'
GROUP BY store_id HAVING max(sizes_vary);

-- Each run is a member's intervals without a gap, all calm or none of them.
CREATE TEMP TABLE _smds_written_interval AS
WITH crowded AS MATERIALIZED (
    SELECT origin_id, structure, end_us
    FROM (SELECT 1 FROM _smds_written_store LIMIT 1) CROSS JOIN structure_interval_summary
    CROSS JOIN sizing_rule
    WHERE used_pct >= 100 * crowded_fill
),
written AS (
    SELECT store_id, origin_id, start_us, end_us, qesdsmfl AS failed, qesdsmap / 256.0 AS mib,
           qesdioha / 256.0 * min(qesdsmmu, qesdsmbd) / qesdsmbd AS used_mib,
           (origin_id, qesdstr, end_us) NOT IN crowded AS is_calm
    FROM (SELECT 1 FROM _smds_written_store LIMIT 1) CROSS JOIN stat_interval_summary
    CROSS JOIN qesd USING (record_id)
    JOIN (SELECT origin_id, qsg AS of_qsg FROM known_queue_group) USING (origin_id)
    JOIN _smds_written_store ON holder IS of_qsg AND name = qesdstr
    WHERE type = 115 AND subtype = 2 AND qesdsmbd > 0 AND start_us IS NOT NULL
),
marked AS (
    SELECT *, coalesce(is_calm <> lag(is_calm) OVER in_time
                       OR start_us > lag(end_us) OVER in_time + 1000000, 1) AS starts_run
    FROM written WINDOW in_time AS (PARTITION BY store_id, origin_id ORDER BY end_us)
)
SELECT *, sum(starts_run) OVER (ORDER BY store_id, origin_id, end_us) AS run FROM marked;

CREATE TEMP TABLE smds_written AS
WITH run AS MATERIALIZED (
    SELECT run, store_id, origin_id, is_calm, min(start_us) AS from_us, max(end_us) AS to_us,
           total(mib) AS mib, sum(mib > 0) AS writing
    FROM _smds_written_interval GROUP BY run
),
-- Queue statistics have the same intervals; accounting stands in where it saw more. A body takes
-- 2,400 bytes more than its size, on average.
of_queue AS (
    SELECT run, max(coalesce((SELECT total(large_put_bytes + 2400 * large_puts) FROM queue_interval
                              WHERE queue_id = k.queue_id
                                AND end_us BETWEEN from_us + 1000000 AND to_us + 1000000), 0),
                    coalesce((SELECT large_put_bytes + 2400 * large_puts
                              FROM queue_sums(k.queue_id, from_us, to_us)), 0)) / 1048576 AS mib
    FROM run CROSS JOIN sized_queue_store USING (store_id)
    CROSS JOIN known_queue_row k USING (queue_key, origin_id)
),
compared AS (
    SELECT store_id, sum(mib) / sum(estimated) AS of_all, 1 + min(0.25, 24.0 / sum(writing)) AS chance,
           iif(sum(estimated * is_calm) >= sum(estimated) / 10,
               sum(mib * is_calm) / sum(estimated * is_calm), NULL) AS of_calm
    FROM run JOIN (SELECT run, total(mib) AS estimated FROM of_queue GROUP BY run) USING (run)
    GROUP BY store_id HAVING sum(mib) > 0
),
timed AS MATERIALIZED (
    SELECT store_id, max(interval_us) AS interval_us,
           sum(seen_s >= 0.98 * queue_seconds AND failed = 0) >= members AND is_all_put AS is_whole
    FROM (SELECT store_id, max(end_us - start_us) AS interval_us, sum(end_us - start_us) / 1e6 AS seen_s,
                 total(failed) AS failed
          FROM _smds_written_interval GROUP BY store_id, origin_id)
    JOIN _smds_written_store USING (store_id)
    GROUP BY store_id
),
-- The members' intervals are added up. Time is counted in outages of whole intervals, since a window's
-- length must be a constant.
slot AS (
    SELECT store_id, is_whole, total(mib) AS mib, total(mib * is_calm) AS calm_mib,
           total(used_mib) AS used_mib, min(is_calm) AS is_calm,
           min(1, outage_s * 1e6 / interval_us) AS within,
           end_us / interval_us / max(1.0, ceiling(outage_s * 1e6 / interval_us - 0.02)) AS outages
    FROM _smds_written_interval JOIN timed USING (store_id) CROSS JOIN setting
    GROUP BY store_id, end_us / interval_us
),
windowed AS (
    SELECT *, within * (sum(calm_mib) OVER outage
                        + 2 * (chance - 1) * (sum(calm_mib) OVER longer - sum(calm_mib) OVER outage))
                  AS calm_written,
           min(of_all, coalesce(of_calm, of_all)) AS share,
           (sum(mib) OVER outage + sum(mib) OVER longer) / 2 AS written
    FROM slot JOIN compared USING (store_id)
    WINDOW outage AS (PARTITION BY store_id ORDER BY outages RANGE BETWEEN CURRENT ROW AND 0.9999 FOLLOWING),
           longer AS (PARTITION BY store_id ORDER BY outages RANGE BETWEEN CURRENT ROW AND 1.0001 FOLLOWING)
)
SELECT store_id, iif(share > 0.9, 1, share) AS written_share, chance,
       of_calm IS NULL AS is_crowded,
       growth * (max(used_mib * is_calm) + max(calm_written)
                 - min(max(used_mib * is_calm), max(calm_written)) / 2) AS at_least,
       iif(is_whole, growth * (max(used_mib) + max(written)), NULL) AS at_most
FROM windowed
CROSS JOIN (SELECT max(1, 1 + growth_pct / 100.0) AS growth FROM setting)
GROUP BY store_id;

UPDATE sized_queue AS q SET written_share = w.written_share
FROM sized_queue_store s JOIN smds_written w USING (store_id) WHERE s.queue_key = q.queue_key;
