-- title: Chargeback
-- about: Each application's and department's messages, bytes and CPU, by the application map. With the
--   (unassigned) rows, the totals are those of the queues and cpu reports.
-- question: What do the applications cost?
-- rank: 230
-- needs: 116.1 115.216 STATQ statistics
-- enable: START TRACE(ACCTG) DEST(SMF) CLASS(3), and an application map with --apps
-- uses: owner_charge
-- subject: application department
-- takes: every
-- filters: shift
-- brief: application department messages messages_share_pct bytes cpu_seconds cpu_share_pct
-- spare: bytes department messages
-- chart: CPU in MQ calls by application; bars cpu_seconds
-- column: application From the map's first rule that fits, or (unassigned).
-- column: department From the same rule.
-- column: messages [messages] Puts and gets together.
-- column: bytes [bytes] Put, got or browsed.
-- column: cpu_seconds [s] CPU in MQ calls. Only class 3 accounting gives it.
-- column: messages_share_pct [%] The row's share of the messages in this report, for the same time.
-- column: bytes_share_pct [%] Its share of the bytes.
-- column: cpu_share_pct [%] Its share of the CPU.
-- column: puts [messages] Successful MQPUT and MQPUT1 calls.
-- column: gets [messages] Successful destructive gets.
-- column: source Where messages and bytes come from, as in the queues report.
SELECT system, qmgr, application, department, row_start(bucket, first_us, first_offset) AS start,
       row_end(bucket, last_us, utc_offset) AS "end", offset_text(utc_offset) AS utc_offset, seconds,
       messages, bytes, cpu_seconds,
       100.0 * messages / total(messages) OVER whole AS messages_share_pct,
       100.0 * bytes / total(bytes) OVER whole AS bytes_share_pct,
       100.0 * cpu_seconds / sum(cpu_seconds) OVER whole AS cpu_share_pct,
       puts, gets, source,
       notes(partial_note(bucket, utc_offset, seconds),
             iif(queue_wanted('') AND app_wanted('') AND qmgr_wanted('') AND system_wanted(''), NULL,
                 'shares are only of the work that the filters chose'),
             CASE WHEN cpu_seconds IS NULL AND system IS NULL AND source GLOB '*11[56]*'
                      THEN 'CPU on shared queues is in the members'' rows'
                  WHEN cpu_seconds IS NULL THEN 'no class 3 accounting, so no CPU'
                  WHEN accounted_seconds < 0.95 * seconds
                      THEN 'CPU is a lower bound: accounting covers less time'
             END,
             CASE WHEN NOT is_unequal THEN NULL
                  WHEN time_share < 0.9
                      THEN printf('recorded for %.0f%% of the longest time, so its shares are too low',
                                  100 * time_share)
                  WHEN accounted_share < 0.9
                      THEN printf('accounted for %.0f%% of the longest time, so its CPU share is too low',
                                  100 * accounted_share)
                  WHEN is_unequal THEN 'others were recorded for less time, so its shares are too high'
             END,
             iif(seen_pct IS NULL, NULL,
                 printf('accounting saw only %.0f%% of the queue manager''s puts, so figures may be '
                        || 'too low', seen_pct)),
             iif(shared, 'messages on shared queues are in the group''s row', NULL),
             iif(apportioned, 'figures for part of an hour are shares of the hour''s, so bytes may '
                              || 'differ from the queues report', NULL)) AS note
FROM owner_charge LEFT JOIN recorded_share USING (qmgr, bucket)
WINDOW whole AS (PARTITION BY bucket)
ORDER BY iif(bucket = 0, cpu_seconds, 0) DESC, iif(bucket = 0, messages, 0) DESC, system, qmgr,
         application, department, bucket, first_us
