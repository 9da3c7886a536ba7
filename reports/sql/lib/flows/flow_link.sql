-- about: Which applications feed which. --queue chooses by the queue that is put to, and --app by
--   either end.
-- uses: flow_end flow_reach caller known_queue
--
-- table: flow_link One application whose messages another gets, or it gets itself.
-- column: feeder,dependent Each a caller_application of flow_end.
-- column: messages [messages] How many, by the shares of flow_reach.
-- column: queues,busiest_queue How many queues the feeder puts them to, and the one with most.

CREATE TEMP TABLE flow_link AS
-- A receiving channel only passes on what has been counted where it was first put.
WITH relay AS MATERIALIZED (
    SELECT DISTINCT receiver_id
    FROM (SELECT DISTINCT identity_id, receiver_id FROM flow_hop)
    CROSS JOIN flow_end e USING (identity_id) CROSS JOIN known_queue USING (queue_key)
    WHERE gets > 0 AND queue_wanted(name)
      AND EXISTS (SELECT 1 FROM flow_end p WHERE p.queue_key = e.queue_key AND p.puts > 0)
),
fed AS (
    SELECT caller_application AS feeder, r.application AS dependent, queue_key, q.name,
           sum(puts * share) AS messages
    FROM flow_end e CROSS JOIN caller USING (identity_id) CROSS JOIN known_queue q USING (queue_key)
    CROSS JOIN flow_reach r USING (queue_key)
    WHERE puts > 0 AND NOT is_own AND identity_id NOT IN relay AND queue_wanted(q.name)
      AND (app_wanted(e.application) OR app_wanted(feeder) OR app_wanted(dependent))
      -- A link has a caller at each end, so a filter by caller leaves none.
      AND caller_wanted('', '', '')
    GROUP BY feeder, dependent, queue_key
)
SELECT feeder, dependent, sum(messages) AS messages, count(*) AS queues,
       at_max(messages, queue_key, name) AS busiest_queue
FROM fed
GROUP BY feeder, dependent
HAVING sum(messages) >= 0.5;
