-- title: Balance across queue managers
-- about: How the gets from a shared queue, or from queues of one name, are spread over queue
--   managers, and likewise the instances of an application in a uniform cluster. System queues are
--   left out.
-- question: How do messages flow?
-- rank: 250
-- needs: 116.1 115.216 STATQ STATAPP statistics
-- enable: START TRACE(ACCTG) DEST(SMF) CLASS(3) on two or more queue managers; or load the output of
--   amqsrua -c STATAPP -t INSTANCE from each with --metrics
-- needs-also: two or more queue managers that get from one queue
-- uses: getter_share application_instance
-- subject: queue application
-- takes: every
-- filters: shift
-- brief: queue application gets instances share_pct imbalance_pct
-- spare: instances application imbalance_pct
-- column: queue The queue, in a row about gets.
-- column: application The application, in a row about instances.
-- column: sharing_group The group, where the queue is shared.
-- column: members How many queue managers are compared.
-- column: share_pct [%] This one's share of the instances, or of the gets while all were watched.
-- column: imbalance_pct [%] How far the busiest of them is above their mean.
-- column: gets Successful destructive gets.
-- column: gets_per_second [1/s] Their rate over this queue manager's covered time.
-- column: instances The mean number of instances connected.
-- column: last_instances The number at the end.
-- column: movable_instances The mean number that could be asked to reconnect elsewhere.
-- column: shortfall The most that it was short of its fair share.
-- column: instances_started Instances that connected, those moved here among them.
-- column: instances_ended Instances that disconnected, those moved away among them.
-- column: moves_begun Instances asked to move to another queue manager.
-- column: moves Instances that did so.
WITH member AS (
    SELECT system, qmgr, queue, NULL AS application, sharing_group, bucket, utc_offset, first_us,
           last_us, seconds, weight, gets, get_rate,
           NULL AS instances, NULL AS last_instances, NULL AS movable_instances, NULL AS shortfall,
           NULL AS instances_started, NULL AS instances_ended, NULL AS moves_begun, NULL AS moves,
           note
    FROM getter_share
    UNION ALL
    SELECT system, qmgr, NULL, application, NULL, bucket, utc_offset, first_us, last_us, seconds,
           instances, NULL, NULL, instances, last_instances, movable_instances, shortfall,
           instances_started, instances_ended, moves_begun, moves,
           iif(has_long_first, 'a long first publication is left out of the counts', NULL)
    FROM application_instance
),
compared AS (
    SELECT *, total(weight) OVER peers AS all_weight, max(weight) OVER peers AS top_weight,
           count(weight) OVER peers AS members, min(qmgr) OVER peers <> max(qmgr) OVER peers AS spread,
           max(first_us) OVER peers > min(last_us) OVER peers + 60000000 AS disjoint
    FROM member
    WINDOW peers AS (PARTITION BY queue, application, sharing_group, bucket)
)
SELECT system, qmgr, queue, application,
       row_start(bucket, first_us, iif(bucket <> 0, utc_offset,
           (SELECT zone.utc_offset FROM scope JOIN zone USING (origin_id)
            WHERE (scope.system, scope.qmgr) IS (compared.system, compared.qmgr)
              AND first_us >= zone.from_us AND first_us < zone.to_us))) AS start,
       row_end(bucket, last_us, utc_offset) AS "end", offset_text(utc_offset) AS utc_offset, seconds,
       nullif(sharing_group, '') AS sharing_group, members,
       100 * weight / all_weight AS share_pct,
       iif(spread, 100 * (1.0 * top_weight * members / all_weight - 1), NULL) AS imbalance_pct,
       CAST(round(gets) AS INTEGER) AS gets, get_rate AS gets_per_second, instances, last_instances,
       movable_instances, shortfall, instances_started, instances_ended, moves_begun, moves,
       notes(note, iif(spread, NULL, 'seen on one queue manager only'),
             iif(NOT spread OR qmgr_wanted(sharing_group) AND system_wanted(''), NULL,
                 'shares are only of the queue managers chosen'),
             iif(disjoint, 'the queue managers were seen at different times', NULL)) AS note
FROM compared
WHERE application IS NOT NULL OR (spread AND all_weight > 0)
ORDER BY iif(bucket = 0, imbalance_pct, 0) DESC, queue, application, sharing_group, bucket,
         iif(bucket = 0, share_pct, 0) DESC, system, qmgr
