-- The columns with which every view of a section begins.

-- Each record kept in detail, with readable times.
CREATE VIEW records AS SELECT
    record.record_id,
    record.system,
    record.qmgr,
    record.type || '.' || record.subtype AS record_type, -- SMF type and subtype, such as 115.215
    datetime(CAST(record.time_us - record.interval_us AS INTEGER) / 1000000 + record.utc_offset,
        'unixepoch')
        AS start_time, -- [local time] The interval's start, if it has one, at the offset of its end
    datetime(coalesce(record.time_us / 1000000 + record.utc_offset,
        record.local_us / 1000000), 'unixepoch')
        AS end_time, -- [local time] When the record was written
    iif(record.utc_offset < 0, '-', '+') || strftime('%H:%M', abs(record.utc_offset), 'unixepoch')
        AS utc_offset, -- Local time less UTC, such as -04:00
    record.interval_us / 1e6 AS seconds -- [seconds] The interval's length
FROM record;
