-- The start and end of the statistics message's data ?1, in local seconds. Then, if the clocks
-- changed in it, its start in UTC: the end of origin ?2's interval before. It was made at ?3.
WITH said AS MATERIALIZED (
    SELECT unixepoch(trim(?1 ->> '$.startDate') || ' ' || replace(?1 ->> '$.startTime', '.', ':'))
               AS start_s,
           unixepoch(trim(?1 ->> '$.endDate') || ' ' || replace(?1 ->> '$.endTime', '.', ':'))
               AS end_s
)
SELECT start_s, end_s,
       (SELECT max(end_us) FROM statistics_interval
        WHERE origin_id = ?2 AND end_us < ?3
          AND abs(end_s - ?3 / 1000000 - utc_offset) BETWEEN 900 AND 4500
          AND end_us BETWEEN ?3 - (end_s - start_s + 4500) * 1000000
                         AND ?3 - (end_s - start_s - 4500) * 1000000
          AND end_us + utc_offset * 1000000 = start_s * 1000000)
FROM said;
