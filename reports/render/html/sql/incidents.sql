-- The ?1 incidents that the page holds. Where there are over ?2, only two of each kind are unfolded.
CREATE TEMP TABLE html_incident AS
SELECT *, count(*) OVER () AS incidents, iif(count(*) OVER () > ?2 AND place > 2, ' more', '') AS folding,
       position || '' AS number, substr(start, 1, 16) AS minute,
       'for ' || duration_text(nullif(seconds, 0)) AS span,
       'Its findings: ' || effects || '.' AS explains, '(' || note || ')' AS remark
FROM (SELECT *, _rowid_ AS position, count(*) OVER (PARTITION BY kind, severity = 'info') AS alike,
             row_number() OVER (PARTITION BY kind ORDER BY _rowid_) AS place
      FROM temp.report_incidents)
ORDER BY place > 2, position
LIMIT ?1
