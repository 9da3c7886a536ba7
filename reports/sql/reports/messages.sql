-- title: MQI calls and where gets are served
-- about: Each queue manager's calls, successful or not, and whether its gets had to go to disk.
--   Puts are the best measure of volume: gets include empty ones and leave out callbacks.
-- question: Is a queue manager short of anything?
-- rank: 130
-- needs: 115.2
-- enable: START TRACE(STAT) DEST(SMF) CLASS(1)
-- uses: stat_interval
-- takes: every
-- filters: shift
-- brief-also: pool_gets_per_second disk_get_pct
-- brief: opens gets puts put1s peak_puts_per_second calls_per_open gets_from_disk data_manager_gets
-- spare: opens data_manager_gets calls_per_open pool_gets_per_second
-- chart: Gets from pool and from disk; line pool_gets_per_second from a pool (MQ counts only some);
--   line disk_gets_per_second from disk; line data_manager_gets_per_second all gets
-- chart: MQI calls; line gets_per_second MQGET; line puts_per_second MQPUT;
--   line put1s_per_second MQPUT1; line opens_per_second MQOPEN
-- column: opens MQOPEN calls.
-- column: closes MQCLOSE calls.
-- column: gets MQGET calls, empty ones too.
-- column: puts MQPUT calls.
-- column: put1s MQPUT1 calls.
-- column: opens_per_second [/s] The mean rate of opens.
-- column: closes_per_second [/s] The mean rate of closes.
-- column: gets_per_second [/s] The mean rate of gets.
-- column: puts_per_second [/s] The mean rate of puts.
-- column: put1s_per_second [/s] The mean rate of put1s.
-- column: peak_gets_per_second [/s] gets in the interval that had the highest rate of them.
-- column: peak_gets_at The end of that interval.
-- column: peak_puts_per_second [/s] puts and put1s together, in their busiest interval.
-- column: peak_puts_at The end of that interval.
-- column: calls_per_open gets and puts for each open. It is low where tasks are short.
-- column: gets_from_pool Gets that MQ marks as served from a buffer pool: only a part of
--   data_manager_gets.
-- column: gets_from_disk Gets that read a page set.
-- column: data_manager_gets All the data manager's gets.
-- column: disk_get_pct [%] gets_from_disk as a share of data_manager_gets.
-- column: data_manager_puts All the data manager's puts. Those to a waiting getter pass it by.
-- column: persistent_put_pct [%] The share of messages put that were persistent, in the releases
--   that say.
-- column: put_mib [MiB] Message data put, in those releases.
-- column: pool_gets_per_second [/s] The mean rate of gets_from_pool.
-- column: disk_gets_per_second [/s] The mean rate of gets_from_disk.
-- column: data_manager_gets_per_second [/s] The mean rate of data_manager_gets.
SELECT system, qmgr,
       row_start(bucket, min(start_us), earliest(end_us, utc_offset)) AS start,
       row_end(bucket, max(end_us), latest(end_us, utc_offset)) AS "end",
       offset_text(latest(end_us, utc_offset)) AS utc_offset, sum(seconds) AS seconds,
       sum(qmstopen) AS opens, sum(qmstclos) AS closes, sum(qmstget) AS gets,
       sum(qmstput) AS puts, sum(qmstput1) AS put1s,
       rate(qmstopen, seconds) AS opens_per_second, rate(qmstclos, seconds) AS closes_per_second,
       rate(qmstget, seconds) AS gets_per_second, rate(qmstput, seconds) AS puts_per_second,
       rate(qmstput1, seconds) AS put1s_per_second,
       max(qmstget / peak_seconds) AS peak_gets_per_second,
       at_max(nullif(qmstget, 0) / peak_seconds, end_us, ended) AS peak_gets_at,
       max((qmstput + qmstput1) / peak_seconds) AS peak_puts_per_second,
       at_max(nullif(qmstput + qmstput1, 0) / peak_seconds, end_us, ended) AS peak_puts_at,
       ratio(qmstget + qmstput, qmstopen) AS calls_per_open,
       sum(qistgetb) AS gets_from_pool, sum(qistgetd) AS gets_from_disk,
       sum(qistmget) AS data_manager_gets, share_pct(ratio(qistgetd, qistmget), 1) AS disk_get_pct,
       sum(qistmput) AS data_manager_puts,
       share_pct(ratio(qmstspp, qmstspp + qmstsnp), 1) AS persistent_put_pct,
       sum((qmstpbp + qmstnbp) / 1048576.0) AS put_mib,
       rate(qistgetb, seconds) AS pool_gets_per_second,
       rate(qistgetd, seconds) AS disk_gets_per_second,
       rate(qistmget, seconds) AS data_manager_gets_per_second,
       notes(partial_note(bucket, latest(end_us, utc_offset), sum(seconds)),
             iif(sum(seconds) < 10, 'no rates from under 10 s', NULL),
             iif(count(seconds) < count(*), 'rates leave out intervals of unknown length', NULL),
             iif(count(qmstpbp) BETWEEN 1 AND count(*) - 1,
                 'put_mib leaves out intervals of an older release', NULL)) AS note
FROM stat_interval
CROSS JOIN qmst USING (record_id)
LEFT JOIN qist USING (record_id)
WHERE type = 115 AND subtype = 2
GROUP BY origin_id, bucket, clock
ORDER BY iif(bucket = 0, gets_from_disk, 0) DESC, iif(bucket = 0, puts + put1s, 0) DESC,
         system, qmgr, max(end_us)
