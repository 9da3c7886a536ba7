-- The worst incidents in plain words, and the first sentence of the advice of two of them. Where there
-- are many, each kind has one line.
INSERT INTO temp.html_summary
SELECT 'happened', severity, 'incident-' || number,
       CASE kind WHEN 'getter-stopped' THEN 'The program that reads ' || subject || ' stopped'
            WHEN 'getter-behind' THEN 'The program that reads ' || subject || ' fell behind'
            WHEN 'burst' THEN 'Far more messages than usual came to ' || subject
            WHEN 'queue-full' THEN subject || ' refused messages'
            WHEN 'slow-calls' THEN 'Calls to MQ were slow'
            WHEN 'dead-letters' THEN 'Messages were not delivered, and went to ' || subject
            ELSE substr(cause, 1, instr(cause || '. ', '. ') - 1) END,
       coalesce(qmgr || ', ', '') || minute
       || iif(incidents > 3 AND alike > 1, printf('; %,d more like it', alike - 1), '')
FROM temp.html_incident
WHERE severity <> 'info' AND (incidents <= 3 OR place = 1)
ORDER BY position
LIMIT 3;

INSERT INTO temp.html_summary
SELECT 'first', NULL, 'incident-' || min(position),
       subject || ': ' || substr(advice, 1, instr(advice || ' ', '. ') - 1),
       nullif(qmgr, subject)
FROM temp.html_incident
WHERE severity <> 'info' AND instr(advice || ' ', '. ')
GROUP BY substr(advice, 1, instr(advice || ' ', '. '))
ORDER BY min(position)
LIMIT 2;
