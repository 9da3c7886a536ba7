-- The first eleven values are the first eleven of read_event.sql.
INSERT OR IGNORE INTO event
    (type, reason, type_name, reason_name, object_state, object, deepest, puts, gets, since_reset_s,
     data, origin_id, time_us, hash, occurrence, position)
VALUES (?, ?, ?, ?, ?, trim(?), ?, ?, ?, ?, ?, ?, ?, ?, ?, ?);
