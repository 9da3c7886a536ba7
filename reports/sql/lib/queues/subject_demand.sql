-- about: queue_demand, in the order of the subjects that --by asks for. A report can then add up a
--   subject's queues in each bucket without sorting them.
-- uses: queue_demand by_subject
--
-- table: subject_demand One queue that a subject uses, in one bucket in which the queue was used.
-- column: subject_id,bucket,clock,queue_key
-- column: name,dynamic,maxdepth,maxdepth_source,deepest,puts,is_fed As in queue_demand.
-- column: put_rate,peak_put_rate,minute_put_rate As in queue_demand.
-- column: large,avg_bytes,header_bytes,outage_messages As in queue_demand.

CREATE TEMP TABLE subject_demand (
    subject_id INTEGER, bucket INTEGER, clock INTEGER, queue_key INTEGER, name, dynamic, maxdepth,
    maxdepth_source, deepest, puts, put_rate, peak_put_rate, minute_put_rate, large, avg_bytes,
    header_bytes, outage_messages, is_fed, PRIMARY KEY (subject_id, bucket, clock, queue_key)
) WITHOUT ROWID;

INSERT INTO subject_demand
SELECT subject_id, bucket, clock_of(utc_offset), queue_key, name, dynamic, maxdepth,
       maxdepth_source, deepest, puts, put_rate, peak_put_rate, minute_put_rate, large, avg_bytes,
       header_bytes, outage_messages, is_fed
FROM by_subject_queue CROSS JOIN queue_demand USING (queue_key);
