-- about: The size that each sharing group's administration structure needs. It depends on the
--   members, and is read off IBM's chart for CF level 25.
-- uses: known_queue known_setting structure_limit structure_interval@summary sizing_rule
--
-- table: sizing_admin One sharing group that has a member in scope.
-- column: first_us,last_us,first_offset,utc_offset,note
-- column: qsg The group; NULL for the queue managers that used such a structure but named none.
-- column: members The queue managers defined to it.
-- column: now [KB] The size that the site gave.
-- column: needed [KB] IBM's size for so many members; more than now if it was ever full.
-- column: recommended [KB] needed with the margin; not below now.

CREATE TEMP TABLE sizing_admin AS
WITH chart (members, kb, next_members, next_kb) AS (
    VALUES (1, 22500, 8, 28700), (8, 28700, 16, 36000), (16, 36000, 32, 51200)
),
unnamed AS MATERIALIZED (
    SELECT DISTINCT origin_id, g.qmgr
    FROM structure_interval_summary JOIN known_queue_group AS g USING (origin_id)
    WHERE structure = 'CSQ_ADMIN' AND g.qsg IS NULL
),
grouped AS MATERIALIZED (
    SELECT g.qsg, min(max(first_us, from_us)) AS first_us, max(min(extent.last_us, to_us)) AS last_us,
           max(utc_offset) AS utc_offset,
           (SELECT count(DISTINCT qmgr) FROM known_queue_group
            WHERE qsg = g.qsg OR (g.qsg IS NULL AND qmgr IN (SELECT qmgr FROM unnamed))) AS seen,
           (SELECT max(value) FROM known_setting WHERE qsg IS g.qsg AND name = 'MEMBERS') AS given,
           (SELECT round(1024 * size_mib) FROM structure_limit AS l
            WHERE name_matches(l.qsg, coalesce(g.qsg, '')) AND structure = 'CSQ_ADMIN'
            ORDER BY precedence) AS now
    FROM temp.scope JOIN known_queue_group AS g USING (origin_id) JOIN extent USING (origin_id)
    WHERE (g.qsg IS NOT NULL OR origin_id IN (SELECT origin_id FROM unnamed))
      AND first_us < to_us AND extent.last_us >= from_us
    GROUP BY g.qsg
),
counted AS MATERIALIZED (
    SELECT *, min(32, max(seen, coalesce(given, 0))) AS members,
           EXISTS (SELECT 1 FROM structure_interval_summary JOIN known_queue_group AS g USING (origin_id)
                   WHERE g.qsg IS grouped.qsg AND structure = 'CSQ_ADMIN' AND times_full > 0) AS was_full
    FROM grouped
),
sized AS (
    SELECT counted.*, margin,
           ceiling(max(iif(was_full, margin * coalesce(now, 0), 0),
                       (SELECT kb + (next_kb - kb) * 1.0 * (counted.members - members)
                                    / (next_members - members)
                        FROM chart WHERE counted.members <= next_members ORDER BY members))) AS needed
    FROM counted CROSS JOIN sizing_rule
)
SELECT first_us, last_us, utc_offset AS first_offset, utc_offset,
       notes('an estimate for CF level 25; older levels need 8 MB less',
             iif(qsg IS NULL, 'its sharing group is not known, so all who name none count as one', NULL),
             iif(was_full, 'it was full, so this is a lower bound', NULL),
             iif(given IS NULL, 'members with no records count too: give MEMBERS in --settings', NULL))
           AS note,
       qsg, members, now, needed,
       iif(now >= margin * needed, now, 1024 * ceiling(margin * needed / 1024)) AS recommended
FROM sized;
