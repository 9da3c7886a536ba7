-- The plan's soonest rows, in the room that the incidents' advice has left.
INSERT INTO temp.html_summary
SELECT 'first', NULL, 'plan',
       printf('%s %s from %,d to %,d %s', iif(action = 'now', 'Raise', 'By ' || act_by || ', raise'),
              CASE resource WHEN 'maxdepth' THEN 'the depth limit of ' || subject
                   WHEN 'pool' THEN 'buffer ' || subject
                   WHEN 'page-set' THEN subject
                   WHEN 'structure' THEN 'structure ' || subject
                   WHEN 'admin-structure' THEN 'structure ' || subject
                   WHEN 'smds' THEN 'the message data set of ' || subject
                   WHEN 'memlimit' THEN 'the memory limit'
                   WHEN 'active-logs' THEN 'the active logs'
                   WHEN 'cpu' THEN 'the processor capacity'
                   ELSE 'the number of ' || resource END,
              round(size_now), ceiling(recommended), unit),
       notes(queue_manager, iif(note LIKE '%spilled only once%', 'it spilled only once: see the incidents first', NULL),
             iif(growth_pct > 0, printf('allows for %,d%% growth', growth_pct), NULL))
FROM temp.html_plan
WHERE action IN ('now', 'by date')
LIMIT 3 - (SELECT count(*) FROM temp.html_summary WHERE block = 'first');
