-- about: The growth of each queue manager's log, CPU, channels and work as a whole.
-- period: history
-- uses: plan_growth
--
-- table: member_growth One measure of one queue manager in scope.
-- column: origin_id
-- column: metric "log rate", "cpu", "channels" or "any". One that has no line in plan_growth
--   follows "any".
-- column: factor,allowance,per_day,today_us,basis As in plan_growth.
-- column: lost_factor The greatest factor of the other members of its group; 1 if it has none.

CREATE TEMP TABLE member_growth (
    origin_id INTEGER, metric TEXT, factor, allowance, per_day, today_us, basis, lost_factor,
    PRIMARY KEY (origin_id, metric)
) WITHOUT ROWID;

-- The first row for a key stays.
INSERT OR IGNORE INTO member_growth
SELECT origin_id, column1, factor, allowance, per_day, today_us, basis, 1
FROM plan_growth AS g
JOIN temp.scope ON scope.qmgr = g.qmgr AND scope.system IS g.system
JOIN (VALUES ('log rate'), ('cpu'), ('channels'), ('any')) ON g.metric IN (column1, 'any')
WHERE g.metric = 'any' OR has_line
ORDER BY g.metric = 'any';

UPDATE member_growth AS g SET lost_factor = coalesce(
    (SELECT max(o.factor)
     FROM temp.scope AS own JOIN temp.scope AS other ON other.qsg = own.qsg AND other.qmgr <> own.qmgr
     JOIN member_growth AS o ON o.origin_id = other.origin_id AND o.metric = g.metric
     WHERE own.origin_id = g.origin_id), 1);
