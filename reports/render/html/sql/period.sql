-- The period for the heading, and its days for the title. Data that ends within five minutes after
-- midnight belongs to the day before.
SELECT substr(first, 1, 16) AS first, substr(last, 1, 16) AS last,
       date(first) || iif(last_day > date(first), ' to ' || last_day, '') AS days
FROM (SELECT min(first) AS first, max(last) AS last, date(max(last), '-5 minutes') AS last_day
      FROM temp.html_period WHERE first IS NOT NULL
      GROUP BY observed ORDER BY observed DESC)
