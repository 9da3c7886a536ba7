-- The envelope of the event ?1, and the few items of its data that have columns. Keys with Q for
-- Queue are those of amqsevt's rewrite in Go.
SELECT nullif(CAST(?1 ->> '$.eventType.value' AS INTEGER), 0),
       CAST(?1 ->> '$.eventReason.value' AS INTEGER),
       ?1 ->> '$.eventType.name',
       ?1 ->> '$.eventReason.name',
       ?1 ->> '$.objectState',
       CASE CAST(?1 ->> '$.eventType.value' AS INTEGER)
           WHEN 45 THEN coalesce(?1 ->> '$.eventData.baseObjectName',
                                 ?1 ->> '$.eventData.baseQueueName', ?1 ->> '$.eventData.baseQName',
                                 ?1 ->> '$.eventData.queueName', ?1 ->> '$.eventData.qName')
           ELSE coalesce(?1 ->> '$.eventData.channelName', ?1 ->> '$.eventData.queueName',
                         ?1 ->> '$.eventData.qName', ?1 ->> '$.eventData.commandData.queueName',
                         ?1 ->> '$.eventData.commandData.channelName') END,
       coalesce(?1 ->> '$.eventData.highQueueDepth', ?1 ->> '$.eventData.highQDepth'),
       ?1 ->> '$.eventData.msgEnqCount',
       ?1 ->> '$.eventData.msgDeqCount',
       ?1 ->> '$.eventData.timeSinceReset',
       coalesce(?1 -> '$.eventData', '{}'),
       CASE WHEN CAST(?1 ->> '$.eventCreation.epoch' AS INTEGER) BETWEEN 1 AND 1e10
            THEN ?1 ->> '$.eventCreation.epoch'
            WHEN ?1 ->> '$.eventCreation.timeStamp' LIKE '____-__-__%'
            THEN unixepoch(?1 ->> '$.eventCreation.timeStamp') END,
       ?1 ->> '$.correlationID',
       -- A configuration event does not name its queue manager, and may have been forwarded.
       trim(coalesce(?1 ->> '$.eventData.queueMgrName', ?1 ->> '$.eventData.qMgrName', ?2,
                     ?1 ->> '$.eventSource.queueMgr', ?1 ->> '$.eventSource.queueManager',
                     ?1 ->> '$.eventData.eventQueueMgr', ?1 ->> '$.eventData.eventQMgr',
                     ?1 ->> '$.eventData.commandContext.eventQueueMgr'));
