-- about: The log manager in each statistics interval. Volumes are of copy 1 alone, since the
--   record's own totals add both copies. Times are of both copies.
-- uses: stat_interval
CREATE TEMP TABLE log_interval AS
SELECT i.*, qjstwtb, qjstllcp, qjstrbuf, qjstract, qjstrarh, qjstwur,
       qjstbffl / 256.0 AS logged_mib,
       iif(qjstciwr = 0, 0, sum(qjstioci) FILTER (WHERE copy = 0)) / 256.0 AS written_mib,
       iif(qjstciwr = 0, 0, sum(qjstiocount) FILTER (WHERE copy = 0)) AS writes,
       max(copy + 1) FILTER (WHERE qjstiocount > 0) AS copies,
       -- The idle time can pass the interval by microseconds. A writer that neither slept nor
       -- wrote was not measured.
       iif(qjstslptu = 0 AND qjstciwr = 0, NULL, max(0, seconds - qjstslptu / 1e6)) AS busy_seconds,
       sum(qjstiocount) FILTER (WHERE kind = 0) AS single_writes,
       sum(qjstiototio) FILTER (WHERE kind = 0) AS single_us,
       sum(qjstiocount) FILTER (WHERE kind = 1) AS multi_writes,
       sum(qjstiototio) FILTER (WHERE kind = 1) AS multi_us,
       max(qjstiomaxio) FILTER (WHERE qjstiocount > 0) AS longest_us,
       at_max(iif(qjstiocount > 0, qjstiomaxio, NULL), qjstiomaxiot, qjstiomaxiot) AS longest_at_us
FROM stat_interval AS i
CROSS JOIN qjst USING (record_id)
LEFT JOIN qjst_io USING (record_id)
WHERE i.type = 115 AND i.subtype = 1
GROUP BY i.record_id;
