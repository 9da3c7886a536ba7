-- about: The figures that compare sets side by side. With --queue or --app, the callers are those
--   that used such a queue, with all their work.
-- uses: compared_period by_queue known_queue caller
--
-- table: compared_figure One measure of one subject in one period, from one kind of record.
-- column: system,qmgr
-- column: weeks_back,source As in compared_source.
-- column: kind "queue manager", "log", "pool", "page set", "structure", "caller" or "queue".
-- column: subject Such as "pool 2", "job LEDGER" or a queue's name.
-- column: measure As in compared_measure.
-- column: value NULL where the database lacks the measure.
-- column: events How many messages, commits, writes or calls it rests on.

CREATE TEMP TABLE compared_figure (
    system TEXT, qmgr TEXT, weeks_back INTEGER, source TEXT, kind TEXT, subject TEXT, measure TEXT,
    value REAL, events REAL
);

INSERT INTO compared_figure
WITH calls AS MATERIALIZED (
    SELECT system, qmgr, origin_id, weeks_back, sum(qmstput + qmstput1) AS puts,
           sum(seconds) AS seconds
    FROM compared_record CROSS JOIN qmst USING (record_id)
    GROUP BY origin_id, weeks_back
),
log AS MATERIALIZED (
    SELECT system, qmgr, origin_id, weeks_back, sum(qjstbffl) AS pages, sum(seconds) AS seconds
    FROM compared_record CROSS JOIN qjst USING (record_id)
    GROUP BY origin_id, weeks_back
)
SELECT system, qmgr, weeks_back, '115', 'queue manager', 'queue manager', 'puts', puts / seconds, puts
FROM calls
UNION ALL
SELECT system, qmgr, weeks_back, '115', 'log', 'log', 'logged', pages / 256.0 * 3600 / seconds, pages
FROM log
UNION ALL
SELECT log.system, log.qmgr, weeks_back, '115', 'log', 'log', 'logged for each put',
       (4096 * pages / log.seconds) / (puts / calls.seconds), puts
FROM log JOIN calls USING (origin_id, weeks_back)
WHERE puts > 0;

INSERT INTO compared_figure
SELECT system, qmgr, weeks_back, '115', 'log', 'log', 'write time',
       ratio(qjstiototio, qjstiocount), sum(qjstiocount)
FROM compared_record CROSS JOIN qjst_io USING (record_id)
WHERE qjstiocount > 0
GROUP BY origin_id, weeks_back
UNION ALL
SELECT system, qmgr, weeks_back, '115', 'structure', 'structure ' || qeststr, 'CF time',
       ratio(qestsstc + qestmstc, qestcsec + qestcmec), sum(qestcsec + qestcmec)
FROM compared_record CROSS JOIN qest_structure USING (record_id)
WHERE qestcsec + qestcmec > 0
GROUP BY origin_id, weeks_back, qeststr
UNION ALL
SELECT system, qmgr, weeks_back, '115', 'pool', 'pool ' || qpstpool, 'peak use',
       max(100 - 100.0 * min(qpstcbsl, qpstnbuf) / qpstnbuf), NULL
FROM compared_record CROSS JOIN qpst USING (record_id)
WHERE qpstnbuf > 0
GROUP BY origin_id, weeks_back, qpstpool
UNION ALL
SELECT system, qmgr, weeks_back, '115', 'page set', 'page set ' || qis1psno, 'peak use',
       max(100 - 100.0 * qis1unpg / qis1topg), NULL
FROM compared_record CROSS JOIN qis1 USING (record_id)
WHERE qis1topg > 0
GROUP BY origin_id, weeks_back, qis1psno;

CREATE TEMP TABLE _compared_figure_queue AS
SELECT queue_id, member.origin_id, subject_id, system, qmgr, queue
FROM by_queue CROSS JOIN known_queue_row AS member ON queue_key = subject_id;

-- The members of a sharing group each have their own covered time, so their rates are added.
INSERT INTO compared_figure
WITH stored AS (
    SELECT subject_id, queue.system, queue.qmgr, queue, weeks_back, source, puts,
           puts / seconds AS put_rate,
           -- No mean from a few of the gets, nor an earlier one whose sum may have wrapped.
           iif(timed_gets < 0.9 * gets OR weeks_back > 0 AND max_wait_us > 3600e6
                                          AND max_wait_us * timed_gets - wait_us > 1 << 52,
               NULL, timed_gets) AS timed_gets, wait_us, deepest
    FROM _compared_figure_queue AS queue
    CROSS JOIN compared_source USING (origin_id)
    CROSS JOIN compared_period USING (origin_id, weeks_back)
    CROSS JOIN queue_sums(queue_id, from_us, to_us)
    WHERE source = '116'
    UNION ALL
    SELECT subject_id, system, qmgr, queue, weeks_back, source, puts, puts / seconds,
           iif(wait_us IS NULL, NULL, gets), wait_us * gets, deepest
    FROM compared_interval JOIN _compared_figure_queue USING (queue_id)
),
summed AS MATERIALIZED (
    SELECT system, qmgr, queue, weeks_back, source, sum(puts) AS puts, sum(put_rate) AS put_rate,
           sum(timed_gets) AS gets, ratio(wait_us, timed_gets) AS wait_us, max(deepest) AS deepest
    FROM stored
    GROUP BY subject_id, weeks_back, source
)
SELECT system, qmgr, weeks_back, source, 'queue', queue, 'puts', put_rate, puts FROM summed
WHERE puts > 0
UNION ALL
SELECT system, qmgr, weeks_back, source, 'queue', queue, 'time on queue', wait_us / 1e6, gets
FROM summed WHERE gets >= 1
UNION ALL
SELECT system, qmgr, weeks_back, source, 'queue', queue, 'deepest', deepest, NULL FROM summed
WHERE deepest > 0 OR (deepest = 0 AND puts > 0);

CREATE TEMP TABLE _compared_figure_size (
    identity_id INTEGER, weeks_back INTEGER, bytes REAL, messages REAL,
    PRIMARY KEY (identity_id, weeks_back)
) WITHOUT ROWID;

INSERT INTO _compared_figure_size
SELECT identity_id, weeks_back, total(put_bytes + get_bytes), total(puts + gets)
FROM _compared_figure_queue
CROSS JOIN compared_period USING (origin_id)
CROSS JOIN queue_task_hour USING (queue_id)
WHERE hour_us > from_us - 3600000000 AND hour_us < to_us
GROUP BY identity_id, weeks_back;

INSERT INTO compared_figure
WITH period AS MATERIALIZED (
    SELECT * FROM compared_period JOIN compared_source USING (origin_id, weeks_back)
    WHERE source = '116'
),
timed AS MATERIALIZED (
    SELECT origin_id, weeks_back, identity_id, task_messages, cpu_us, elapsed_us, commits, commit_us,
           logged_bytes
    FROM period CROSS JOIN caller_sums(origin_id, from_us, to_us)
),
-- Hours that version 1 stored have only CPU and messages. A cut hour is shared out by its CPU.
untimed AS (
    SELECT origin_id, weeks_back, identity_id,
           total(messages * profile_sum(cpu_profile, hour_us, from_us, to_us)
                 / (task_cpu_us + queue_cpu_us)),
           total(profile_sum(cpu_profile, hour_us, from_us, to_us)), NULL, NULL, NULL, NULL
    FROM (SELECT * FROM period
          WHERE (origin_id, weeks_back) IN (SELECT origin_id, weeks_back FROM timed
                                            WHERE cpu_us IS NULL))
    CROSS JOIN task_hour USING (origin_id)
    WHERE hour_us > from_us - 3600000000 AND hour_us < to_us
      AND (identity_id, weeks_back) IN (SELECT identity_id, weeks_back FROM timed
                                        WHERE cpu_us IS NULL)
    GROUP BY identity_id, weeks_back
),
summed AS MATERIALIZED (
    SELECT system, qmgr, weeks_back, name, seconds, sum(task_messages) AS messages,
           sum(cpu_us) AS cpu_us, sum(commits) AS commits, sum(commit_us) AS commit_us,
           ratio(elapsed_us - cpu_us, task_messages) AS wait_us,
           ratio(logged_bytes, task_messages) AS logged_bytes,
           ratio(size.bytes, size.messages) AS message_bytes
    FROM (SELECT * FROM timed WHERE cpu_us IS NOT NULL UNION ALL SELECT * FROM untimed)
    CROSS JOIN period USING (origin_id, weeks_back)
    CROSS JOIN caller USING (identity_id)
    CROSS JOIN _compared_figure_size AS size USING (identity_id, weeks_back)
    GROUP BY period.origin_id, weeks_back, name
    HAVING sum(task_messages) >= 1
)
SELECT system, qmgr, weeks_back, '116', 'caller', name, measure.value,
       CASE measure.value
           WHEN 'messages' THEN messages / seconds
           WHEN 'message size' THEN message_bytes
           WHEN 'CPU for each message' THEN cpu_us / messages
           WHEN 'wait for each message' THEN max(0, wait_us)
           WHEN 'logged for each message' THEN logged_bytes
           WHEN 'commit time' THEN commit_us / commits
       END,
       iif(measure.value = 'commit time', commits, messages)
FROM summed,
     json_each('["messages", "message size", "CPU for each message", "wait for each message",
                 "logged for each message", "commit time"]') AS measure
WHERE measure.value <> 'commit time' OR coalesce(commits, 1) >= 1;
