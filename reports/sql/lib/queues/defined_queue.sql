-- about: The local and remote queues that are defined at the period's end. Patterns and SYSTEM.*
--   queues are left out.
--
-- table: defined_queue One definition.
-- column: name The queue's name.
-- column: owner The queue manager or sharing group that has it, in capitals. It may be a pattern
--   with *.
-- column: disposition QSGDISP, in small letters; NULL if it was not given.
-- column: type "local" or "remote".
-- column: maxdepth [messages] MAXDEPTH.
-- column: usage "xmitq" for a transmission queue.
-- column: storage_class STGCLASS.
--
-- table: defined_queue_home One queue manager in scope on which an owner's queues can be used.
-- column: owner As in defined_queue.
-- column: scope.*

CREATE TEMP TABLE defined_queue AS
WITH moment AS (
    SELECT iif(open_ended, 1 << 62, (SELECT max(to_us) - 1 FROM scope)) AS at_us FROM setting
),
-- Of two rows for one queue, the one with the greater precedence holds.
stated AS MATERIALIZED (
    SELECT * FROM (
        SELECT name, qmgr, disposition, type, maxdepth, usage, storage_class, position,
               iif(valid_from_us <= at_us, valid_from_us, -valid_from_us) AS precedence
        FROM queue_definition, moment
        UNION ALL
        SELECT name, qmgr, disposition, type, maxdepth, usage, storage_class, position, 1 << 62
        FROM call_queue_definition)
    WHERE NOT instr(name, '*') AND name NOT LIKE 'SYSTEM.%' AND queue_wanted(name)
),
-- A shared or group definition belongs to the group of the member that printed it.
owned AS (
    SELECT stated.*,
           coalesce((SELECT qsg FROM scope
                     WHERE upper(stated.qmgr) = qsg OR (disposition IN ('shared', 'group')
                           AND upper(stated.qmgr) = upper(scope.qmgr) AND qsg IS NOT NULL)),
                    upper(qmgr)) AS owner
    FROM stated
),
ranked AS (
    SELECT *, row_number() OVER (PARTITION BY name, owner ORDER BY precedence DESC, position,
                                                                  disposition) AS place,
           max(NOT instr(owner, '*')) OVER by_name AS is_placed,
           max(disposition = 'copy') OVER by_name AS is_copied,
           max(iif(type = 'deleted' AND owner = '*', precedence, NULL)) OVER by_name AS deleted
    FROM owned
    WINDOW by_name AS (PARTITION BY name)
)
SELECT name, owner, nullif(disposition, '') AS disposition, type, maxdepth, usage, storage_class
FROM ranked
WHERE place = 1 AND type IN ('local', 'remote') AND (deleted IS NULL OR precedence > deleted)
  AND NOT (instr(owner, '*') AND is_placed) AND NOT (disposition = 'group' AND is_copied);

CREATE TEMP TABLE defined_queue_home AS
SELECT owner, scope.*
FROM (SELECT DISTINCT owner FROM defined_queue)
JOIN scope ON name_matches(owner, qmgr) OR (qsg IS NOT NULL AND name_matches(owner, qsg));
CREATE INDEX temp.defined_queue_home_by_owner ON defined_queue_home (owner);
