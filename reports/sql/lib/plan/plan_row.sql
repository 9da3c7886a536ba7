-- about: The rows of the plan. Each family of resources is a file beside this one, and a line here.
-- period: history
-- uses: plan_queue plan_pool plan_page_set plan_structure plan_smds plan_memlimit plan_logs
--   plan_admin plan_initiator plan_cpu known_setting
--
-- table: plan_row One subject of one resource.
-- column: system,qmgr,note,first_us,last_us,first_offset,utc_offset,seconds
-- column: resource,subject,unit,now,peak,needed_today,needed,recommended,basis,command As in the
--   report plan.

CREATE TEMP TABLE plan_row AS
SELECT system, qmgr, resource, subject, unit, now, peak, needed_today, needed, recommended, basis,
       command, note, first_us, last_us, first_offset, utc_offset, seconds
FROM plan_queue;

INSERT INTO plan_row
SELECT system, qmgr, resource, subject, unit, now, peak, needed_today, needed, recommended, basis,
       command, note, first_us, last_us, first_offset, utc_offset, seconds
FROM plan_pool WHERE queues > 0 OR NOT (SELECT queues_given FROM setting);

INSERT INTO plan_row
SELECT system, qmgr, resource, subject, unit, now, peak, needed_today, needed, recommended, basis,
       command, note, first_us, last_us, first_offset, utc_offset, seconds
FROM plan_page_set;

INSERT INTO plan_row
SELECT system, qmgr, resource, subject, unit, now, peak, needed_today, needed, recommended, basis,
       command, note, first_us, last_us, first_offset, utc_offset, seconds
FROM plan_structure;

INSERT INTO plan_row
SELECT system, qmgr, resource, subject, unit, now, peak, needed_today, needed, recommended, basis,
       command, note, first_us, last_us, first_offset, utc_offset, seconds
FROM plan_smds;

-- These are of a whole queue manager or group, so --queue leaves them out, unless pools need room.
INSERT INTO plan_row (system, qmgr, first_us, last_us, first_offset, utc_offset, seconds, note, resource,
                      subject, unit, now, peak, needed_today, needed, recommended, basis, command)
SELECT *
FROM (SELECT * FROM plan_memlimit UNION ALL SELECT * FROM plan_logs UNION ALL SELECT * FROM plan_admin
      UNION ALL SELECT * FROM plan_initiator UNION ALL SELECT * FROM plan_cpu)
WHERE NOT (SELECT queues_given FROM setting) OR resource = 'memlimit' AND command IS NOT NULL;

-- A setting that lost to another source is named.
UPDATE plan_row AS r
SET note = notes(printf('--settings gives %,d, but the size from %s is used', value,
                        iif(kind = 'structure', '--structures', 'SMF')), note)
FROM (SELECT iif(kind = 'structure', NULL, system) AS its_system,
             iif(kind = 'structure', qsg, qmgr) AS its_qmgr, kind, value,
             CASE name WHEN 'MEMLIMIT' THEN 'storage' WHEN 'SIZEMAX' THEN object
                  ELSE iif(kind = 'qmgr', name, kind || ' ' || object) END AS its_subject
      FROM known_setting
      WHERE name IN ('MEMLIMIT', 'PAGES', 'BUFFERS', 'SIZEMAX', 'MAXCHL', 'ACTCHL', 'CHIADAPS', 'CHIDISPS'))
WHERE subject = its_subject AND (system, qmgr) IS (its_system, its_qmgr) AND now IS NOT value
  AND resource NOT IN ('maxdepth', 'smds') AND (kind = 'structure') = (resource LIKE '%structure');
