-- about: The size that the shared message data sets (SMDS) of each structure need, for the bodies of
--   its large messages. Any one member may come to put all of them, as when the others are lost. So
--   the size is that of each member's data set.
-- uses: smds_written sizing_store sizing_structure sizing_rule stat_interval@summary known_queue
--
-- table: sizing_smds One structure that has data sets, or large messages.
-- column: note
-- column: qsg,structure As in sizing_structure.
-- column: now [MiB] The smallest of its members' data sets.
-- column: peak [MiB] The most that any one of them held.
-- column: kept [MiB] peak; but 0 if the structure overflowed into them, and is to be enlarged.
-- column: share The factor that holds sizing_store's figures to what was written.
-- column: standing,needed,possible [MiB] As in sizing_store.
-- column: recommended [MiB] possible with the margin; not below now.
-- column: bound_note The part of note that says that those are upper bounds.
-- column: buffers,buffer_bytes Its DSBUFS, and its DSBLOCK in bytes.
-- column: buffers_wanted The most that were in use or waited for, on the two busiest members together.
-- column: advice What to do, as a sentence; NULL if they are large enough.

CREATE TEMP TABLE sizing_smds AS
WITH data_set AS MATERIALIZED (
    SELECT qsg, qesdstr AS structure, latest(end_us, qesdioha / 256.0) AS size_mib,
           max(qesdioha / 256.0 * min(qesdsmmu, qesdsmbd) / qesdsmbd) AS used_mib,
           latest(end_us, qesdbfto) AS buffers, latest(end_us, qesdbfsz) AS buffer_bytes,
           max(qesdbfmu + qesdbfmp) AS buffers_wanted
    FROM stat_interval_summary
    CROSS JOIN qesd USING (record_id)
    JOIN known_queue_group USING (origin_id)
    WHERE type = 115 AND subtype = 2 AND qesdsmbd > 0 AND qesdioha > 0
    GROUP BY origin_id, qesdstr
),
buffered AS (
    SELECT qsg AS of_qsg, structure AS of_structure, min(buffers) AS buffers,
           max(buffer_bytes) AS buffer_bytes,
           sum(buffers_wanted) FILTER (WHERE place <= 2) AS buffers_wanted
    FROM (SELECT *, row_number() OVER (PARTITION BY qsg, structure ORDER BY buffers_wanted DESC) AS place
          FROM data_set)
    GROUP BY qsg, structure
),
joined AS (
    SELECT qsg, structure, max(note) AS note, min(now) AS now, max(peak) AS peak,
           total(standing) AS standing, total(needed) AS large, total(possible) AS possible,
           coalesce(min(share), 1) AS share, max(bound_note) AS bound_note
    FROM (SELECT qsg, structure, NULL AS note, size_mib AS now, used_mib AS peak, 0 AS standing,
                 0 AS needed, 0 AS possible, NULL AS share, NULL AS bound_note
          FROM data_set
          UNION ALL
          SELECT holder, name, note, NULL, NULL, share * standing, share * needed, share * possible, share,
                 iif(is_crowded, 'the structure was mostly so full that it offloaded smaller messages too,'
                                 || ' so the SMDS size is an upper bound', NULL)
          FROM (SELECT *, coalesce(min(1 / written_share, coalesce(at_most / possible, 1e9),
                                       max(chance, at_least / possible)), 1) AS share
                FROM sizing_store LEFT JOIN smds_written USING (store_id)
                WHERE kind = 'smds' AND needed > 0))
    GROUP BY qsg, structure
),
-- What a structure offloaded because it was too small will stay in one of the advised size.
explained AS (
    SELECT j.*, iif(s.peak - structure_fixed_mib >= crowded_fill * (s.now - structure_fixed_mib)
                    AND s.recommended > s.now, 0, coalesce(j.peak, 0)) AS kept, margin
    FROM joined j
    LEFT JOIN sizing_structure s ON s.qsg IS j.qsg AND s.structure = j.structure
    CROSS JOIN sizing_rule
),
sized AS (
    SELECT qsg, structure, now, peak, kept, share, standing, max(large, kept) AS needed,
           max(possible, kept) AS possible,
           max(coalesce(now, 0), ceiling(margin * max(possible, kept))) AS recommended,
           bound_note,
           notes(note, bound_note, iif(kept > possible + 1,
                           'it held more than its large messages explain; if the offload rules send'
                           || ' it others, this is a lower bound', NULL)) AS note,
           buffers, buffer_bytes, buffers_wanted
    FROM explained LEFT JOIN buffered ON of_qsg IS qsg AND of_structure = structure
)
SELECT *, iif(recommended > coalesce(now, 0),
              printf('Each member''s data set for %s needs %,d MiB: give it %,d.', structure,
                     ceiling(needed), recommended), NULL) AS advice
FROM sized;
