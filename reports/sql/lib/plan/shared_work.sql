-- about: The part of each member's work that is on shared queues. When a member is lost, the others
--   take that part over.
-- period: history
-- uses: known_queue log_interval
--
-- table: shared_work One member of a sharing group in one hour in which it used a shared queue.
-- column: origin_id
-- column: qsg Its sharing group.
-- column: hour_us The start of the hour.
-- column: message_share The share, from 0 to 1, of its puts and gets.
-- column: log_share The share of what its persistent messages logged; 0 if none did.

CREATE TEMP TABLE shared_work AS
WITH stored AS MATERIALIZED (
    SELECT queue_id, r.origin_id, shared, g.qsg, from_us, to_us
    FROM known_queue_row r
    CROSS JOIN known_queue USING (queue_key)
    CROSS JOIN known_queue_group g ON g.origin_id = r.origin_id
    CROSS JOIN temp.scope ON scope.origin_id = r.origin_id
    WHERE r.origin_id IN (SELECT r.origin_id FROM known_queue CROSS JOIN known_queue_row r USING (queue_key)
                          WHERE shared)
),
counted AS (
    SELECT origin_id, qsg, shared, hour_us, 0 AS source, puts, gets, persistent_puts, put_bytes
    FROM stored CROSS JOIN queue_hour USING (queue_id)
    WHERE hour_us > from_us - 3600000000 AND hour_us < to_us
    UNION ALL
    SELECT origin_id, qsg, shared, (start_us + end_us) / 7200000000 * 3600000000, 1, puts, gets,
           persistent_puts, put_bytes
    FROM stored CROSS JOIN queue_interval USING (queue_id)
    WHERE end_us > from_us AND end_us <= to_us
),
summed AS (
    SELECT origin_id, qsg, hour_us, ratio(shared * (puts + gets), puts + gets) AS message_share,
           sum(puts + gets) AS messages, total(persistent_puts) AS logged_puts, total(bytes) AS bytes,
           total(shared * persistent_puts) AS shared_puts, total(shared * bytes) AS shared_bytes
    FROM (SELECT *, 1.0 * persistent_puts * put_bytes / puts AS bytes FROM counted)
    GROUP BY origin_id, hour_us, source
    HAVING message_share > 0
),
logged AS MATERIALIZED (
    SELECT origin_id, (start_us + end_us) / 7200000000 * 3600000000 AS hour_us,
           1048576 * sum(logged_mib) AS log_bytes
    FROM log_interval WHERE origin_id IN (SELECT origin_id FROM stored) GROUP BY 1, 2
),
-- A persistent put logs its size, and by IBM's rule 500 bytes more. Gets and commits add to that, so
-- all that was logged besides the messages is shared out by their number.
shares AS (
    SELECT *, (shared_bytes + overhead * shared_puts) / (bytes + overhead * logged_puts) AS log_share
    FROM (SELECT *, max(500, coalesce((log_bytes - bytes) / logged_puts, 0)) AS overhead
          FROM summed LEFT JOIN logged USING (origin_id, hour_us))
)
-- Of two sources, the one that saw more is believed.
SELECT origin_id, qsg, hour_us, at_max(messages, 0, message_share) AS message_share,
       coalesce(at_max(messages, 0, log_share), 0) AS log_share
FROM shares GROUP BY origin_id, hour_us;

CREATE UNIQUE INDEX _shared_work_key ON shared_work (origin_id, hour_us);
