-- about: The times when calls were slow, with the part of the time in MQ that grew.
-- uses: slow_spell caller latch_class threshold
--
-- table: slow_incident One incident of one queue manager.
-- column: system,qmgr,origin_id,note
-- column: start_us,end_us While calls were slow.
-- column: value,threshold How many times the usual they took, and what that was tested against.
-- column: lost_us [microseconds] The time in MQ above the usual.
-- column: part The part that grew most, as main_wait in caller_time, or "CPU".
-- column: cause,advice Sentences with the figures and the caller, and what to do about that part.

CREATE TEMP TABLE _slow_incident_caller AS
WITH slow AS MATERIALIZED (
    SELECT origin_id, start_us, end_us, identity_id, max(past_days) AS past_days,
           total(lost_us) AS lost_us, usual_hour_us
    FROM slow_spell GROUP BY origin_id, start_us, identity_id
),
during AS MATERIALIZED (
    SELECT spell.origin_id, start_us, sums.*
    FROM (SELECT DISTINCT origin_id, start_us, end_us FROM slow) AS spell
    CROSS JOIN caller_sums(spell.origin_id, start_us, end_us) AS sums
),
usual AS MATERIALIZED (
    SELECT usual_hour_us, sums.*
    FROM (SELECT DISTINCT origin_id, usual_hour_us FROM slow) AS hour
    CROSS JOIN caller_sums(hour.origin_id, usual_hour_us, usual_hour_us + 3600000000) AS sums
)
SELECT slow.*, d.task_messages AS messages, d.calls, d.elapsed_us, d.latches, d.apportioned,
       u.elapsed_us * d.calls / u.calls AS usual_us,
       d.cpu_us - u.cpu_us * d.calls / u.calls AS cpu_us,
       d.log_us - u.log_us * d.calls / u.calls AS log_us,
       d.page_set_us - u.page_set_us * d.calls / u.calls AS page_set_us,
       d.latch_us - u.latch_us * d.calls / u.calls AS latch_us,
       d.cf_us - u.cf_us * d.calls / u.calls AS cf_us,
       d.smds_us - u.smds_us * d.calls / u.calls AS smds_us,
       d.db2_us - u.db2_us * d.calls / u.calls AS db2_us,
       d.other_wait_us - u.other_wait_us * d.calls / u.calls AS other_wait_us
FROM slow
JOIN during AS d ON (d.identity_id, d.start_us) = (slow.identity_id, slow.start_us)
JOIN usual AS u ON (u.identity_id, u.usual_hour_us) = (slow.identity_id, slow.usual_hour_us)
WHERE d.calls > 0;

CREATE TEMP TABLE slow_incident AS
WITH remedy (part, words, advice) AS (
    VALUES ('log', 'waiting for the log',
            'See mean_write_us in the log report, and have the log''s disks and their mirror checked.'),
           ('page set', 'waiting for page sets',
            'See page_reads in the buffer-pools report: enlarge the pool, or have the disks checked.'),
           ('latch', 'waiting for latches',
            'Spread the work that meets on that latch over more queues, pools or time.'),
           ('CF', 'waiting for the coupling facility', 'Have its links and its load checked in RMF.'),
           ('SMDS', 'waiting for shared message data sets', 'Raise DSBUFS, or have their disks checked.'),
           ('Db2', 'waiting for Db2', 'Take it to Db2''s staff, and check the servers in QSGDATA.'),
           ('CPU', 'CPU', 'See the habits report for gets that search a queue.'),
           ('other', 'in waits that MQ does not name, so the data shows no cause',
            'See in RMF whether the system was short of processors.')
),
summed AS (
    SELECT origin_id, start_us, end_us, count(*) AS callers, max(past_days) AS past_days,
           at_max(lost_us, identity_id, identity_id) AS identity_id, total(lost_us) AS lost_us,
           at_max(latch_us, identity_id, latches) AS latches, max(apportioned) AS apportioned,
           total(messages) AS messages, total(calls) AS calls, total(elapsed_us) AS elapsed_us,
           total(usual_us) AS usual_us, total(cpu_us) AS cpu_us, total(log_us) AS log_us,
           total(page_set_us) AS page_set_us, total(latch_us) AS latch_us, total(cf_us) AS cf_us,
           total(smds_us) AS smds_us, total(db2_us) AS db2_us, total(other_wait_us) AS other_wait_us
    FROM _slow_incident_caller
    GROUP BY origin_id, start_us
),
grown AS (
    SELECT *, max(cpu_us, log_us, page_set_us, latch_us, cf_us, smds_us, db2_us, other_wait_us) AS part_us,
           iif(messages >= 1, messages, calls) AS units
    FROM summed
),
named AS (
    SELECT *, CASE part_us WHEN log_us THEN 'log' WHEN page_set_us THEN 'page set'
                           WHEN latch_us THEN 'latch' WHEN cf_us THEN 'CF' WHEN smds_us THEN 'SMDS'
                           WHEN db2_us THEN 'Db2' WHEN cpu_us THEN 'CPU' ELSE 'other' END AS part
    FROM grown
)
SELECT system, qmgr, n.origin_id,
       notes(iif(past_days = 0, 'there are no earlier days, so usual means its other hours', NULL),
             iif(apportioned, 'the minutes have been pruned, so the figures are those of whole hours', NULL))
           AS note,
       start_us, end_us, elapsed_us / usual_us AS value, rule.value AS threshold, n.lost_us, part,
       printf('From about %s to %s, %s%s spent %.3g ms in MQ for each %s; %.3g ms is usual. Of the %s lost,'
              || ' %d%% was %s%s.',
              substr(time_text(start_us, zone.utc_offset), 12, 5),
              substr(time_text(end_us, zone.utc_offset), 12, 5), caller.name,
              CASE callers WHEN 1 THEN '' WHEN 2 THEN ' and 1 other caller'
                           ELSE printf(' and %,d other callers', callers - 1) END,
              elapsed_us / units / 1000, iif(messages >= 1, 'message', 'call'), usual_us / units / 1000,
              duration_text((elapsed_us - usual_us) / 1e6),
              min(100, round(100 * part_us / (elapsed_us - usual_us))), words,
              iif(part = 'latch',
                  (SELECT ' (class ' || name || ')' FROM latch_class
                   WHERE class = (SELECT at_max(value, 0 + key, 0 + key) FROM json_each(latches))),
                  '')) AS cause,
       advice
FROM named AS n
CROSS JOIN remedy USING (part)
CROSS JOIN scope ON scope.origin_id = n.origin_id
CROSS JOIN caller USING (identity_id)
CROSS JOIN zone ON zone.origin_id = n.origin_id AND start_us BETWEEN zone.from_us AND zone.to_us - 1
CROSS JOIN threshold_rule AS rule ON rule.rowid = (
    SELECT max(rowid) FROM threshold_rule
    WHERE id = 'slow-calls' AND name_matches(for_qmgr, qmgr) AND name_matches(for_subject, qmgr))
WHERE elapsed_us / usual_us BETWEEN low AND high;
