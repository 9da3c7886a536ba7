-- about: The queue manager under which events are shown. An event message names no system, so its
--   events are stored under an origin_id of their own. They are shown with the newest SMF data of a
--   queue manager of that name, if there is any.
--
-- table: event_origin One queue manager in scope that may have events.
-- column: event_origin_id The origin_id under which its events are stored.
-- column: scope.*

CREATE TEMP TABLE event_origin AS
SELECT origin.origin_id AS event_origin_id, home.*
FROM origin
JOIN scope AS home ON home.origin_id = (
    SELECT origin_id FROM scope LEFT JOIN extent USING (origin_id)
    WHERE scope.qmgr = origin.qmgr ORDER BY system IS NULL, last_us DESC, system)
WHERE origin.system = '';
