-- What the report coverage's shares are of, in words. It can be longer than the data's own dates,
-- which the headings give.
CREATE TEMP VIEW IF NOT EXISTS covered_period AS
SELECT iif(due_s > 1.01 * seen_s + 120,
           printf('the %s from %.16s', duration_text(due_s), due_from), 'the period') AS period
FROM (SELECT (max(due_to_us) - min(due_from_us)) / 1e6 AS due_s,
             earliest(due_from_us, time_text(due_from_us, utc_offset)) AS due_from
      FROM temp.due_period JOIN temp.scope USING (origin_id)),
     (SELECT unixepoch(max("end")) - unixepoch(min(start)) AS seen_s
      FROM temp.report_coverage WHERE count > 0);
