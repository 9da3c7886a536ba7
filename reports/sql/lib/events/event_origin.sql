-- about: Where each queue manager's events are shown. They name no system, so they go with its SMF,
--   where there is any.
CREATE TEMP TABLE event_origin AS
SELECT origin.origin_id AS event_origin_id, home.*
FROM origin
JOIN scope AS home ON home.origin_id = (
    SELECT origin_id FROM scope LEFT JOIN extent USING (origin_id)
    WHERE scope.qmgr = origin.qmgr ORDER BY system IS NULL, last_us DESC, system)
WHERE origin.system = '';
