-- Works out measure_gap for accounting, from the hourly rows that lack some measures.

DELETE FROM main.measure_gap WHERE subject <> 'interval';

INSERT INTO main.measure_gap
SELECT origin_id, 'queue', known_measures, min(hour_us), max(hour_us) + 3600000000
FROM main.queue_hour CROSS JOIN main.queue USING (queue_id)
WHERE known_measures < (SELECT count(*) FROM main.measure WHERE subject = 'queue')
GROUP BY origin_id, known_measures;

INSERT INTO main.measure_gap
SELECT origin_id, 'task', known_measures, min(hour_us), max(hour_us) + 3600000000
FROM main.task_hour
WHERE known_measures < (SELECT count(*) FROM main.measure WHERE subject = 'task')
GROUP BY origin_id, known_measures;
