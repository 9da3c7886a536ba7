-- Every saved event message.
CREATE VIEW events AS SELECT
    origin.qmgr,
    datetime(event.time_us / 1000000, 'unixepoch') AS time_utc, -- [UTC] When it was made
    event.type,
    event.type_name,
    event.reason,
    event.reason_name,
    event.object,
    event.object_state,
    event.deepest,
    event.puts,
    event.gets,
    event.since_reset_s AS since_reset_seconds,
    event.data,
    event.origin_id,
    event.time_us
FROM event JOIN origin USING (origin_id);

-- Every saved element of amqsrua's publications.
CREATE VIEW metrics AS SELECT
    origin.qmgr,
    strftime('%Y-%m-%d %H:%M:%f', publication.time_us / 1e6, 'unixepoch') AS time_utc, -- [UTC] When it was published
    nullif(publication.interval_us, 0) / 1e6 AS seconds, -- [seconds] The time that a count covers
    publication.is_first,
    publication.class,
    publication.object,
    item.key AS element, -- Its description
    iif(item.type = 'array', json_extract(item.value, '$[0]'), item.value) AS value, -- As printed
    iif(item.type = 'array', json_extract(item.value, '$[1]'), NULL) AS unit, -- Where one was printed
    publication.origin_id,
    publication.time_us
FROM publication JOIN origin USING (origin_id), json_each(publication.elements) AS item;

-- The history of queue definitions.
CREATE VIEW definitions AS SELECT
    queue_definition.qmgr,
    queue_definition.name AS queue,
    datetime(queue_definition.valid_from_us / 1000000, 'unixepoch') AS valid_from_utc, -- [UTC] The time from which it holds
    queue_definition.type,
    queue_definition.disposition,
    queue_definition.maxdepth,
    queue_definition.structure,
    queue_definition.usage,
    queue_definition.target,
    queue_definition.source,
    queue_definition.stream_queue,
    queue_definition.storage_class
FROM queue_definition;

-- The history of the queue managers' settings.
CREATE VIEW settings AS SELECT
    qmgr_setting.qmgr,
    qmgr_setting.kind,
    qmgr_setting.object,
    qmgr_setting.name,
    datetime(qmgr_setting.valid_from_us / 1000000, 'unixepoch') AS valid_from_utc, -- [UTC] The time from which it holds
    qmgr_setting.number,
    qmgr_setting.word,
    qmgr_setting.source
FROM qmgr_setting;
