-- about: Getters that could not keep up with --growth.
-- uses: residency
-- remember: daily
--
-- subjects: wait_growth_measure
--
-- finding: wait-grows; warning; wait_growth at least 2 times
-- evidence: residency projected_max_seconds
-- headline: Growth would lengthen the wait sharply
-- advice: Its getter is near its top speed. Add getters before the work grows. The residency report
--   gives the best get rate seen.
-- measure: `projected_max_seconds` over `max_seconds` in `residency --growth`, where that wait was
--   a minute or more and `projection` is `estimate`
-- source: ours

-- Where the longest wait was under a minute, the getter's own speed has not been seen.
CREATE TEMP VIEW wait_growth_measure AS
SELECT system, qmgr, start, "end", utc_offset, seconds, queue AS subject, max_at AS at, note,
       projected_max_seconds / max_seconds AS wait_growth,
       printf('With %g%% more work its longest wait goes from %s to %s.', growth_pct,
              duration_text(max_seconds), duration_text(projected_max_seconds)) AS detail
FROM setting CROSS JOIN report_residency
WHERE growth_pct > 0 AND max_seconds >= 60 AND projection = 'estimate';
