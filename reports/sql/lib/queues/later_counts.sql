-- about: Release 1.0.0 kept no count of refused puts, backouts, timed-out gets, streamed copies or
--   large messages. An upgrade fills them in only where the records' own rows are still there.
--
-- table: later_counts One queue manager for which they are missing for some time.
-- column: origin_id
-- column: known_from_us They are complete from this time on.

CREATE TEMP TABLE later_counts (origin_id INTEGER PRIMARY KEY, known_from_us INTEGER);

INSERT INTO later_counts
SELECT origin_id, max(known_from_us) FROM unknown_measures WHERE measure = 'backed_out_gets'
GROUP BY origin_id;
