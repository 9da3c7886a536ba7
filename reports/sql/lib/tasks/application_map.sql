-- about: The rules that say which application owns which work. A map given for this call replaces
--   the stored one.
--
-- table: application_map One rule.
-- column: position Its place in the map. The first rule that matches wins.
-- column: application,department Who owns the work that matches.
-- column: queue,job,transaction_name,channel Patterns with *, all of which must match. NULL matches
--   anything.

CREATE TEMP TABLE application_map AS
SELECT * FROM call_application_rule
UNION ALL
SELECT * FROM main.application_rule WHERE NOT EXISTS (SELECT 1 FROM call_application_rule)
ORDER BY position;

CREATE INDEX application_map_order ON application_map (position);
