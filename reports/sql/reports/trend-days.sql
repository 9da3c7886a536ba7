-- title: Daily peaks
-- about: The points behind trend: one row for each subject and local day, with the line's value.
-- question: What runs out first, and what size is needed?
-- rank: 221
-- needs: 115.215 115.2 115.201 115.1 116.1 115.216 STATQ statistics
-- enable: START TRACE(STAT) DEST(SMF) CLASS(1)
-- uses: trend_day trend_line
-- subject: metric subject
-- brief: metric subject date peak fitted limit_value unit
-- spare: fitted
-- page-table: none
-- column: metric pool use, page set use, log rate, queue rate or cpu.
-- column: subject The pool, page set or queue.
-- column: date The day, by the system's clock.
-- column: unit The unit of what follows.
-- column: peak The day's highest value.
-- column: peak_at When that was.
-- column: fitted The line on that day; empty where there is none.
-- column: limit_value The limit on that day.
SELECT day.system, day.qmgr, metric, subject,
       time_text(day.first_us, day.first_offset) AS start,
       time_text(day.last_us, day.last_offset) AS "end",
       offset_text(day.last_offset) AS utc_offset, day.seconds,
       date(day * 86400, 'unixepoch') AS date, day.unit, peak, peak_at,
       max(0, level + slope * (day - last_day)) AS fitted, day.limit_value, NULL AS note
FROM trend_day AS day
JOIN trend_line AS line USING (metric, subject)
WHERE line.system IS day.system AND line.qmgr IS day.qmgr
ORDER BY limit_day NULLS LAST, day.system, day.qmgr, metric,
         length(subject) * (metric <> 'queue rate'), subject, day
