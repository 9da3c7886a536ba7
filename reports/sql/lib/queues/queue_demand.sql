-- about: What each queue asks of the place that stores it. The rates are of its demand, with
--   refused puts, and include --growth.
-- uses: queue_flow queue_limit
--
-- table: queue_demand One whole queue in one bucket in which it was used.
-- column: queue_key,bucket,utc_offset,first_us,last_us,first_offset,seconds
-- column: name,dynamic,shared,page_set,pool,origin_id As in known_queue.
-- column: puts,deepest,max_put_bytes,resolution_seconds,sample_note As in queue_flow.
-- column: maxdepth,maxdepth_source As in queue_limit, at the end of the bucket or the period.
-- column: deepest_us,best_get_rate,source,demand_note,drain_note As in queue_flow.
-- column: avg_get_bytes [bytes] The mean size of a message that was got or browsed.
-- column: members_missing The members of its sharing group from which there is no data.
-- column: never_behind 1 if no message waited a minute, so that the getter's full speed was not
--   seen.
-- column: is_fed 1 if messages were put to it, or refused.
-- column: outage_s,peak_s [s] --outage and --peak.
-- column: large 1 if some of its messages are too long to be kept whole in a CF structure.
-- column: put_rate,peak_put_rate,minute_put_rate [messages/s] The mean rate, that of the busiest
--   --peak window, and that of the busiest minute.
-- column: avg_bytes [bytes] The mean size of a put.
-- column: header_bytes [bytes] What MQ adds to each message on a transmission queue; 0 on other
--   queues.
-- column: outage_messages [messages] What the peak rate would leave on it in --outage, up to
--   MAXDEPTH.
-- column: sizes_vary 1 if its longest message takes at least twice the pages of its mean one.

CREATE TEMP VIEW queue_demand AS
WITH grown AS (
    SELECT f.subject_id AS queue_key, f.queue AS name, bucket, f.utc_offset, first_us, last_us, seconds,
           first_offset, resolution_seconds, sample_note, puts, deepest, large_puts > 0 AS large, outage_s,
           peak_s, dynamic, shared, page_set, pool, q.origin_id,
           l.maxdepth, maxdepth_source, puts > 0 OR coalesce(refused_puts, 0) > 0 AS is_fed, deepest_us,
           best_get_rate, source, demand_note, drain_note,
           1.0 * get_bytes / (gets + coalesce(browses, 0)) AS avg_get_bytes,
           f.members_known - members_seen AS members_missing,
           coalesce(max_wait_us, oldest_us, 0) < 60e6 AS never_behind,
           demand_rate * (1 + growth_pct / 100.0) AS put_rate,
           peak_demand_rate * (1 + growth_pct / 100.0) AS peak_put_rate,
           minute_demand_rate * (1 + growth_pct / 100.0) AS minute_put_rate,
           1.0 * put_bytes / puts AS avg_bytes, max_put_bytes,
           -- MQ adds a header to each message that it is to send, which a putter's bytes leave out.
           iif(coalesce(usage = 'xmitq', f.queue GLOB 'SYSTEM.CLUSTER.TRANSMIT.*'), 428, 0)
               AS header_bytes
    FROM setting
    CROSS JOIN known_queue q
    CROSS JOIN temp.scope ON scope.origin_id = q.origin_id
    CROSS JOIN queue_limit l ON l.queue_key = q.queue_key
    CROSS JOIN queue_flow_run f ON f.subject_id = q.queue_key
    -- The definition is the one in force at the end of the bucket, or of a summary's period.
    WHERE (every_s IS NOT NULL
           OR iif(open_ended, 1 << 60, scope.to_us) BETWEEN l.from_us + 1 AND l.to_us)
      -- Weeks and months are in local time and vary in length, so they are sought more widely.
      -- Only months are not whole minutes.
      AND bucket BETWEEN coalesce(l.from_us + 1 - every_s * iif(every_s % 60 OR every_s % 604800 = 0,
                                                                1100000, 1000000), 0)
                     AND coalesce(l.to_us - every_s * iif(every_s % 60 OR every_s % 604800 = 0,
                                                          0, 1000000), 0)
      AND iif(every_s % 60 OR every_s % 604800 = 0,
              bucket_end(bucket, f.utc_offset) BETWEEN l.from_us + 1 AND l.to_us, 1)
      AND NOT idle
)
SELECT *, min(peak_put_rate * outage_s, coalesce(maxdepth, 1e999)) AS outage_messages,
       message_pages(max_put_bytes + header_bytes) >= 2 * message_pages(avg_bytes + header_bytes)
           AS sizes_vary
FROM grown;
