-- about: Whether the period has enough data for a lack of findings to mean anything.
-- uses: record_piece feed_piece
--
-- table: best_coverage The only row.
-- column: seconds [s] The most time that any one kind of record covers, for any queue manager.
-- column: is_enough 1 if some kind covers 5 minutes or more, and a tenth of the period or more.

CREATE TEMP TABLE best_coverage AS
SELECT coalesce(max(covered_us), 0) / 1e6 AS seconds,
       coalesce(max(covered_us >= max(299000000, (due_to_us - due_from_us) / 10)), 0) AS is_enough
FROM (SELECT origin_id, total(covered_us) AS covered_us FROM record_piece
      GROUP BY origin_id, type, subtype
      UNION ALL
      SELECT origin_id, total(covered_us) FROM feed_piece GROUP BY origin_id, kind)
JOIN due_period USING (origin_id);
