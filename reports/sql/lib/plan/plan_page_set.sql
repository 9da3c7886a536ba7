-- about: The size of each page set at the horizon.
-- period: history
-- uses: sizing_page_set sizing_rule plan_store page_set_interval sized_queue
--
-- table: plan_page_set One row of sizing_page_set.
-- column: plan_row.*

CREATE TEMP TABLE plan_page_set AS
WITH seen AS MATERIALIZED (
    SELECT origin_id, page_set, min(start_us) AS first_us, max(end_us) AS last_us,
           earliest(end_us, utc_offset) AS first_offset, latest(end_us, utc_offset) AS utc_offset,
           sum(seconds) AS seconds
    FROM page_set_interval GROUP BY origin_id, page_set
),
sized AS (
    SELECT origin_id, system, qmgr, page_set, now, peak, first_us, last_us, first_offset, utc_offset,
           seconds, basis, p.note, most_pages, plain_pages, ceiling(needed_today - 1e-4) AS needed_today,
           (SELECT largest_size > size FROM sized_store WHERE store_id = p.store_id) AS expands,
           ceiling(p.needed - 1e-4) AS needed, ceiling(margin * p.possible - 1e-4) AS wanted,
           max(coalesce(now, 0), min(ceiling(margin * p.possible - 1e-4), most_pages)) AS recommended
    FROM sizing_page_set CROSS JOIN plan_store p USING (store_id) CROSS JOIN sizing_rule
    WHERE p.queues > 0 OR NOT (SELECT queues_given FROM setting)
),
-- A 3390 cylinder holds 180 pages. The largest page set is not a whole number of them.
measured AS (SELECT *, min(ceiling(recommended / 180.0), most_pages / 180) AS cylinders FROM sized)
SELECT system, qmgr, 'page-set' AS resource, 'page set ' || page_set AS subject, 'pages' AS unit, now,
       peak, needed_today, needed, recommended, basis,
       iif(recommended > now,
           printf('DEFINE CLUSTER(NAME(%s.PSID%02d.NEW) LINEAR CYLINDERS(%d %d) SHAREOPTIONS(2 3)%s)',
                  qmgr, page_set, cylinders, ceiling(cylinders / 10.0),
                  iif(recommended >= plain_pages, ' DATACLAS(EXTENDED)', '')), NULL) AS command,
       notes(iif(now IS NULL, 'its size is not known: load 115.201, or give --settings', NULL),
             iif(recommended > coalesce(now, 0), printf('%,d cylinders', cylinders), NULL),
             iif(recommended > now,
                 iif(expands, 'MQ can expand it if its volumes have room; otherwise ', '')
                 || 'copy it to the new data set with COPYPAGE of CSQUTIL', NULL),
             iif(recommended >= plain_pages AND coalesce(now, 0) <= plain_pages,
                 'past 4 GB it takes a data class with extended addressability', NULL),
             iif(wanted > most_pages,
                 printf('it cannot grow past 64 GB: spread the load over %d page sets',
                        ceiling(1.0 * wanted / most_pages)), NULL), note) AS note,
       coalesce(s.first_us, m.first_us) AS first_us, coalesce(s.last_us, m.last_us) AS last_us,
       coalesce(s.first_offset, m.first_offset) AS first_offset,
       coalesce(s.utc_offset, m.utc_offset) AS utc_offset, coalesce(s.seconds, m.seconds) AS seconds
FROM measured m LEFT JOIN seen s USING (origin_id, page_set);
