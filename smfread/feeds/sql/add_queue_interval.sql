-- Queue ?1, named ?2 by its source ?3, from ?4 to ?5 at offset ?6; then its figures, from ?8.
--
-- STATQ publishes puts, gets and depth apart and a moment after each other, so a row that ends
-- and starts within a second of this one is the same interval, and is filled in. Dynamic queues
-- fold into one name, so their figures add up, unless ?7 says that this record was seen before.
INSERT INTO queue_interval
    (queue_id, source, start_us, end_us, utc_offset, puts, put_bytes, persistent_puts,
     waiting_getter_puts, gets, browses, get_calls, get_bytes, opens, deepest, mean_wait_us,
     refused_puts, backed_out_puts, backed_out_gets, expired_messages, end_depth, lowest_depth)
VALUES (?1, ?3, ?4,
        coalesce((SELECT end_us FROM queue_interval
                  WHERE queue_id = ?1 AND source = ?3 AND abs(start_us - ?4) < 1000000
                    AND end_us BETWEEN ?5 - min(999999, (?5 - ?4) / 2)
                                   AND ?5 + min(999999, (?5 - ?4) / 2)), ?5),
        ?6, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15, ?16, ?17, ?18, ?19, ?20, ?21, ?22, ?23, ?24)
ON CONFLICT DO UPDATE
SET (puts, put_bytes, persistent_puts, waiting_getter_puts, gets, browses, get_calls, get_bytes,
     opens, deepest, mean_wait_us, refused_puts, backed_out_puts, backed_out_gets, expired_messages,
     end_depth, lowest_depth) = (
    SELECT coalesce(puts + ?8 * adds, puts, ?8),
           coalesce(put_bytes + ?9 * adds, put_bytes, ?9),
           coalesce(persistent_puts + ?10 * adds, persistent_puts, ?10),
           coalesce(waiting_getter_puts + ?11 * adds, waiting_getter_puts, ?11),
           coalesce(gets + ?12 * adds, gets, ?12),
           coalesce(browses + ?13 * adds, browses, ?13),
           coalesce(get_calls + ?14 * adds, get_calls, ?14),
           coalesce(get_bytes + ?15 * adds, get_bytes, ?15),
           coalesce(opens + ?16 * adds, opens, ?16),
           coalesce(max(deepest, ?17), deepest, ?17),
           coalesce(iif(adds, (mean_wait_us * gets + ?18 * ?12) / (gets + ?12), NULL),
                    mean_wait_us, ?18),
           coalesce(refused_puts + ?19 * adds, refused_puts, ?19),
           coalesce(backed_out_puts + ?20 * adds, backed_out_puts, ?20),
           coalesce(backed_out_gets + ?21 * adds, backed_out_gets, ?21),
           coalesce(expired_messages + ?22 * adds, expired_messages, ?22),
           coalesce(end_depth + ?23 * adds, end_depth, ?23),
           coalesce(min(lowest_depth, ?24), lowest_depth, ?24)
    FROM (SELECT name <> ?2 AND NOT ?7 AS adds FROM queue WHERE queue_id = ?1));
