-- What the report coverage's shares are of, in words. It can be longer than the data's own dates,
-- which the headings give. Both lengths are by the local clock, which may change between.
CREATE TEMP VIEW IF NOT EXISTS covered_period AS
SELECT iif(due_s > 1.01 * seen_s + 120,
           printf('the %s from %.16s', duration_text(due_s), due_from), 'the period') AS period
FROM (SELECT min(due_from) AS due_from, unixepoch(max(due_to)) - unixepoch(min(due_from)) AS due_s
      FROM (SELECT time_text(due_from_us, zone.utc_offset) AS due_from,
                   time_text(due_to_us, scope.utc_offset) AS due_to
            FROM temp.due_period JOIN temp.scope USING (origin_id) JOIN temp.zone USING (origin_id)
            WHERE due_from_us >= zone.from_us AND due_from_us < zone.to_us)),
     (SELECT unixepoch(max("end")) - unixepoch(min(start)) AS seen_s
      FROM temp.report_coverage WHERE count > 0);
