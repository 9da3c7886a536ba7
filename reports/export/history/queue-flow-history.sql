-- title: Queue flow history
-- about: The figures of the queue reports' timelines, at the end of each step.
-- uses: queue_flow known_queue queue_limit
-- takes: every
-- column: queue_mqput_mqput1_count Successful puts in the step.
-- column: queue_mqget_count Successful destructive gets in the step.
-- column: queue_put_bytes Bytes put in the step.
-- column: queue_covered_seconds How much of the step the data covers.
-- column: queue_puts_per_second Puts over covered time.
-- column: queue_gets_per_second Gets over covered time.
-- column: queue_hi_depth The greatest depth seen in the step.
-- column: queue_attribute_max_depth MAXDEPTH, from the stored definitions.
-- column: queue_residency_avg_seconds The mean time on the queue.
-- column: queue_residency_max_seconds The longest time on the queue.
SELECT label('qmgr', f.qmgr) || label('system', f.system)
           || iif(f.system IS NOT NULL OR q.shared,
                  ',platform="ZOS",source="smf"', ',source="saved"')
           || label('queue', f.queue) AS labels,
       bucket_end(f.bucket, f.utc_offset) / 1000 AS time_ms,
       f.puts AS queue_mqput_mqput1_count,
       f.gets AS queue_mqget_count,
       f.put_bytes AS queue_put_bytes,
       f.seconds AS queue_covered_seconds,
       f.put_rate AS queue_puts_per_second,
       f.get_rate AS queue_gets_per_second,
       f.deepest AS queue_hi_depth,
       l.maxdepth AS queue_attribute_max_depth,
       f.avg_wait_us / 1e6 AS queue_residency_avg_seconds,
       f.max_wait_us / 1e6 AS queue_residency_max_seconds
FROM temp.queue_flow f
CROSS JOIN temp.known_queue q ON q.queue_key = f.subject_id
LEFT JOIN temp.queue_limit l
    ON l.queue_key = q.queue_key
   AND bucket_end(f.bucket, f.utc_offset) BETWEEN l.from_us + 1 AND l.to_us
