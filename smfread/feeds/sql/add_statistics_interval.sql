-- One interval takes several messages where there are many queues.
INSERT OR IGNORE INTO statistics_interval (origin_id, end_us, start_us, utc_offset)
VALUES (?, ?, ?, ?);
