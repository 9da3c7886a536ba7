-- The first names in this call's settings that the database does not know. A structure with ENTSMAX
-- was listed by MQ, so its name is not a typing mistake.
WITH owner (name) AS MATERIALIZED (SELECT qmgr FROM origin UNION SELECT qsg FROM membership)
SELECT 'queue manager ' || qmgr, min(source)
FROM call_qmgr_setting GROUP BY qmgr
HAVING NOT EXISTS (SELECT 1 FROM owner WHERE upper(owner.name) GLOB qmgr)
UNION ALL
SELECT 'structure ' || object, min(source)
FROM call_qmgr_setting WHERE kind = 'structure' AND object <> 'CSQ_ADMIN' GROUP BY object
HAVING NOT max(name = 'ENTSMAX') AND NOT EXISTS (SELECT 1 FROM main.queue WHERE structure = object)
   AND NOT EXISTS (SELECT 1 FROM qest_structure WHERE qeststr = object)
LIMIT 10
