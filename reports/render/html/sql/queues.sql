-- Every queue, with its figures from several reports. Those that would fill soonest come first, and
-- those that are defined but were not seen come last.

-- A report that the call has left out leaves its cells empty.
CREATE TEMP TABLE IF NOT EXISTS report_flows
    (system, qmgr, queue, role, opened_as, channel, job, "transaction");
CREATE TEMP TABLE IF NOT EXISTS report_residency (system, qmgr, queue, avg_seconds, max_seconds);
CREATE TEMP TABLE IF NOT EXISTS report_fill_time
    (system, qmgr, queue, maxdepth, fills_in, fill_seconds_worst);
CREATE TEMP TABLE IF NOT EXISTS report_unused_queues (qmgr, queue, maxdepth, state);

CREATE TEMP TABLE html_queue_end AS
WITH caller AS (
    SELECT system, qmgr, queue, role, opened_as,
           coalesce(channel, job || coalesce(' ' || "transaction", '')) AS name,
           row_number() OVER (PARTITION BY queue, qmgr, system, role ORDER BY _rowid_) AS place
    FROM temp.report_flows
)
SELECT queue, qmgr, system,
       notes(group_concat(name, '; ') FILTER (WHERE role = 'put' AND place <= 3),
             nullif(max(place - 3) FILTER (WHERE role = 'put' AND place > 3), 0) || ' more') AS put_by,
       notes(group_concat(name, '; ') FILTER (WHERE role = 'get' AND place <= 3),
             nullif(max(place - 3) FILTER (WHERE role = 'get' AND place > 3), 0) || ' more') AS got_by,
       notes(max(opened_as) FILTER (WHERE role = 'put'),
             nullif(max(opened_as) FILTER (WHERE role = 'get'),
                    max(opened_as) FILTER (WHERE role = 'put'))) AS opened_as
FROM caller
GROUP BY queue, qmgr, system;

CREATE TEMP TABLE html_queue AS
SELECT q.queue || coalesce(' (also as ' || opened_as || ')', '') AS queue, q.qmgr AS queue_manager,
       puts_per_second, peak_puts_per_second, avg_seconds AS mean_wait_seconds,
       max_seconds AS longest_wait_seconds, q.deepest, maxdepth,
       fills_in AS at_worst_fills_in, put_by, got_by
FROM temp.report_queues q
LEFT JOIN temp.report_residency r ON (r.queue, r.qmgr, r.system) IS (q.queue, q.qmgr, q.system)
LEFT JOIN temp.report_fill_time f ON (f.queue, f.qmgr, f.system) IS (q.queue, q.qmgr, q.system)
LEFT JOIN temp.html_queue_end e ON (e.queue, e.qmgr, e.system) IS (q.queue, q.qmgr, q.system)
ORDER BY fill_seconds_worst NULLS LAST, q._rowid_;

INSERT INTO temp.html_queue (queue, queue_manager, maxdepth)
SELECT queue || ' (not seen)', qmgr, maxdepth FROM temp.report_unused_queues WHERE state = 'not seen';
