-- title: Queue activity
-- about: What was put to and got from each queue, how fast, how large, and where the queue lives.
-- question: How do messages flow?
-- rank: 130
-- needs: 116.1 115.216 STATQ statistics
-- enable: START TRACE(ACCTG) DEST(SMF) CLASS(3), or START TRACE(STAT) DEST(SMF) CLASS(5) with STATQ(ON)
-- needs-also: queues with ACCTQ(ON) or STATQ(ON)
-- uses: subject_order subject_flow
-- subject: queue
-- takes: every by
-- filters: shift
-- common-note: resolution_seconds puts are spread over more than the peak window, so the true peak
--   may differ, and is often higher
-- brief-also: skipped_messages page_set
-- brief: queue puts gets puts_per_second peak_puts_per_second avg_put_bytes empty_get_pct deepest
-- spare: page_set avg_put_bytes gets empty_get_pct puts skipped_messages
-- chart: Get rate; lines gets_per_second; worst gets
-- chart: Get rate, by application; lines gets_per_second; worst gets; by app
-- chart: Mean size of the messages got; lines avg_get_bytes; worst get_bytes
-- chart: Mean of the largest messages got, by application; lines mean_max_get_bytes;
--   worst get_bytes; by app
-- column: queue The base queue, or the model of dynamic queues. A shared queue has one row for its
--   sharing group.
-- column: puts [messages] Successful MQPUT and MQPUT1 calls, and copies streamed to the queue.
-- column: gets [messages] Successful destructive gets, even those that were then backed out.
-- column: get_calls MQGET calls, with browses and those that found nothing or timed out.
-- column: empty_get_pct [%] The share of get_calls that returned no message.
-- column: puts_per_second [messages/s] Puts over covered time.
-- column: gets_per_second [messages/s] Gets over covered time.
-- column: peak_puts_per_second [messages/s] The put rate in the busiest --peak window.
-- column: peak_gets_per_second [messages/s] The get rate in its busiest --peak window.
-- column: peak_at The start of the window with most puts.
-- column: put_bytes [bytes] Put, without message descriptors.
-- column: get_bytes [bytes] Got or browsed.
-- column: avg_put_bytes [bytes] The mean message put.
-- column: avg_get_bytes [bytes] The mean message got or browsed.
-- column: max_put_bytes [bytes] The largest message put.
-- column: max_get_bytes [bytes] The largest message got.
-- column: mean_max_get_bytes [bytes] The mean, over tasks, of the largest message that each got.
-- column: persistent_pct [%] The share of puts that were persistent.
-- column: waiting_getter_puts [messages] Puts that went straight to a waiting getter.
-- column: skipped_messages [messages] Those that gets had to step over; many call for an index.
-- column: browses [messages] Successful browses.
-- column: opens MQOPEN calls.
-- column: deepest [messages] The greatest depth seen.
-- column: deepest_at The minute in which that was recorded.
-- column: page_set The page set that it last used.
-- column: pool That page set's buffer pool.
-- column: structure A shared queue's CF structure.
-- column: resolution_seconds [s] How finely the data shows when messages were put.
-- column: source Where the figures come from: 116, 115.216, statistics or STATQ. Two sources for
--   the same time are never added.
-- column: members_seen The queue managers whose records cover the queue.
-- column: members_known The queue managers that can use it: 1, or those of its sharing group.
-- column: refused_puts [messages] MQPUT and MQPUT1 calls that failed, as when the queue was full.
-- column: backed_out_puts [messages] Puts that were backed out. Accounting does not show them.
-- column: backed_out_gets [messages] Gets that were backed out; from accounting, an estimate.
-- column: expired_messages [messages] Messages that expired, and so were never got.
-- column: demand_per_second [messages/s] The mean put rate, with refused puts and without those
--   backed out. Times and sizes are worked out from it.
-- column: peak_demand_per_second [messages/s] That rate in its busiest --peak window.
-- The figures of a run of idle buckets are worked out once; the LIMIT keeps SQLite to that.
SELECT f.system, f.qmgr, f.queue, row_start(bucket, first_us, first_offset) AS start,
       row_end(bucket, last_us, f.utc_offset) AS "end", offset_text(f.utc_offset) AS utc_offset,
       f.seconds,
       CAST(round(puts) AS INTEGER) AS puts, CAST(round(gets) AS INTEGER) AS gets,
       CAST(round(get_calls) AS INTEGER) AS get_calls,
       max(0, round(100 - 100.0 * (gets + coalesce(browses, 0)) / get_calls, 6)) AS empty_get_pct,
       put_rate AS puts_per_second, get_rate AS gets_per_second,
       peak_put_rate AS peak_puts_per_second, peak_get_rate AS peak_gets_per_second,
       time_text(peak_put_us, peak_put_offset) AS peak_at,
       CAST(round(put_bytes) AS INTEGER) AS put_bytes, CAST(round(get_bytes) AS INTEGER) AS get_bytes,
       1.0 * put_bytes / puts AS avg_put_bytes,
       1.0 * get_bytes / (gets + coalesce(browses, 0)) AS avg_get_bytes,
       max_put_bytes, max_get_bytes, mean_max_get_bytes,
       share_pct(persistent_puts, puts) AS persistent_pct,
       CAST(round(waiting_getter_puts) AS INTEGER) AS waiting_getter_puts,
       CAST(round(skipped_messages) AS INTEGER) AS skipped_messages,
       CAST(round(browses) AS INTEGER) AS browses, CAST(round(opens) AS INTEGER) AS opens,
       deepest, time_text(deepest_us, deepest_offset) AS deepest_at, page_set, pool, structure,
       resolution_seconds, source, members_seen, members_known,
       notes(iif(puts = 0 AND gets > 0 OR put_note IS demand_note, notes(get_note, demand_note),
                 put_note),
             iif(put_note IS NOT demand_note AND puts > 0 AND put_rate IS NOT NULL
                 AND get_rate IS NULL, 'gets have no rate', NULL),
             drain_note, partial_note(bucket, f.utc_offset, f.seconds),
             iif(apportioned, 'figures for part of an hour are shares of the hour''s', NULL)) AS note,
       CAST(round(refused_puts) AS INTEGER) AS refused_puts,
       CAST(round(backed_out_puts) AS INTEGER) AS backed_out_puts,
       CAST(round(backed_out_gets) AS INTEGER) AS backed_out_gets,
       CAST(round(expired_messages) AS INTEGER) AS expired_messages,
       demand_rate AS demand_per_second, peak_demand_rate AS peak_demand_per_second,
       buckets AS _buckets
FROM subject_order
CROSS JOIN subject_flow_run f USING (subject_id)
ORDER BY place, bucket, first_us
