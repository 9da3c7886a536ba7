-- The marks on the charts of queues. Episodes that start in the same fortieth of the period make one.
CREATE TEMP TABLE html_episode AS
SELECT coalesce(e.system, '') AS system, e.qmgr, queue, min(first_us) AS first_us,
       max(last_us) AS last_us, count(full_us) > 0 AS filled,
       queue || ': ' || coalesce('full at ' || time_text(min(full_us), max(z.utc_offset)),
                                 'depth high at ' || time_text(min(high_us), max(z.utc_offset)))
       || CASE WHEN count(*) > 1 THEN printf('; %d episodes', count(*))
               ELSE coalesce('; low again at ' || time_text(max(low_us), max(z.utc_offset)), '') END
FROM temp.episode e
JOIN temp.zone z ON z.origin_id = e.origin_id AND z.from_us <= first_us AND first_us < z.to_us
WHERE coalesce(high_us, full_us) IS NOT NULL
GROUP BY 1, 2, 3,
         first_us / (SELECT (max(min(to_us, last_us)) - min(max(from_us, first_us))) / 40 + 1
                     FROM temp.scope JOIN temp.extent USING (origin_id));

CREATE INDEX temp.html_episode_by_queue ON html_episode (queue, qmgr);
