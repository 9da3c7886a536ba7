-- about: The log manager (115.1). With dual logging, volumes are those of one copy, although the
--   record's own totals add both. Write times are those of both copies.
-- uses: stat_interval
--
-- table: log_interval One queue manager's log in one statistics interval.
-- column: stat_interval.*
-- column: qjstwtb Times that a task waited for a free log buffer.
-- column: qjstllcp Checkpoints. Before MQ 9, only those that LOGLOAD caused.
-- column: qjstrbuf,qjstract,qjstrarh Reads served from the buffers, an active log and an archive
--   log.
-- column: qjsttvc Reads of an archive log that waited because its tape was in use.
-- column: qjstwur Reads that waited for a resource such as a tape unit.
-- column: logged_mib [MiB] Log space used.
-- column: written_mib [MiB] Written to disk. A part-filled page is written again, so this is the
--   greater.
-- column: writes Write operations.
-- column: copies 2 with dual logging, otherwise 1; NULL if nothing was written.
-- column: busy_seconds [s] The time in which the log writer was not idle; NULL if MQ did not
--   measure it.
-- column: single_writes,multi_writes Writes of one page and of several pages, to both copies.
-- column: single_us,multi_us [microseconds] The total time of each.
-- column: copy_1_writes,copy_2_writes Writes to each copy.
-- column: copy_1_us,copy_2_us [microseconds] The total time of each.
-- column: longest_us [microseconds] The slowest write.
-- column: longest_at_us When that was.

CREATE TEMP TABLE log_interval AS
SELECT i.*, qjstwtb, qjstllcp, qjstrbuf, qjstract, qjstrarh, qjsttvc, qjstwur,
       qjstbffl / 256.0 AS logged_mib,
       iif(qjstciwr = 0, 0, sum(qjstioci) FILTER (WHERE copy = 0)) / 256.0 AS written_mib,
       iif(qjstciwr = 0, 0, sum(qjstiocount) FILTER (WHERE copy = 0)) AS writes,
       max(copy + 1) FILTER (WHERE qjstiocount > 0) AS copies,
       -- The idle time can be a few microseconds longer than the interval. If the writer neither
       -- slept nor wrote, MQ did not measure it.
       iif(qjstslptu = 0 AND qjstciwr = 0, NULL,
           max(0, seconds - max(0, qjstslptu) / 1e6)) AS busy_seconds,
       sum(qjstiocount) FILTER (WHERE kind = 0) AS single_writes,
       sum(qjstiototio) FILTER (WHERE kind = 0) AS single_us,
       sum(qjstiocount) FILTER (WHERE kind = 1) AS multi_writes,
       sum(qjstiototio) FILTER (WHERE kind = 1) AS multi_us,
       sum(qjstiocount) FILTER (WHERE copy = 0) AS copy_1_writes,
       sum(qjstiocount) FILTER (WHERE copy = 1) AS copy_2_writes,
       sum(qjstiototio) FILTER (WHERE copy = 0) AS copy_1_us,
       sum(qjstiototio) FILTER (WHERE copy = 1) AS copy_2_us,
       max(qjstiomaxio) FILTER (WHERE qjstiocount > 0) AS longest_us,
       at_max(iif(qjstiocount > 0, qjstiomaxio, NULL), qjstiomaxiot, qjstiomaxiot) AS longest_at_us
FROM stat_interval AS i
CROSS JOIN qjst USING (record_id)
LEFT JOIN qjst_io USING (record_id)
WHERE i.type = 115 AND i.subtype = 1
GROUP BY i.record_id;
