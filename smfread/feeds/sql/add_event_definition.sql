-- The definition in the configuration event's data ?1, for queue manager ?2, from time ?3.
-- ?4 is 1 to record a deletion. ?5 is 1 to replace one of the same time: the last change wins.
WITH said AS MATERIALIZED (
    SELECT trim(coalesce(?1 ->> '$.queueName', ?1 ->> '$.qName')) AS name,
           lower(coalesce(?1 ->> '$.queueType', ?1 ->> '$.qType')) AS type,
           lower(?1 ->> '$.qsgDisp') AS disposition,
           coalesce(?1 ->> '$.maxQueueDepth', ?1 ->> '$.maxQDepth') AS maxdepth,
           nullif(trim(?1 ->> '$.cfStrucName'), '') AS structure,
           lower(?1 ->> '$.usage') AS usage,
           iif(?1 ->> '$.baseType' LIKE 'topic', NULL,
               nullif(trim(coalesce(?1 ->> '$.baseObjectName', ?1 ->> '$.baseQueueName',
                                    ?1 ->> '$.baseQName')), '')) AS target,
           nullif(trim(coalesce(?1 ->> '$.streamQueueName', ?1 ->> '$.streamQName')), '')
               AS stream_queue,
           nullif(trim(?1 ->> '$.storageClass'), '') AS storage_class
)
INSERT INTO queue_definition
    (valid_from_us, qmgr, name, disposition, position, type, maxdepth, structure, usage, target,
     source, stream_queue, storage_class)
SELECT ?3, ?2, name,
       CASE WHEN disposition IN ('shared', 'copy', 'group') THEN disposition
            WHEN disposition IS NOT NULL THEN 'qmgr' ELSE '' END,
       0, iif(?4, 'deleted', type),
       iif(NOT ?4 AND maxdepth <> '' AND maxdepth NOT GLOB '*[^0-9]*', maxdepth, NULL),
       structure,
       CASE usage WHEN 'normal' THEN 'normal' WHEN 'transmission' THEN 'xmitq' END,
       target, 'event', stream_queue, storage_class
FROM said
WHERE type IN ('local', 'model', 'alias', 'remote') AND name <> '' AND NOT instr(name, '*')
  AND NOT (type = 'local' AND coalesce(?1 ->> '$.definitionType', '') LIKE '%dynamic%')
ON CONFLICT DO UPDATE
SET (position, type, maxdepth, structure, usage, target, source, stream_queue, storage_class)
  = (0, excluded.type, excluded.maxdepth, excluded.structure, excluded.usage, excluded.target,
     'event', excluded.stream_queue, excluded.storage_class)
WHERE ?5;
