-- The findings in words, with at most ?1 of each id, so that many of one kind hide no other.
SELECT *, iif(unit = 's', duration_text(value), value) AS amount,
       CASE WHEN unit = 's' THEN '' WHEN unit GLOB '%*' THEN unit
            WHEN value = 1 THEN ' ' || rtrim(unit, 's') ELSE ' ' || unit END AS amount_unit,
       iif(threshold <> 0, 'threshold ', '') AS against,
       iif(unit = 's', duration_text(threshold), nullif(threshold, 0)) AS bound,
       iif(threshold <> 0 AND unit GLOB '%*', '%', iif(unit = 'days', ' days', '')) AS sign,
       substr(at, 1, 16) AS minute, 'during ' || lasted AS span, '(' || note || ')' AS remark,
       iif(place = ?1 AND alike > ?1, printf('And %,d more like it.', alike - ?1), '') AS others
FROM (SELECT *, _rowid_ AS position, count(*) OVER (PARTITION BY id) AS alike,
             row_number() OVER (PARTITION BY id ORDER BY _rowid_) AS place
      FROM temp.report_findings WHERE accepted_until IS NULL)
WHERE place <= ?1
ORDER BY position
