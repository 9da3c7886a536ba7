-- The findings that the page holds, in words. The first ?1 of each kind are shown, and the others
-- folded away, so that many of one kind hide no other. With ?2, so are those that are incidents.
-- Advice is open for the first of a kind, unless it is only info, or a warning that an incident explains.
SELECT *, iif(unit = 's', duration_text(value), value) AS amount,
       CASE WHEN unit = 's' THEN '' WHEN unit GLOB '%*' THEN unit
            WHEN value = 1 THEN ' ' || rtrim(unit, 's') ELSE ' ' || unit END AS amount_unit,
       iif(threshold <> 0, 'threshold ', '') AS against,
       iif(unit = 's', duration_text(threshold), nullif(threshold, 0)) AS bound,
       iif(threshold <> 0 AND unit GLOB '%*', '%', iif(unit = 'days', ' days', '')) AS sign,
       substr(at, 1, 16) AS minute, notes('during ' || lasted, status) AS history,
       '(' || note || ')' AS remark, position || '' AS number,
       iif(place > ?1 OR is_told, ' more', '') AS folding,
       iif(place = 1 AND (severity = 'critical' OR position <= 3 OR (severity = 'warning' AND NOT EXISTS (
               SELECT 1 FROM temp.html_evidence e WHERE number < 0 AND e.qmgr IS f.qmgr
               AND instr(effects, f.id || ' (' || f.subject || ')')))), ' open', '') AS opening,
       iif(place = ?1 AND alike > ?1, printf('And %,d more like it.', alike - ?1), '') AS others
FROM (SELECT *, _rowid_ AS position, count(*) OVER (PARTITION BY id) AS alike,
             row_number() OVER (PARTITION BY id ORDER BY _rowid_) AS place,
             ?2 AND id IN (SELECT id FROM temp.html_evidence_kind WHERE is_incident) AS is_told
      FROM temp.report_findings WHERE accepted_until IS NULL) f
WHERE position IN (SELECT number FROM temp.html_evidence)
ORDER BY position
