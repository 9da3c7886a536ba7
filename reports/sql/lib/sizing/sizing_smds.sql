-- about: The size that the shared message data sets (SMDS) of each structure need, for the bodies of
--   its large messages. Any one member may come to put all of them, as when the others are lost. So
--   the size is that of each member's data set.
-- uses: sizing_store sizing_rule stat_interval@summary known_queue
--
-- table: sizing_smds One structure that has data sets, or large messages.
-- column: note
-- column: qsg,structure As in sizing_structure.
-- column: now [MiB] The smallest of its members' data sets.
-- column: peak [MiB] The most that any one of them held.
-- column: standing,needed,possible [MiB] As in sizing_store.
-- column: recommended [MiB] possible with the margin; not below now.
-- column: advice What to do, as a sentence; NULL if they are large enough.

CREATE TEMP TABLE sizing_smds AS
WITH data_set AS (
    SELECT qsg, qesdstr AS structure, latest(end_us, qesdioha / 256.0) AS size_mib,
           max(qesdioha / 256.0 * min(qesdsmmu, qesdsmbd) / qesdsmbd) AS used_mib
    FROM stat_interval_summary
    CROSS JOIN qesd USING (record_id)
    JOIN known_queue_group USING (origin_id)
    WHERE type = 115 AND subtype = 2 AND qesdsmbd > 0 AND qesdioha > 0
    GROUP BY origin_id, qesdstr
),
joined AS (
    SELECT qsg, structure, max(note) AS note, min(now) AS now, max(peak) AS peak,
           total(standing) AS standing, max(needed) AS needed, max(possible) AS possible
    FROM (SELECT qsg, structure, NULL AS note, size_mib AS now, used_mib AS peak, 0 AS standing,
                 used_mib AS needed, used_mib AS possible
          FROM data_set
          UNION ALL
          SELECT holder, name, note, NULL, NULL, standing, needed, possible
          FROM sizing_store WHERE kind = 'smds' AND needed > 0)
    GROUP BY qsg, structure
),
sized AS (
    SELECT joined.*, max(coalesce(now, 0), ceiling(margin * possible)) AS recommended
    FROM joined CROSS JOIN sizing_rule
)
SELECT *, iif(recommended > coalesce(now, 0),
              printf('Each member''s data set for %s needs %,d MiB: give it %,d.', structure,
                     ceiling(needed), recommended), NULL) AS advice
FROM sized;
