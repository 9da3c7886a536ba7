-- title: Page set history
-- about: A sample for each page set at the end of each statistics interval.
-- uses: stat_interval
-- takes: every
-- column: pageset_pages_total Pages in the page set.
-- column: pageset_pages_unused Unused pages at the end of the interval.
-- column: pageset_pages_persistent Pages that hold persistent data.
-- column: pageset_pages_nonpersistent Pages that hold non-persistent data.
-- column: pageset_expansion_count Expansions, as the queue manager counts them.
-- column: pageset_status 0 available, 1 defined, 2 offline, 3 not defined, 4 suspended.
-- column: pageset_times_full Times in the interval that it was full.
SELECT label('qmgr', i.qmgr) || label('system', i.system) || ',platform="ZOS",source="smf"'
           || label('pageset', qis1psno) || label('bufferpool', qis1bpno) AS labels,
       i.end_us / 1000 AS time_ms,
       qis1topg AS pageset_pages_total,
       qis1unpg AS pageset_pages_unused,
       qis1ppg AS pageset_pages_persistent,
       qis1nppg AS pageset_pages_nonpersistent,
       qis1expn AS pageset_expansion_count,
       qis1stat AS pageset_status,
       qis1full AS pageset_times_full
FROM temp.stat_interval i
CROSS JOIN qis1 USING (record_id)
WHERE qis1topg > 0
