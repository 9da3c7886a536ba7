-- The plan in a sentence, which also says what it could not judge.
WITH verdict (place, action, words) AS (
    VALUES (1, 'now', 'too small now'), (2, 'by date', 'too small later'),
           (3, 'margin', 'short of only the safety margin'), (4, 'none', 'large enough'),
           (5, 'unknown', 'not judged, as a size is not known')
)
SELECT group_concat(part, '; ') AS sentence
FROM (SELECT printf('%,d %s', count(*), words) AS part
      FROM temp.report_plan JOIN verdict USING (action) GROUP BY place ORDER BY place)
