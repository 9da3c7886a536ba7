-- The ?1 busiest links of flow_link, with the row of each end, from 1. Links within one application
-- take only the room that is left, and have no weight. Feeders go busiest first. A dependent goes near
-- its feeders, so that few lines cross.
WITH shown AS MATERIALIZED (
    SELECT *, iif(feeder = dependent, NULL, messages) AS crossing, count(*) OVER () AS links
    FROM temp.flow_link
    ORDER BY crossing DESC, messages DESC, feeder, dependent LIMIT ?1
),
feeder_place AS MATERIALIZED (
    SELECT feeder, row_number() OVER (ORDER BY sum(crossing) DESC, sum(messages) DESC, feeder)
               AS feeder_row
    FROM shown GROUP BY feeder
),
dependent_place AS (
    SELECT dependent, row_number() OVER (ORDER BY avg(feeder_row), dependent) AS dependent_row
    FROM shown JOIN feeder_place USING (feeder) GROUP BY dependent
)
SELECT feeder, feeder_row, row_number() OVER (PARTITION BY feeder) = 1 AS names_feeder,
       dependent, dependent_row, row_number() OVER (PARTITION BY dependent) = 1 AS names_dependent,
       max(max(feeder_row, dependent_row)) OVER () AS rows_used, count(*) OVER () AS links_shown, links,
       crossing / max(crossing) OVER () AS weight, CAST(round(messages) AS INTEGER) AS messages,
       busiest_queue || iif(queues > 1, printf(' and %,d more', queues - 1), '') AS through
FROM shown JOIN feeder_place USING (feeder) JOIN dependent_place USING (dependent)
ORDER BY shown.messages DESC, feeder, dependent
