-- about: How busy each channel initiator was.
-- period: history
-- uses: stat_interval chinit_record
--
-- table: initiator_load The channel initiator in one statistics interval of 10 s or more.
-- column: origin_id,start_us,end_us,seconds,utc_offset As in stat_interval.
-- column: adapters,dispatchers How many it had.
-- column: adapter_load,dispatcher_load [tasks] How many of them were busy, on average.
-- column: busiest_dispatcher The share of the time that the busiest one was.
-- column: adapter_cpu_us,other_cpu_us [microseconds] The CPU of the adapters, and of the other tasks.
-- column: current,active The most channels that were current, and active.
-- column: current_limit,active_limit The limits on those.
-- column: storage_mib [MiB] The 31-bit storage in use.

CREATE TEMP TABLE initiator_load AS
WITH task AS (
    SELECT first_id, 'adapter' AS task_type, count(*) AS tasks, total(qcteltm) AS busy_us,
           max(qcteltm) AS busiest_us, total(qctcptm) AS cpu_us
    FROM chinit_record CROSS JOIN qct_adp USING (record_id) GROUP BY first_id
    UNION ALL
    SELECT first_id, 'dispatcher', count(*), total(qcteltm), max(qcteltm), total(qctcptm)
    FROM chinit_record CROSS JOIN qct_dsp USING (record_id) GROUP BY first_id
    UNION ALL
    SELECT first_id, 'ssl', count(*), 0, max(qctcptm), total(qctcptm)
    FROM chinit_record CROSS JOIN qct_ssl USING (record_id) WHERE qctlsdu IS NOT NULL GROUP BY first_id
    UNION ALL
    SELECT first_id, NULL, 0, 0, 0, 0 FROM chinit_record WHERE place = 1
),
-- As in chinit_interval, times that pass the interval by over an hour were never filled in.
sound AS (
    SELECT first_id, origin_id, start_us, end_us, seconds, utc_offset, task_type, tasks,
           min(tasks, busy_us / 1e6 / seconds) AS load, min(1, busiest_us / 1e6 / seconds) AS busiest,
           min(cpu_us, 1e6 * seconds * tasks) AS cpu_us
    FROM task CROSS JOIN stat_interval ON record_id = first_id
    WHERE peak_seconds IS NOT NULL AND max(busiest_us, cpu_us / max(1, tasks)) <= 1e6 * (seconds + 3600)
)
SELECT origin_id, start_us, end_us, seconds, utc_offset,
       max(tasks) FILTER (WHERE task_type = 'adapter') AS adapters,
       max(tasks) FILTER (WHERE task_type = 'dispatcher') AS dispatchers,
       max(load) FILTER (WHERE task_type = 'adapter') AS adapter_load,
       max(load) FILTER (WHERE task_type = 'dispatcher') AS dispatcher_load,
       max(busiest) FILTER (WHERE task_type = 'dispatcher') AS busiest_dispatcher,
       total(cpu_us) FILTER (WHERE task_type = 'adapter') AS adapter_cpu_us,
       total(cpu_us) FILTER (WHERE task_type <> 'adapter') AS other_cpu_us,
       qcctnocc AS "current", qcctnoac AS active,
       -- More channels than TCPCHL allows show that the rest use LU 6.2.
       nullif(iif(qcctmxtp >= qcctnocc AND qcctmxtp > 0, min(qcctmxcc, qcctmxtp), qcctmxcc), 0)
           AS current_limit,
       nullif(qcctmxac, 0) AS active_limit, qcctstus AS storage_mib
FROM sound LEFT JOIN qcct ON record_id = first_id
GROUP BY first_id;
