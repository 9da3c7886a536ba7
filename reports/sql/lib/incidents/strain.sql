-- about: The times when a resource ran short: the findings that an incident could explain. Those
--   that look ahead, or judge the data itself, are left out.
-- uses: raised_finding interval_crossing pool_interval page_set_interval
--
-- table: strain One unbroken run of intervals in which one finding was raised.
-- column: strain_id A number for it.
-- column: system,qmgr
-- column: subject,id,finding,severity_rank As in raised_finding.
-- column: pool,page_set The subject's number, if it is one of these.
-- column: pages [4 KB pages] Its size, likewise.
-- column: start_us,end_us The run's bounds. For a queue, the minute in which it was deepest.
-- column: onset_us The end of its first interval.

CREATE TEMP TABLE strain AS
WITH crossing AS (
    SELECT c.system, c.qmgr, subject, id, finding, severity_rank, pool, page_set,
           coalesce(start_us, end_us) AS start_us, end_us
    FROM interval_crossing AS c
    JOIN raised_finding AS f USING (subject, id)
    WHERE (c.system, c.qmgr) IS (f.system, f.qmgr) AND id NOT IN ('records-missing', 'restarts')
),
joined AS (
    SELECT *, max(end_us) OVER (PARTITION BY system, qmgr, subject, id ORDER BY start_us, end_us
                                ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING) AS reached_us
    FROM crossing
),
numbered AS (
    SELECT *, total(start_us > reached_us + 1000000)
              OVER (PARTITION BY system, qmgr, subject, id ORDER BY start_us, end_us) AS run
    FROM joined
),
size AS MATERIALIZED (
    SELECT system, qmgr, 'pool ' || pool AS subject, min(buffers) AS pages FROM pool_interval
    GROUP BY origin_id, pool
    UNION ALL
    SELECT system, qmgr, 'page set ' || page_set, min(pages) FROM page_set_interval
    GROUP BY origin_id, page_set
),
found AS (
    SELECT system, qmgr, subject, id, finding, severity_rank, pool, page_set, pages,
           min(start_us) AS start_us, max(end_us) AS end_us, min(end_us) AS onset_us
    FROM numbered LEFT JOIN size USING (system, qmgr, subject)
    GROUP BY system, qmgr, subject, id, run
    UNION ALL
    SELECT system, qmgr, subject, id, finding, severity_rank, NULL, NULL, NULL, at_us,
           at_us + 60000000, at_us + 60000000
    FROM (SELECT *, 1000000 * strftime('%s', coalesce(at, start) || utc_offset) AS at_us
          FROM raised_finding
          WHERE id IN ('queue-at-maxdepth', 'queue-deep', 'queue-full-event', 'queue-high-event'))
)
SELECT row_number() OVER (ORDER BY start_us, system, qmgr, subject, id) AS strain_id, * FROM found;
