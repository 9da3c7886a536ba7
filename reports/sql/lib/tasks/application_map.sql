-- about: The application rules in force. A map given for this call replaces the stored one.
CREATE TEMP TABLE application_map AS
SELECT * FROM call_application_rule
UNION ALL
SELECT * FROM main.application_rule WHERE NOT EXISTS (SELECT 1 FROM call_application_rule)
ORDER BY position;

CREATE INDEX application_map_order ON application_map (position);
