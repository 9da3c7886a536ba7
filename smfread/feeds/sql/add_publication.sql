-- Types that are published at the same moment share a row. One that adds nothing changes nothing.
INSERT INTO publication (origin_id, time_us, class, object, interval_us, is_first, elements)
VALUES (?, ?, ?, ?, ?, ?, ?)
ON CONFLICT DO UPDATE
SET elements = json_patch(elements, excluded.elements), is_first = is_first AND excluded.is_first
WHERE excluded.is_first < is_first
   OR (elements <> excluded.elements AND elements <> json_patch(elements, excluded.elements));
