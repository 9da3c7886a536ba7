-- about: The advice of findings, with the present values of the settings that it names.
-- uses: threshold known_setting
--
-- table: settled_advice One finding for one queue manager, where --settings bears on its advice.
-- column: system,qmgr
-- column: id The finding's name.
-- column: advice What to say in place of the finding's own advice.

CREATE TEMP TABLE settled_advice AS
WITH quoted AS (
    SELECT system, qmgr, id, advice, name, value
    FROM known_setting JOIN threshold ON ' ' || advice GLOB '*[^A-Z]' || name || '[^A-Z]*'
    WHERE kind = 'qmgr'
    ORDER BY origin_id, id, instr(advice, name)
)
SELECT system, qmgr, id,
       CASE WHEN id <> 'log-buffer-waits'
            THEN advice || ' At present ' || group_concat(
                     name || ' is ' || value || iif(name = 'MEMLIMIT', ' MiB', ''), ' and ') || '.'
            WHEN value < 4000 THEN printf('Raise OUTBUFF in CSQ6LOGP from %d to 4000.', value)
            ELSE 'OUTBUFF is already 4000, so the log''s disks are too slow: see mean_write_us in'
                 || ' the log report, and stripe the active logs.' END AS advice
FROM quoted
GROUP BY system, qmgr, id;
