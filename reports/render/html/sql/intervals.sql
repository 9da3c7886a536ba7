-- The statistics intervals that are not just one bucket of ?1 microseconds. Their ends are in whole
-- seconds, as reports give them.
INSERT INTO temp.html_interval
SELECT qmgr, system, type || '.' || subtype, start_us / 1000000 * 1000000,
       (start_us + end_us) / 2, end_us / 1000000 * 1000000
FROM temp.stat_interval
WHERE type = 115 AND end_us > start_us
  AND (end_us - start_us <> ?1 OR (start_us + 1000000 * utc_offset) % ?1 <> 0)
