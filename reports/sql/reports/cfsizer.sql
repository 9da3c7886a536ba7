-- title: CF structure sizing
-- about: What IBM's CFSizer asks about a structure, and an estimate of the structure that would
--   hold the subject's queues through --outage at the worst moment. IBM's form asks for mean rates.
--   The peaks are shown too, since a structure sized for the mean fills early if the outage comes at
--   a peak. Rates include --growth. With --by structure, or --queue and --by total, they are rounded
--   up to paste into the form; --by structure also has a row for the administration structure.
-- question: What runs out first, and what size is needed?
-- rank: 40
-- needs: 116.1 115.216 STATQ statistics
-- enable: START TRACE(ACCTG) DEST(SMF) CLASS(3), or START TRACE(STAT) DEST(SMF) CLASS(5) with STATQ(ON)
-- needs-also: a queue that was put to
-- uses: subject_flow subject_demand by_subject sizing_queue sizing_structure
--   sizing_smds sizing_admin sizing_rule
-- subject: queue
-- takes: every by growth
-- common-note: resolution_seconds puts are spread over more than the peak window, so the true peak
--   may differ, and is often higher
-- also: by structure
-- brief: queue small_per_minute_avg small_per_minute_peak small_avg_bytes large_per_minute_peak
--   element_ratio estimated_mib recommended_mib
-- spare: element_ratio small_per_minute_avg small_avg_bytes estimated_mib
-- chart: CFSizer inputs for each structure; by structure; whole;
--   field small_per_minute_avg Messages under 63 KB a minute: the mean, which the form asks for;
--   field small_per_minute_peak Or their peak, to survive an outage at the busiest time;
--   field small_avg_bytes Average size of those messages (bytes);
--   field large_per_minute_avg Messages of 63 KB or more a minute: the mean;
--   field large_per_minute_peak Or their peak;
--   field outage_minutes CF real storage message capacity (minutes);
--   field 0 Overflow (SCM) message capacity (minutes);
--   field entry_ratio Entry ratio; field element_ratio Element ratio;
--   field recommended_mib The size that mqcap advises, by its own estimate (MiB)
-- chart: CFSizer inputs for the administration structure; by structure; whole;
--   field admin_members Members of the queue sharing group;
--   field entry_ratio Entry ratio; field element_ratio Element ratio;
--   field recommended_mib The size that mqcap advises, by its own estimate (MiB)
-- chart: CFSizer inputs for a structure that holds one queue; whole;
--   field small_per_minute_avg Messages under 63 KB a minute: the mean, which the form asks for;
--   field small_per_minute_peak Or their peak, to survive an outage at the busiest time;
--   field small_avg_bytes Average size of those messages (bytes);
--   field large_per_minute_avg Messages of 63 KB or more a minute: the mean;
--   field large_per_minute_peak Or their peak;
--   field outage_minutes CF real storage message capacity (minutes);
--   field 0 Overflow (SCM) message capacity (minutes);
--   field entry_ratio Entry ratio; field element_ratio Element ratio;
--   field recommended_mib The size that mqcap advises, by its own estimate (MiB)
-- column: queue The base queue, or the model of dynamic queues. A shared queue has one row for its
--   sharing group.
-- column: small_per_minute_avg [messages/min] The mean rate of messages under 64,512 bytes.
-- column: small_per_minute_peak [messages/min] Their rate in the busiest --peak window.
-- column: small_avg_bytes [bytes] Their mean size.
-- column: large_per_minute_avg [messages/min] The mean rate of the other messages.
-- column: large_per_minute_peak [messages/min] Their rate in the busiest --peak window.
-- column: outage_minutes [min] How long the structure must hold arrivals: --outage.
-- column: entry_ratio Always 1: a message takes one entry.
-- column: element_ratio The mean elements a message, rounded up.
-- column: estimated_mib [MiB] An estimate of the structure that just holds messages_held, with its
--   fixed part.
-- column: smds_mib [MiB] An estimate of a shared message data set for the large ones' bodies.
-- column: messages_held [messages] The most that an outage leaves on its queues, as in the report
--   outage, with none past its MAXDEPTH. In a timeline, what the bucket's own depths and rates would
--   leave, up to that.
-- column: large_avg_bytes [bytes] The mean size of the large messages.
-- column: puts [messages] Successful MQPUT and MQPUT1 calls.
-- column: peak_at The start of the busiest window.
-- column: resolution_seconds [s] How finely the data shows when messages were put.
-- column: source Where the figures come from: 116, 115.216, statistics or STATQ. Two sources for
--   the same time are never added.
-- column: members_seen The queue managers whose records cover the queue.
-- column: members_known The queue managers that can use it: 1, or those of its sharing group.
-- column: recommended_mib [MiB] The size to give it: room for the whole backlog and for bursts that
--   the data may hide, with a margin that keeps it below MQ's default offload rules.
-- column: recommended_smds_mib [MiB] Likewise for each member's data set.
-- column: admin_members For CSQ_ADMIN, the queue managers defined to the group, as its form asks.
WITH structure AS MATERIALIZED (
    SELECT s.*, d.needed AS smds_mib, d.recommended AS recommended_smds_mib, bound_note,
           (SELECT count(*) FROM sizing_queue q
            WHERE shared AND q.qmgr IS s.qsg AND q.structure = s.structure) AS all_queues
    FROM sizing_structure s
    LEFT JOIN sizing_smds d ON d.qsg IS s.qsg AND d.structure = s.structure
),
queue AS NOT MATERIALIZED (
    SELECT *, 1.0 * possible / stored AS allowance,
           iif(needed > max(now, coalesce(peak, 0)), 1.0 * max(now, coalesce(peak, 0)) / stored, 1)
               AS admitted
    FROM sizing_queue
),
-- Each queue counts at its own worst moment.
added AS (
    SELECT subject_id, count(*) AS queues, sum(admitted * stored) AS entries,
           sum(admitted * elements) AS elements, sum(admitted * smds_mib) AS smds_mib,
           min(admitted) < 1 AS is_capped, total(allowance * smds_mib) AS possible_smds_mib,
           structure_mib(total(possible), total(allowance * elements)) AS possible_mib,
           total(allowance * elements) / sum(elements) AS allowance,
           min(fill) AS least_fill, max(is_sample) AS is_sample,
           iif(min(shared) AND min(structure) = max(structure) AND min(qmgr) IS max(qmgr),
               max(structure), NULL) AS structure, max(qmgr) AS qsg
    FROM by_subject_queue CROSS JOIN queue USING (queue_key)
    GROUP BY subject_id
),
-- A subject that is the whole of a structure has that structure's figures.
period AS MATERIALIZED (
    SELECT CAST(subject_id AS INTEGER) AS subject_id, is_sample, is_capped, s.left_out,
           iif(is_capped OR s.needed IS NULL, a.entries, s.entries) AS entries,
           iif(is_capped OR s.needed IS NULL, a.elements, s.elements) AS elements,
           coalesce(iif(is_capped, min(a.smds_mib, s.smds_mib), s.smds_mib), a.smds_mib) AS smds_mib,
           bound_note, iif(s.needed IS NULL, a.allowance, (s.possible - structure_fixed_mib)
                                                          / (s.needed - structure_fixed_mib)) AS allowance,
           a.queues > 1 AND (is_capped OR s.needed IS NULL) AS is_sum,
           coalesce(s.recommended, max(least_structure_mib, ceiling(
               structure_fixed_mib + possible_mib / least_fill)))
               AS recommended_mib,
           coalesce(recommended_smds_mib, ceiling(margin * possible_smds_mib)) AS recommended_smds_mib
    FROM added a
    LEFT JOIN structure s ON s.structure = a.structure AND s.qsg IS a.qsg AND all_queues = a.queues
    CROSS JOIN sizing_rule
),
sized AS NOT MATERIALIZED (
    SELECT f.*, outage_s, growth_pct, 60 * (1 + growth_pct / 100.0) AS a_minute,
           "by" IN ('structure', 'total') AND every_s IS NULL AS is_form,
           ratio(d.puts * z.elements / z.stored, d.puts) AS mean_elements,
           sum(min(stored, max(coalesce(d.deepest, 0) + d.put_rate * outage_s, outage_messages)))
               AS bucket_held
    FROM (SELECT subject_id, system, qmgr, queue, source, put_note, bucket, first_us, last_us,
                 utc_offset, first_offset, seconds, members_seen, members_known, puts, put_bytes,
                 apportioned, demand_rate, peak_demand_us, peak_demand_offset, resolution_seconds,
                 large_puts, large_bytes, large_rate, peak_large_rate, peak_small_rate, mixed_sections
          FROM subject_flow_run WHERE puts > 0 OR refused_puts > 0) f
    CROSS JOIN subject_demand d ON d.subject_id = f.subject_id AND d.bucket = f.bucket
                               AND d.clock = clock_of(f.utc_offset)
    CROSS JOIN sizing_queue z USING (queue_key)
    CROSS JOIN setting
    GROUP BY f.subject_id, f.bucket, f.first_us, f.utc_offset
),
-- The share is that of the period's backlog which this row stands for.
held AS NOT MATERIALIZED (
    SELECT *, CASE WHEN demand_rate IS NULL THEN NULL WHEN bucket = 0 THEN 1
                   ELSE min(1, bucket_held / entries) END AS share,
           iif(put_bytes IS NULL OR puts = 0, NULL, 1) AS is_sized,
           (demand_rate - large_rate) * a_minute AS small_mean, peak_small_rate * a_minute AS small_peak,
           large_rate * a_minute AS large_mean, peak_large_rate * a_minute AS large_peak,
           iif(puts - large_puts > 1e-6, 1.0 * (put_bytes - large_bytes) / (puts - large_puts), NULL)
               AS small_bytes
    FROM sized CROSS JOIN period USING (subject_id) CROSS JOIN sizing_rule
),
shown AS NOT MATERIALIZED (
    SELECT system, qmgr, queue, row_start(bucket, first_us, first_offset) AS start,
           row_end(bucket, last_us, utc_offset) AS "end", offset_text(utc_offset) AS utc_offset,
           seconds,
           iif(is_form, ceiling(small_mean - 1e-3), small_mean) AS small_per_minute_avg,
           iif(is_form, ceiling(small_peak - 1e-3), small_peak) AS small_per_minute_peak,
           iif(is_form, ceiling(small_bytes - 1e-3), small_bytes) AS small_avg_bytes,
           iif(is_form, ceiling(large_mean - 1e-3), large_mean) AS large_per_minute_avg,
           iif(is_form, ceiling(large_peak - 1e-3), large_peak) AS large_per_minute_peak,
           iif(is_form, ceiling(outage_s / 60.0), outage_s / 60.0) AS outage_minutes, 1 AS entry_ratio,
           is_sized * ceiling(mean_elements - 1e-9) AS element_ratio,
           structure_fixed_mib + is_sized * share * structure_mib(entries, elements) AS estimated_mib,
           is_sized * share * smds_mib AS smds_mib, ceiling(share * entries - 1e-4) AS messages_held,
           1.0 * large_bytes / large_puts AS large_avg_bytes, CAST(round(puts) AS INTEGER) AS puts,
           time_text(peak_demand_us, peak_demand_offset) AS peak_at,
           resolution_seconds, source, members_seen, members_known,
           notes(put_note, left_out,
                 iif(is_sample AND share > 0,
                     'no stretch as long as the outage is covered, so peak rates stand in', NULL),
                 iif(is_capped AND share > 0,
                     'capped at MAXDEPTH; the recommended sizes are for the MAXDEPTH that outage advises',
                     NULL),
                 iif(mixed_sections > 0,
                     'some records hold both small and large messages, so the split is an estimate',
                     NULL),
                 iif(allowance > 1.02 AND NOT is_sample AND is_sized * share > 0,
                     printf('the advice allows %.0f%% for bursts within intervals', 100 * allowance - 100),
                     NULL),
                 bound_note,
                 iif(is_sum, 'its queues are taken to be fullest together', NULL),
                 iif(is_sized IS NULL, 'the source gives no message size', NULL),
                 iif(apportioned, 'figures for part of an hour are shares of the hour''s', NULL),
                 iif(growth_pct <> 0, printf('with %g%% growth', growth_pct), NULL)) AS note,
           iif(is_sized * share IS NULL, NULL, recommended_mib) AS recommended_mib,
           iif(is_sized * share IS NULL, NULL, recommended_smds_mib) AS recommended_smds_mib,
           NULL AS admin_members
    FROM held
)
-- A timeline's many rows come in order already.
SELECT * FROM shown WHERE is_timeline()
UNION ALL
SELECT * FROM (SELECT * FROM shown WHERE NOT is_timeline()
               ORDER BY estimated_mib DESC, system, qmgr, queue)
UNION ALL
SELECT NULL, qsg, 'CSQ_ADMIN', time_text(first_us, first_offset), time_text(last_us, utc_offset),
       offset_text(utc_offset), NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, 2, needed / 1024.0, NULL,
       NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, note, ceiling(recommended / 1024.0), NULL, members
FROM sizing_admin CROSS JOIN setting
WHERE "by" = 'structure' AND NOT is_timeline() AND queue_wanted('') AND app_wanted('')
