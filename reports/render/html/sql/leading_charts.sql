-- Moves to slot ?1, out of the three slots after it, the charts that stay open in each section: up
-- to six that are the evidence of a warning or worse, and at least ?2.
UPDATE temp.html_part SET slot = ?1
WHERE _rowid_ IN (
    SELECT id
    FROM (SELECT _rowid_ AS id, weight,
                 row_number() OVER (PARTITION BY system, qmgr ORDER BY weight DESC, slot, rank, _rowid_)
                     AS place
          FROM temp.html_part WHERE slot BETWEEN ?1 + 1 AND ?1 + 3)
    WHERE place <= iif(weight > 0, 6, ?2))
