-- about: What --settings gave, as it held at the period's end. A file given for this call beats
--   what is stored; then a name beats a pattern; then the latest holds.
--
-- table: known_setting One setting of one queue manager in scope. Those of a sharing group are
--   repeated for each member.
-- column: origin_id,system,qmgr,qsg As in scope.
-- column: kind What has it: "qmgr", "pool", "page set", "structure" or "storage class".
-- column: object That object's name or number, as text; '' for the queue manager.
-- column: name The setting, such as OUTBUFF.
-- column: value A number or a word.
-- column: for_call 1 if a file was given for this call, 0 if it is stored.
-- column: is_newer 1 if it is for this call, or was stored after the period's last record.
--
-- table: known_storage_class One storage class of one queue manager in scope.
-- column: origin_id
-- column: storage_class Its name.
-- column: page_set,pool Where its queues keep their messages; the pool is NULL if it is not known.

CREATE TEMP TABLE known_setting (
    origin_id INTEGER, system TEXT, qmgr TEXT, qsg TEXT, kind TEXT, object TEXT, name TEXT,
    value NUMERIC, for_call INTEGER, is_newer INTEGER, PRIMARY KEY (origin_id, name, object)
) WITHOUT ROWID;

-- The first row for a key stays.
INSERT OR IGNORE INTO known_setting
WITH given AS (
    SELECT 1 AS for_call, * FROM call_qmgr_setting
    UNION ALL
    SELECT 0, * FROM qmgr_setting
)
SELECT origin_id, system, scope.qmgr, qsg, kind, object, name, coalesce(number, word), for_call,
       for_call OR coalesce(valid_from_us >= min(last_us, to_us) AND (open_ended OR valid_from_us < to_us), 0)
FROM given CROSS JOIN scope LEFT JOIN extent USING (origin_id) CROSS JOIN setting
WHERE name_matches(given.qmgr, scope.qmgr) OR given.qmgr = qsg
   OR (kind = 'structure' OR name = 'MEMBERS')
      AND (given.qmgr, qsg) IN (SELECT qmgr, qsg FROM membership JOIN origin USING (origin_id))
ORDER BY for_call DESC, instr(given.qmgr, '*') > 0,
         given.qmgr <> scope.qmgr AND kind <> 'structure' AND name <> 'MEMBERS',
         iif(open_ended OR valid_from_us < to_us, valid_from_us, -valid_from_us) DESC, given.qmgr;

CREATE TEMP VIEW known_storage_class AS
SELECT class.origin_id, class.object AS storage_class, class.value AS page_set, pool.value AS pool
FROM known_setting AS class
LEFT JOIN known_setting AS pool ON pool.origin_id = class.origin_id AND pool.name = 'BUFFPOOL'
                               AND pool.object = CAST(class.value AS TEXT)
WHERE class.name = 'PSID';
