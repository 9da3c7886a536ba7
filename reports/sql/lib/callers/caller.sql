-- about: The callers that have accounting in the period's hours, in words.
--
-- table: caller One kind of task on one queue manager.
-- column: identity_id Its row in task_identity.
-- column: origin_id
-- column: connection_type,job,channel,transaction As the report cpu gives them.
-- column: name For a sentence: "channel TO.QM2", "transaction PAY1 in CICSA" or "job LEDGER".
-- column: is_own 1 for MQ's own tasks, which work for no application or channel.

CREATE TEMP TABLE caller (
    identity_id INTEGER PRIMARY KEY, origin_id INTEGER, connection_type TEXT, job TEXT,
    channel TEXT, "transaction" TEXT, name TEXT, is_own INTEGER
);

INSERT INTO caller
SELECT identity_id, origin_id,
       CASE connection_type
           WHEN 1 THEN 'CICS' WHEN 2 THEN 'batch or TSO' WHEN 3 THEN 'IMS control'
           WHEN 4 THEN 'IMS MPP or BMP' WHEN 5 THEN 'command server' WHEN 6 THEN 'channel initiator'
           WHEN 7 THEN 'RRS' WHEN 8 THEN 'IGQ' ELSE 'type ' || connection_type
       END,
       nullif(job, ''), nullif(channel, ''), nullif(transaction_name, ''),
       CASE WHEN channel <> '' THEN 'channel ' || channel
            WHEN transaction_name <> ''
            THEN iif(connection_type = 1, 'transaction ', 'PSB ') || transaction_name || ' in ' || job
            WHEN job <> '' THEN 'job ' || job
            ELSE 'a task with no name'
       END,
       connection_type IN (5, 6, 8) AND channel = ''
FROM task_identity
WHERE identity_id IN (SELECT identity_id FROM temp.scope CROSS JOIN task_hour USING (origin_id)
                      WHERE hour_us > from_us - 3600000000 AND hour_us < to_us);
