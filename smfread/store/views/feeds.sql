-- Every saved event message.
CREATE VIEW events AS
SELECT origin.qmgr AS qmgr,
       datetime(event.time_us / 1000000, 'unixepoch') AS time_utc, -- When it was made
       event.type AS type,
       event.type_name AS type_name,
       event.reason AS reason,
       event.reason_name AS reason_name,
       event.object AS object,
       event.object_state AS object_state,
       event.deepest AS deepest,
       event.puts AS puts,
       event.gets AS gets,
       event.since_reset_s AS since_reset_seconds,
       event.data AS data
FROM event JOIN origin USING (origin_id);

-- Every saved element of amqsrua's publications.
CREATE VIEW metrics AS
SELECT origin.qmgr AS qmgr,
       strftime('%Y-%m-%d %H:%M:%f', publication.time_us / 1e6, 'unixepoch') AS time_utc, -- When it was published
       nullif(publication.interval_us, 0) / 1e6 AS seconds, -- [seconds] The time that a count covers
       publication.is_first AS is_first,
       publication.class AS class,
       publication.object AS object,
       item.key AS element, -- Its description
       iif(item.type = 'array', json_extract(item.value, '$[0]'), item.value) AS value, -- As printed
       iif(item.type = 'array', json_extract(item.value, '$[1]'), NULL) AS unit -- Where one was printed
FROM publication JOIN origin USING (origin_id), json_each(publication.elements) AS item;

-- The history of queue definitions.
CREATE VIEW definitions AS
SELECT queue_definition.qmgr AS qmgr,
       queue_definition.name AS queue,
       datetime(queue_definition.valid_from_us / 1000000, 'unixepoch') AS valid_from_utc, -- The time from which it holds
       queue_definition.type AS type,
       queue_definition.disposition AS disposition,
       queue_definition.maxdepth AS maxdepth,
       queue_definition.structure AS structure,
       queue_definition.usage AS usage,
       queue_definition.target AS target,
       queue_definition.source AS source
FROM queue_definition;
