-- about: The size of each application structure at the horizon, as a statement of the CFRM policy.
--   It starts at the recommended size, and z/OS may make it half as large again.
-- period: history
-- uses: plan_sharing sizing_rule
--
-- table: plan_structure One row of plan_sharing.
-- column: plan_row.*

CREATE TEMP TABLE plan_structure AS
WITH sized AS (
    SELECT *, ceiling(1024 * max(coalesce(now, 0), least_structure_mib,
                                 ceiling(structure_fixed_mib + possible_mib / fill))) AS size_kb
    FROM plan_sharing CROSS JOIN sizing_rule
)
SELECT system, qmgr, 'structure' AS resource, subject, 'KB' AS unit, ceiling(1024 * now) AS now,
       ceiling(1024 * peak) AS peak, ceiling(1024 * (structure_fixed_mib + today_mib)) AS needed_today,
       ceiling(1024 * (structure_fixed_mib + needed_mib)) AS needed, size_kb AS recommended, basis,
       iif(size_kb > ceiling(1024 * now) OR (structure IS NULL AND size_kb > 0),
           printf('STRUCTURE NAME(%.4s%s) INITSIZE(%d) SIZE(%d) ALLOWAUTOALT(YES) FULLTHRESHOLD(85)',
                  coalesce(iif(system IS NULL, qmgr, NULL), 'QSG') || '@@@',
                  coalesce(structure, 'NEW'), size_kb, ceiling(1.5 * size_kb)), NULL) AS command,
       notes(iif(now IS NULL AND structure IS NOT NULL,
                 'its size is not known: give --structures or --settings', NULL),
             iif(size_kb > ceiling(1024 * now) OR structure IS NULL,
                 'add your PREFLIST, and confirm the size with CFSizer', NULL), note) AS note,
       first_us, last_us, first_offset, utc_offset, seconds
FROM sized;
