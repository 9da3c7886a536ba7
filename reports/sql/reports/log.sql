-- title: Log
-- about: How much each queue manager logged, how hard its log writer worked, and whether
--   applications waited for it. The writer's busy share is worked out from its idle time.
-- question: Is a queue manager short of anything?
-- rank: 110
-- needs: 115.1
-- enable: START TRACE(STAT) DEST(SMF) CLASS(1)
-- uses: log_interval
-- takes: every
-- filters: shift
-- brief-also: active_log_reads archive_log_reads delayed_archive_reads checkpoints_per_hour
--   peak_writer_busy_pct mean_write_us copy_1_write_us copy_2_write_us logged_mib_per_hour
-- brief: buffer_waits waits_per_hour logged_mib peak_written_mib_per_second checkpoints
--   peak_writer_busy_pct mean_write_us
-- spare: copy_1_write_us copy_2_write_us checkpoints buffer_waits logged_mib
-- chart: Waits for a log buffer; line buffer_waits waits
-- chart: Log written; line written_mib_per_second to each copy
-- column: buffer_waits Times that a task waited for a free log buffer. It should be 0.
-- column: waits_per_hour [/h] The mean rate of buffer_waits.
-- column: peak_waits_per_hour [/h] That rate in the worst interval.
-- column: peak_waits_at The end of that interval.
-- column: logged_mib [MiB] Log space used, in each copy.
-- column: logged_mib_per_hour [MiB/h] Its mean rate, by which to size active and archive logs.
-- column: written_mib_per_second [MiB/s] Written to each copy. It is more than was logged, because
--   part-filled pages are written again.
-- column: peak_written_mib_per_second [MiB/s] That rate in the busiest interval.
-- column: peak_written_at The end of that interval.
-- column: checkpoints Those that LOGLOAD caused. From MQ 9, probably those at log switches too.
-- column: checkpoints_per_hour [/h] Their mean rate.
-- column: writer_busy_pct [%] The share of the time that the log writer was not idle.
-- column: peak_writer_busy_pct [%] That share in the busiest interval.
-- column: peak_writer_busy_at The end of that interval.
-- column: copies 2 with dual logging, otherwise 1; empty if nothing was written.
-- column: writes Write operations to each copy.
-- column: mean_write_us [microseconds] The mean time of a write, over both copies.
-- column: mean_single_page_write_us [microseconds] The same for writes of one page.
-- column: mean_multi_page_write_us [microseconds] The same for longer writes.
-- column: longest_write_us [microseconds] The slowest write.
-- column: longest_write_at When that was.
-- column: buffer_reads Log reads, mostly for backouts, served from the buffers.
-- column: active_log_reads Those served from an active log.
-- column: archive_log_reads Those served from an archive log.
-- column: delayed_archive_reads Reads of an archive log that waited because its tape was in use.
-- column: copy_1_write_us [microseconds] The mean time of a write to the first copy.
-- column: copy_2_write_us [microseconds] The same for the second. The two should be alike.
-- column: io_busy_pct [%] The share of the time that the slower copy was being written.
WITH total AS (
    SELECT system, qmgr, bucket, min(start_us) AS first_us, max(end_us) AS last_us,
           earliest(end_us, utc_offset) AS first_offset, latest(end_us, utc_offset) AS last_offset,
           sum(seconds) AS seconds, count(*) - count(seconds) AS untimed,
           sum(qjstwtb) AS buffer_waits, 3600 * rate(qjstwtb, seconds) AS waits_per_hour,
           3600 * max(qjstwtb / peak_seconds) AS peak_waits_per_hour,
           at_max(nullif(qjstwtb, 0) / peak_seconds, end_us, ended) AS peak_waits_at,
           sum(logged_mib) AS logged_mib, 3600 * rate(logged_mib, seconds) AS logged_mib_per_hour,
           rate(written_mib, seconds) AS written_mib_per_second,
           max(written_mib / peak_seconds) AS peak_written_mib_per_second,
           at_max(nullif(written_mib, 0) / peak_seconds, end_us, ended) AS peak_written_at,
           sum(qjstllcp) AS checkpoints, 3600 * rate(qjstllcp, seconds) AS checkpoints_per_hour,
           100 * rate(busy_seconds, seconds) AS writer_busy_pct,
           100 * max(busy_seconds / peak_seconds) AS peak_writer_busy_pct,
           at_max(nullif(busy_seconds, 0) / peak_seconds, end_us, ended) AS peak_writer_busy_at,
           max(copies) AS copies, sum(writes) AS writes,
           (total(single_us) + total(multi_us)) / (total(single_writes) + total(multi_writes))
               AS mean_write_us,
           ratio(single_us, single_writes) AS mean_single_page_write_us,
           ratio(multi_us, multi_writes) AS mean_multi_page_write_us,
           max(longest_us) AS longest_write_us,
           at_max(longest_us, end_us, time_text(longest_at_us, utc_offset)) AS longest_write_at,
           sum(qjstrbuf) AS buffer_reads, sum(qjstract) AS active_log_reads,
           sum(qjstrarh) AS archive_log_reads, sum(qjsttvc) AS delayed_archive_reads,
           ratio(copy_1_us, copy_1_writes) AS copy_1_write_us,
           ratio(copy_2_us, copy_2_writes) AS copy_2_write_us,
           100 * rate(max(copy_1_us, coalesce(copy_2_us, 0)) / 1e6, seconds) AS io_busy_pct
    FROM log_interval
    GROUP BY origin_id, bucket, clock
)
SELECT system, qmgr,
       row_start(bucket, first_us, first_offset) AS start,
       row_end(bucket, last_us, last_offset) AS "end",
       offset_text(last_offset) AS utc_offset, seconds,
       buffer_waits, waits_per_hour, peak_waits_per_hour, peak_waits_at,
       logged_mib, logged_mib_per_hour,
       written_mib_per_second, peak_written_mib_per_second, peak_written_at,
       checkpoints, checkpoints_per_hour, writer_busy_pct, peak_writer_busy_pct, peak_writer_busy_at,
       copies, writes, mean_write_us, mean_single_page_write_us, mean_multi_page_write_us,
       longest_write_us, longest_write_at,
       buffer_reads, active_log_reads, archive_log_reads, delayed_archive_reads,
       notes(partial_note(bucket, last_offset, seconds),
             iif(seconds < 10, 'no rates from under 10 s', NULL),
             iif(writer_busy_pct > 1.01 * peak_writer_busy_pct
                 OR written_mib_per_second > 1.01 * peak_written_mib_per_second,
                 'a mean is above its peak, since peaks leave out very short intervals', NULL),
             iif(untimed > 0, 'rates leave out intervals of unknown length', NULL)) AS note,
       copy_1_write_us, copy_2_write_us, io_busy_pct
FROM total
ORDER BY iif(bucket = 0, buffer_waits, 0) DESC, iif(bucket = 0, peak_written_mib_per_second, 0) DESC,
         system, qmgr, last_us
