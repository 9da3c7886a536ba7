-- about: The size that each page set needs if the getters of all its queues stop together.
-- uses: sizing_store sizing_rule
--
-- table: sizing_page_set One page set that has statistics or a known queue.
-- column: origin_id,system,qmgr,first_us,last_us,first_offset,utc_offset,seconds,note
-- column: store_id,limit_s,limit_from_us,may_expand,queues,largest_queue As in sizing_store.
-- column: page_set Its number.
-- column: now [4 KB pages] Its size in the last interval.
-- column: peak [4 KB pages] The most in use at the end of an interval.
-- column: standing,needed,possible [4 KB pages] As in sizing_store: whole sizes, not extra pages.
-- column: recommended [4 KB pages] possible with the margin; at most 64 GB, and not below now.
-- column: too_large 1 if 64 GB cuts that short.
-- column: advice What to do, as a sentence; NULL if it is large enough.

CREATE TEMP TABLE sizing_page_set AS
WITH sized AS (
    SELECT *, ceiling(margin * possible - 1e-4) AS wanted,
           max(coalesce(size, 0), min(ceiling(margin * possible - 1e-4), most_pages)) AS recommended
    FROM sizing_store CROSS JOIN sizing_rule
    WHERE kind = 'page set'
)
SELECT scope.origin_id, system, qmgr, first_us, last_us, first_offset, s.utc_offset, seconds, note,
       store_id, limit_s, limit_from_us, may_expand, queues, largest_queue,
       CAST(name AS INTEGER) AS page_set,
       size AS now, most_used AS peak, standing, ceiling(needed - 1e-4) AS needed, possible,
       recommended, wanted > most_pages AS too_large,
       CASE WHEN wanted > most_pages
            THEN printf('Page set %d needs %,d pages, %,d with the margin, and cannot grow past 64 GB'
                        || ' (%,d): spread the load over %d page sets.', name,
                        ceiling(needed - 1e-4), wanted, most_pages, ceiling(1.0 * wanted / most_pages))
            WHEN recommended > coalesce(size, 0)
            THEN printf('Page set %d needs %,d pages: give it %,d%s.', name, ceiling(needed - 1e-4),
                        recommended,
                        iif(recommended >= plain_pages AND coalesce(size, 0) <= plain_pages,
                            ', which is past 4 GB and takes extended addressability', ''))
       END || iif(left_out IS NULL, '', ' That is for the selected queues only.') AS advice
FROM sized s JOIN temp.scope ON scope.origin_id = holder;

CREATE INDEX _sizing_page_set_key ON sizing_page_set (origin_id, page_set);
