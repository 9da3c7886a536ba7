-- Without depth limits no queue is seen to fill, and that must not pass for good news.
INSERT INTO temp.html_summary
SELECT 'data', NULL, 'queues',
       iif(known = 0, 'No queue''s depth limit is known', 'Most queues'' depth limits are not known'),
       'mqcap needs the queue definitions'
FROM (SELECT count(maxdepth) AS known, count(*) AS queues FROM temp.report_fill_time)
WHERE 2 * known < queues;
