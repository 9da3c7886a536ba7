-- about: What compare cannot look at, for want of a kind of record in the period.
-- uses: compared_cover
--
-- table: compared_lack One part of one queue manager that is not compared.
-- column: system,qmgr,seconds,note
-- column: subject,measure What is left out, in words.
-- column: start,end,utc_offset As in compared_cover, for the records that there are.

CREATE TEMP TABLE compared_lack AS
WITH seen AS MATERIALIZED (
    SELECT system, qmgr, min(start) AS start, max("end") AS "end", max(utc_offset) AS utc_offset,
           max(seconds) AS seconds, max(source = '116') AS has_accounting,
           max(source = '115') AS has_statistics, max(source <> '115') AS has_queues
    FROM compared_cover WHERE system IS NOT NULL
    GROUP BY system, qmgr
)
SELECT system, qmgr, start, "end", utc_offset, seconds, column1 AS subject, column2 AS measure,
       'not compared: ' || column3 AS note
FROM seen,
     (VALUES ('all callers', 'unit costs', 'CPU and waits need class 3 accounting'),
             ('all queues', 'volume and backlog', 'that needs class 3 accounting or queue statistics'),
             ('queue manager', 'log, pools and page sets', 'that needs class 1 statistics'))
WHERE NOT CASE column1 WHEN 'all callers' THEN has_accounting WHEN 'all queues' THEN has_queues
                       ELSE has_statistics END;
