-- about: Queue managers whose records stopped.
-- uses: silence
-- takes: every
--
-- subjects: silence_measure
--
-- finding: data-stopped; warning; overdue_seconds above 3600 s
-- evidence: coverage covered_pct
-- headline: Records stopped
-- advice: The reports have no data for that time. Check that the queue manager is running, that its
--   traces are on, and that its records are still sent and loaded.
-- measure: The longest time without records, less what their own interval explains
-- source: ours

-- One row for each queue manager. Kinds of record that stopped together share a sentence.
CREATE TEMP VIEW silence_measure AS
WITH together AS (
    SELECT origin_id, min(last_us) AS last_us, max(until_us) AS until_us, has_ended,
           max(overdue_s) AS overdue_s, group_concat(records, ', ') AS records
    FROM (SELECT * FROM silence ORDER BY length(records), records)
    GROUP BY origin_id, (last_us + 30000000) / 60000000, has_ended
),
worded AS (
    SELECT together.*, zone.utc_offset,
           'No ' || records || ' came after ' || substr(time_text(last_us, zone.utc_offset), 1, 16)
           || iif(has_ended, ', for ' || duration_text((until_us - last_us) / 1e6), '') || '.'
               AS sentence,
           row_number() OVER worst_first AS place, first_value(overdue_s) OVER worst_first AS most_s
    FROM together JOIN zone USING (origin_id)
    WHERE last_us >= zone.from_us AND last_us < zone.to_us
    WINDOW worst_first AS (PARTITION BY origin_id ORDER BY overdue_s DESC, last_us)
),
worst AS (
    -- Beside max(), the other columns are those of its row.
    SELECT origin_id, max(overdue_s) AS overdue_s, last_us, until_us, utc_offset,
           group_concat(sentence, ' ') AS detail,
           iif(sum(NOT has_ended) = 0, 'records came again', NULL) AS note
    FROM (SELECT * FROM worded WHERE place <= 3 AND overdue_s >= min(most_s, 3600) ORDER BY last_us)
    GROUP BY origin_id
)
SELECT system, qmgr, 'queue manager' AS subject,
       row_start(bucket_of(from_us, utc_offset), from_us, utc_offset) AS start,
       row_end(bucket_of(from_us, utc_offset), until_us, utc_offset) AS "end",
       offset_text(utc_offset) AS utc_offset,
       iif(is_timeline(), NULL, (until_us - from_us) / 1e6) AS seconds,
       time_text(last_us, utc_offset) AS at, detail, note, overdue_s AS overdue_seconds,
       time_text(until_us - CAST(1e6 * max(0, overdue_s - 3600) AS INTEGER), utc_offset) AS since
FROM (SELECT worst.*, system, qmgr, max(last_us, due_from_us) AS from_us
      FROM worst JOIN scope USING (origin_id) JOIN due_period USING (origin_id));
