-- Views of the roll-ups, which are there whether or not the rows per task are.

-- Accounting for each queue by minute. Counts are spread over the time that the queue was open, so
-- they have fractions.
CREATE VIEW queue_minutes AS SELECT
    origin.system,
    origin.qmgr,
    queue.name AS queue,
    queue.structure,
    queue.page_set,
    datetime(queue_minute.minute_us / 1000000, 'unixepoch')
        AS start_utc, -- [UTC] The minute's start
    queue_minute.puts,
    queue_minute.put_bytes,
    queue_minute.persistent_puts AS persistent_puts, -- Persistent messages put
    queue_minute.gets,
    queue_minute.browses,
    queue_minute.get_calls,
    queue_minute.wait_us / queue_minute.timed_gets
        AS mean_wait_us, -- [microseconds] The mean time on the queue
    queue_minute.min_wait_us,
    queue_minute.max_wait_us,
    queue_minute.deepest,
    queue_minute.queue_id,
    queue_minute.minute_us
FROM queue_minute JOIN queue USING (queue_id) JOIN origin USING (origin_id);

-- Accounting for each queue by hour.
CREATE VIEW queue_hours AS SELECT
    origin.system,
    origin.qmgr,
    queue.name AS queue,
    queue.structure,
    queue.page_set,
    datetime(queue_hour.hour_us / 1000000, 'unixepoch') AS start_utc, -- [UTC] The hour's start
    queue_hour.puts,
    queue_hour.put_bytes,
    queue_hour.persistent_puts AS persistent_puts, -- Persistent messages put
    queue_hour.gets,
    queue_hour.browses,
    queue_hour.get_calls,
    queue_hour.wait_us / queue_hour.timed_gets
        AS mean_wait_us, -- [microseconds] The mean time on the queue
    queue_hour.min_wait_us,
    queue_hour.max_wait_us,
    queue_hour.deepest,
    queue_hour.queue_id,
    queue_hour.hour_us
FROM queue_hour JOIN queue USING (queue_id) JOIN origin USING (origin_id);

-- Accounting for each queue by hour and by who used it.
CREATE VIEW queue_task_hours AS SELECT
    origin.system,
    origin.qmgr,
    queue.name AS queue,
    coalesce((SELECT name FROM code WHERE field = 'connection_type' AND number = task_identity.connection_type),
        '' || task_identity.connection_type)
        AS connection_type, -- Such as CICS, batch or channel initiator
    nullif(task_identity.job, '') AS job, -- Connection name
    nullif(task_identity.transaction_name, '') AS transaction_name, -- CICS transaction or IMS PSB
    nullif(task_identity.channel, '') AS channel, -- Channel
    datetime(queue_task_hour.hour_us / 1000000, 'unixepoch') AS start_utc, -- [UTC] The hour's start
    queue_task_hour.puts,
    queue_task_hour.put_bytes,
    queue_task_hour.persistent_puts AS persistent_puts, -- Persistent messages put
    queue_task_hour.gets,
    queue_task_hour.browses,
    queue_task_hour.get_calls,
    queue_task_hour.wait_us / queue_task_hour.timed_gets
        AS mean_wait_us, -- [microseconds] The mean time on the queue
    queue_task_hour.min_wait_us,
    queue_task_hour.max_wait_us,
    queue_task_hour.deepest,
    queue_task_hour.cpu_us,
    queue_task_hour.queue_id,
    queue_task_hour.hour_us
FROM queue_task_hour JOIN queue USING (queue_id) JOIN origin USING (origin_id)
JOIN task_identity USING (identity_id);

-- Class 3 CPU and messages by hour and by who the tasks were.
CREATE VIEW task_hours AS SELECT
    origin.system,
    origin.qmgr,
    coalesce((SELECT name FROM code WHERE field = 'connection_type' AND number = task_identity.connection_type),
        '' || task_identity.connection_type)
        AS connection_type, -- Such as CICS, batch or channel initiator
    nullif(task_identity.job, '') AS job, -- Connection name
    nullif(task_identity.transaction_name, '') AS transaction_name, -- CICS transaction or IMS PSB
    nullif(task_identity.channel, '') AS channel, -- Channel
    datetime(task_hour.hour_us / 1000000, 'unixepoch') AS start_utc, -- [UTC] The hour's start
    task_hour.ended_tasks AS ended_tasks, -- Tasks that ended
    task_hour.task_cpu_us + task_hour.queue_cpu_us AS cpu_us, -- [microseconds] CPU in all MQI calls
    task_hour.messages,
    task_hour.origin_id,
    task_hour.hour_us
FROM task_hour JOIN origin USING (origin_id) JOIN task_identity USING (identity_id);

-- Each queue's statistics for one interval, from 115.216 or from off z/OS.
CREATE VIEW queue_intervals AS SELECT
    origin.system,
    origin.qmgr,
    queue.name AS queue,
    queue_interval.source,
    datetime(queue_interval.start_us / 1000000, 'unixepoch')
        AS start_utc, -- [UTC] The interval's start
    datetime(queue_interval.end_us / 1000000, 'unixepoch') AS end_utc, -- [UTC] The interval's end
    (queue_interval.end_us - queue_interval.start_us) / 1e6
        AS seconds, -- [seconds] The interval's length
    queue_interval.puts,
    queue_interval.put_bytes,
    queue_interval.gets,
    queue_interval.browses,
    queue_interval.deepest,
    queue_interval.mean_wait_us,
    queue_interval.oldest_age_us,
    queue_interval.queue_id,
    queue_interval.end_us
FROM queue_interval JOIN queue USING (queue_id) JOIN origin USING (origin_id);
