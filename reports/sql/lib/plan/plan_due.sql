-- about: When each row of the plan is due. A pool takes all its advised storage on the day that it is
--   enlarged, so MEMLIMIT is due with the first change that no longer fits.
-- period: history
-- uses: plan_row plan_term plan_memlimit
--
-- table: plan_due One row of plan_row.
-- column: plan_row.*
-- column: action As in the report plan.
-- column: days_left [days] From today_us until it is due; NULL if it never is.
-- column: is_awaited 1 if other rows must wait for it.
-- column: today_us As in plan_term.

CREATE TEMP TABLE plan_due AS
WITH judged AS (
    SELECT *, CASE WHEN now IS NULL OR recommended IS NULL THEN 'unknown'
                   WHEN min(needed_today, needed) > now THEN 'now'
                   WHEN needed > now THEN 'by date'
                   WHEN recommended > now OR command IS NOT NULL THEN 'margin' ELSE 'none' END AS action
    FROM plan_row
)
SELECT judged.*,
       CASE action WHEN 'now' THEN 0 WHEN 'margin' THEN horizon_days
            WHEN 'by date' THEN horizon_days * (now - needed_today) / (needed - needed_today)
       END AS days_left, 0 AS is_awaited, today_us
FROM judged CROSS JOIN plan_term;

CREATE TEMP TABLE _plan_due_claim AS
WITH due AS MATERIALIZED (SELECT rowid AS row_id, * FROM plan_due WHERE resource IN ('pool', 'smds'))
SELECT row_id, c.system, c.qmgr, mib, coalesce(days_left, horizon_days) AS days_left,
       m.needed_today + total(mib) OVER (PARTITION BY c.system, c.qmgr
                                         ORDER BY coalesce(days_left, horizon_days)) > m.now AS must_wait,
       m.needed > m.now AS is_short, m.recommended
FROM memlimit_claim AS c
JOIN plan_memlimit AS m ON (m.system, m.qmgr) IS (c.system, c.qmgr)
LEFT JOIN due ON (due.resource, due.subject) = (c.resource, c.subject)
             AND (due.system, due.qmgr) IS (c.holder_system, c.holder)
CROSS JOIN plan_term;

UPDATE plan_due
SET needed_today = min(needed, round(needed_today + mib_today)),
    days_left = iif(action = 'now', 0, coalesce(first_wait, days_left)),
    is_awaited = first_wait IS NOT NULL,
    action = iif(first_wait = 0, 'now', action)
FROM (SELECT system AS its_system, qmgr AS its_qmgr, total(mib) FILTER (WHERE days_left = 0) AS mib_today,
             min(days_left) FILTER (WHERE must_wait AND is_short) AS first_wait
      FROM _plan_due_claim GROUP BY system, qmgr)
WHERE resource = 'memlimit' AND (system, qmgr) IS (its_system, its_qmgr);

UPDATE plan_due SET note = notes(wait, note)
FROM (SELECT row_id, printf('first raise MEMLIMIT of %s, which takes a restart',
                            group_concat(printf('%s to %dG', qmgr, recommended / 1024), ' and ')) AS wait
      FROM _plan_due_claim WHERE must_wait AND is_short GROUP BY row_id)
WHERE plan_due.rowid = row_id;
