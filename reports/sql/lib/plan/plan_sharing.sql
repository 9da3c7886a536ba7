-- about: What each application structure, and each of its data sets, must hold at the horizon. With
--   --queue, the private queues that it names count as one more structure, as if they were shared.
-- period: history
-- uses: sizing_structure plan_queue plan_store known_queue
--
-- table: plan_sharing One structure.
-- column: system,qmgr,first_us,last_us,first_offset,utc_offset,seconds,note
-- column: structure Its name; NULL for the one that private queues would take.
-- column: subject,basis As in plan_row.
-- column: now,peak [MiB] As in sizing_structure.
-- column: today_mib,needed_mib,possible_mib [MiB] As in plan_store, without the fixed part.
-- column: fill As in sizing_structure.
-- column: smds_today,smds_needed,smds_possible [MiB] Likewise for the bodies of large messages.
-- column: smds_basis The basis of those.

CREATE TEMP TABLE plan_sharing AS
SELECT NULL AS system, qsg AS qmgr, first_us, last_us, first_offset, utc_offset, seconds, l.note,
       structure, structure AS subject, l.basis, now, peak,
       structure_mib(e.needed_today, l.needed_today) AS today_mib,
       structure_mib(e.needed, l.needed) AS needed_mib,
       structure_mib(e.possible, l.possible) AS possible_mib, fill,
       d.needed_today AS smds_today, d.needed AS smds_needed, d.possible AS smds_possible,
       d.basis AS smds_basis
FROM sizing_structure
JOIN plan_store e ON e.kind = 'entries' AND e.holder IS qsg AND e.name = structure
JOIN plan_store l ON l.kind = 'elements' AND l.holder IS qsg AND l.name = structure
LEFT JOIN plan_store d ON d.kind = 'smds' AND d.holder IS qsg AND d.name = structure
WHERE l.queues > 0 OR NOT (SELECT queues_given FROM setting);

INSERT INTO plan_sharing
SELECT iif(qsg IS NULL, q.system, NULL) AS holder_system, coalesce(qsg, q.qmgr) AS holder,
       min(first_us), max(last_us), earliest(first_us, first_offset), latest(last_us, utc_offset),
       max(seconds),
       notes(iif(count(*) = 1, 'if ' || max(name) || ' were shared',
                 printf('if these %d private queues were shared; they are taken to be fullest together',
                        count(*))),
             iif(max(smds_mib) = 0, 'no message is large enough to need SMDS', NULL),
             at_max(needed, queue_key, flow_note)),
       NULL, '(if shared)', 'an estimate for ' || at_max(needed * elements, queue_key, basis), NULL, NULL,
       structure_mib(sum(needed_today), sum(needed_today * elements)),
       structure_mib(sum(needed), sum(needed * elements)),
       structure_mib(sum(possible), sum(possible * elements)),
       min(fill),
       sum(needed_today * smds_mib), sum(needed * smds_mib), sum(possible * smds_mib),
       'an estimate for ' || at_max(needed * smds_mib, queue_key, basis)
FROM (SELECT 1 FROM setting WHERE queues_given)
CROSS JOIN plan_queue q
CROSS JOIN (SELECT origin_id, qsg FROM known_queue_group) USING (origin_id)
WHERE NOT shared
GROUP BY holder_system, holder;
