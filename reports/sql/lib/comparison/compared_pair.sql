-- about: Each figure of the period beside those of the earlier periods.
-- uses: compared_figure compared_figure@earlier compared_cover compared_cover@earlier
--   compared_measure
--
-- table: compared_pair One measure of one subject, from the kind of record that serves it best.
-- column: system,qmgr,seconds
-- column: kind,subject,measure As in compared_figure. The subject "all callers" has each caller's
--   earlier costs weighed by its work now, so that a change in the mix of work does not move it.
-- column: start,end,utc_offset,share As in compared_cover.
-- column: after,events The figure of the period, and how many events it rests on.
-- column: before,events_before The medians of the earlier ones.
-- column: low,high The range in which after is as usual.
-- column: periods How many earlier periods have the figure.
-- column: covered_periods How many could have had it.
-- column: is_alike 0 if the records cover a different part of each earlier period than of this one.

-- Earlier periods that are covered as this one is are the only ones used, if there are any.
CREATE TEMP TABLE _compared_pair_period AS
SELECT system, qmgr, source, weeks_back, is_alike
FROM (SELECT *, max(is_alike) OVER (PARTITION BY system, qmgr, source) AS any_alike
      FROM (SELECT past.*, past.share / now.share BETWEEN 0.85 AND 1 / 0.85 AS is_alike
            FROM compared_cover AS now
            JOIN compared_cover_earlier AS past
              ON (past.system, past.qmgr, past.source) IS (now.system, now.qmgr, now.source)))
WHERE is_alike IS any_alike;

CREATE TEMP TABLE _compared_pair_figure AS
SELECT * FROM compared_figure
UNION ALL
SELECT figure.*
FROM compared_figure_earlier AS figure
CROSS JOIN _compared_pair_period AS period
        ON (period.system, period.qmgr, period.source, period.weeks_back)
        IS (figure.system, figure.qmgr, figure.source, figure.weeks_back);

INSERT INTO _compared_pair_figure
WITH cost AS MATERIALIZED (
    SELECT * FROM _compared_pair_figure
    WHERE kind = 'caller' AND value IS NOT NULL
      AND measure IN ('CPU for each message', 'wait for each message', 'commit time')
),
-- Each caller's figures, where it has some now and some earlier. Its median fills any gap.
lasting AS MATERIALIZED (
    SELECT system, qmgr, subject, measure, max(events) FILTER (WHERE weeks_back = 0) AS weight,
           quantile(value, 0.5) FILTER (WHERE weeks_back > 0) AS median,
           json_group_object(CAST(weeks_back AS TEXT), value) AS by_week
    FROM cost
    GROUP BY system, qmgr, subject, measure
    HAVING weight > 0 AND median IS NOT NULL
),
week AS MATERIALIZED (SELECT DISTINCT system, qmgr, measure, weeks_back FROM cost)
SELECT week.system, week.qmgr, weeks_back, '116', 'callers', 'all callers', week.measure,
       ratio(weight * coalesce(by_week ->> printf('$."%d"', weeks_back), median), weight), sum(weight)
FROM lasting
JOIN week ON (week.system, week.qmgr, week.measure) IS (lasting.system, lasting.qmgr, lasting.measure)
GROUP BY week.system, week.qmgr, week.measure, weeks_back
HAVING count(*) > 1;

CREATE TEMP TABLE compared_pair AS
WITH cover AS MATERIALIZED (
    SELECT now.*, count(weeks_back_then) AS covered_periods, coalesce(max(is_alike), 1) AS is_alike
    FROM compared_cover AS now
    LEFT JOIN (SELECT system, qmgr, source, is_alike, weeks_back AS weeks_back_then
               FROM _compared_pair_period) AS past
           ON (past.system, past.qmgr, past.source) IS (now.system, now.qmgr, now.source)
    GROUP BY now.rowid
),
-- Of three or more, upper is the second highest, so that one bad week does not become usual.
summed AS (
    SELECT system, qmgr, source, kind, subject, measure,
           max(value) FILTER (WHERE weeks_back = 0) AS after,
           max(events) FILTER (WHERE weeks_back = 0) AS events,
           quantile(value, 0.5) FILTER (WHERE weeks_back > 0) AS before,
           quantile(events, 0.5) FILTER (WHERE weeks_back > 0) AS events_before,
           quantile(value, 0.25) FILTER (WHERE weeks_back > 0) AS lower,
           CASE count(value) FILTER (WHERE weeks_back > 0)
               WHEN 3 THEN quantile(value, 0.5) FILTER (WHERE weeks_back > 0)
               WHEN 4 THEN quantile(value, 2 / 3.0) FILTER (WHERE weeks_back > 0)
               ELSE quantile(value, 0.75) FILTER (WHERE weeks_back > 0) END AS upper,
           count(value) FILTER (WHERE weeks_back > 0) AS periods
    FROM _compared_pair_figure
    GROUP BY subject, measure, system, qmgr, source, kind
)
-- Beside max(), the other columns are those of its row. Statistics count every put and depth, and
-- accounting times every get.
SELECT system, qmgr, seconds, kind, subject, measure, start, "end", utc_offset, share, after, events,
       before, events_before,
       max(0, min(lower - 3 * (upper - lower), before / factor, before - step)) AS low,
       max(upper + 3 * (upper - lower), before * factor, before + step) AS high,
       periods, covered_periods, is_alike
FROM (SELECT summed.*, seconds, start, "end", utc_offset, share, covered_periods, is_alike,
             max(8 * (after IS NOT NULL) + 4 * (periods > 0) + 2 * is_alike
                 + ((summed.source = '116') = (measure = 'time on queue')))
      FROM summed
      CROSS JOIN cover ON (cover.system, cover.qmgr, cover.source)
                       IS (summed.system, summed.qmgr, summed.source)
      GROUP BY subject, measure, summed.system, summed.qmgr, kind)
CROSS JOIN compared_measure USING (measure);

CREATE INDEX temp.compared_pair_by_subject ON compared_pair (subject, measure, qmgr);
