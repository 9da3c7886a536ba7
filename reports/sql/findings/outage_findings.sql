-- about: Page sets and CF structures that an outage would fill.
-- uses: outage sizing_page_set sizing_structure
-- takes: every
--
-- subjects: outage_measure
--
-- finding: outage-storage-fills; warning; storage_fills at most --outage s
-- evidence: outage backlog_messages limit_in limit_name
-- headline: Page set or structure would fill during an outage
-- advice: When a page set or structure is full, puts to every queue in it fail with reason 2192.
-- measure: `seconds_to_limit` in `outage`, where the first limit is a structure, or a page set that
--   cannot expand by enough; or the same time when all its getters stop
-- source: ours

CREATE TEMP TABLE _outage_alone AS
SELECT system, qmgr, start, "end", utc_offset, seconds, queue, limit_at, note, seconds_to_limit,
       first_limit, limit_name, limit_in, storage_advice
FROM report_outage
WHERE first_limit = 'structure'
   OR (first_limit = 'page set' AND instr(coalesce(note, ''), 'may expand') = 0);

-- A store that no one queue would fill is a subject of its own.
CREATE TEMP VIEW outage_measure AS
WITH store AS (
    SELECT system, qmgr, 'page set' AS kind, page_set AS name, origin_id, first_us, last_us,
           first_offset, utc_offset, seconds, note, limit_s, limit_from_us, advice
    FROM sizing_page_set WHERE NOT may_expand
    UNION ALL
    SELECT NULL, qsg, 'structure', structure, origin_id, first_us, last_us, first_offset, utc_offset,
           seconds, note, limit_s, limit_from_us, advice
    FROM sizing_structure
)
SELECT system, qmgr, start, "end", utc_offset, seconds, queue AS subject, limit_at AS at, note,
       seconds_to_limit AS storage_fills,
       printf('If its getter stopped, %s %s would fill in %s, before MAXDEPTH is reached.',
              first_limit, limit_name, limit_in) || coalesce(' ' || storage_advice, '') AS detail
FROM _outage_alone
UNION ALL
SELECT system, qmgr, time_text(first_us, first_offset), time_text(last_us, s.utc_offset),
       offset_text(s.utc_offset), seconds, kind || ' ' || name,
       time_text(limit_from_us, (SELECT utc_offset FROM zone WHERE origin_id = s.origin_id
                                 AND from_us <= limit_from_us AND limit_from_us < to_us)),
       note, limit_s,
       printf('If all its getters stopped, it would fill in %s.', duration_text(limit_s))
       || coalesce(' ' || advice, '')
FROM store s
WHERE limit_s IS NOT NULL AND NOT is_timeline()
  AND NOT EXISTS (SELECT 1 FROM _outage_alone a
                  WHERE (a.system, a.qmgr) IS (s.system, s.qmgr) AND first_limit = kind
                    AND limit_name = CAST(name AS TEXT));
