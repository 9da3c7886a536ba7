-- about: Page sets and CF structures that an outage would fill.
-- uses: outage
--
-- subjects: outage_measure
--
-- finding: outage-storage-fills; warning; storage_fills at most --outage s
-- headline: Page set or structure would fill during an outage
-- advice: That stops puts to every queue in it, with reason 2192. Enlarge it to the size that the
--   outage report gives, or lower this queue's MAXDEPTH.
-- measure: `seconds_to_limit` in `outage`, where a page set that cannot expand or a structure is
--   the first limit
-- source: ours

-- A page set that can expand is tested at its present size, which is no real limit.
CREATE TEMP VIEW outage_measure AS
SELECT system, qmgr, start, "end", utc_offset, seconds, queue AS subject, limit_at AS at, note,
       seconds_to_limit AS storage_fills,
       printf('If its getter stopped, %s %s would fill in %s, before MAXDEPTH is reached.',
              first_limit, limit_name, limit_in) AS detail
FROM report_outage
WHERE first_limit = 'structure'
   OR (first_limit = 'page set' AND instr(coalesce(note, ''), 'may expand') = 0);
