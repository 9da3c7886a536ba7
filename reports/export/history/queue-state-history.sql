-- title: Queue state history
-- about: What queue statistics (115.216) saw of each queue at the end of each interval. A partial
--   record has no age, and for a shared queue no depth.
-- uses: stat_interval
-- takes: every
-- column: queue_depth Messages on the queue at the end of the interval.
-- column: queue_oldest_message_age The age of the oldest message, in seconds.
-- column: queue_qtime_short The short-term time on the queue, in microseconds.
-- column: queue_qtime_long The long-term time on the queue, in microseconds.
-- column: queue_input_handles Handles open for input.
-- column: queue_output_handles Handles open for output.
SELECT label('qmgr', i.qmgr) || label('system', i.system) || ',platform="ZOS",source="smf"'
           || label('queue', qqstqnam) AS labels,
       i.end_us / 1000 AS time_ms,
       iif(qqstflag & 0xC0000000 = 0xC0000000, NULL, qqstdpth) AS queue_depth,
       iif(qqstflag & 0x40000000, NULL, qqstmage) AS queue_oldest_message_age,
       qqstqtst AS queue_qtime_short,
       qqstqtlt AS queue_qtime_long,
       qqstipct AS queue_input_handles,
       qqstopct AS queue_output_handles
FROM temp.stat_interval i
CROSS JOIN qqst USING (record_id)
WHERE queue_wanted(qqstqnam)
