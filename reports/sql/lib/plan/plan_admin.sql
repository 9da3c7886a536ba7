-- about: The plan's rows for the administration structures.
-- period: history
-- uses: sizing_admin known_setting structure_interval
--
-- table: plan_admin The administration structure of one sharing group.
-- column: system,qmgr,first_us,last_us,first_offset,utc_offset,seconds,note
-- column: resource,subject,unit,now,peak,needed_today,needed,recommended,basis,command As in plan_row.

CREATE TEMP TABLE plan_admin AS
WITH used AS (
    SELECT *, (SELECT max(entries) FROM structure_interval WHERE qmgr = qsg AND structure = 'CSQ_ADMIN')
              * (SELECT 1.0 / min(value) FROM known_setting AS s
                 WHERE s.qsg = a.qsg AND name = 'ENTSMAX' AND object = 'CSQ_ADMIN') AS share
    FROM sizing_admin AS a
)
SELECT NULL AS system, qsg AS qmgr, first_us, last_us, first_offset, utc_offset, NULL AS seconds,
       notes(note, iif(now IS NULL, 'its size is not known: give DISPLAY CFSTATUS(*) in --settings', NULL))
           AS note,
       'admin-structure' AS resource, 'CSQ_ADMIN' AS subject, 'KB' AS unit, now,
       round(min(1, share) * now) AS peak, needed AS needed_today, needed, recommended,
       printf('IBM''s chart, for %d member%s', members, iif(members = 1, '', 's')) AS basis,
       iif(recommended IS now, NULL,
           printf('STRUCTURE NAME(%sCSQ_ADMIN) INITSIZE(%d) SIZE(%d)',
                  substr(coalesce(qsg, 'QSG') || '@@@', 1, 4), recommended, 1.5 * recommended)) AS command
FROM used;
