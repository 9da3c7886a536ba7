-- The plan in a sentence, which also says what it could not judge.
SELECT notes(printf('Of %,d limits, %,d must be raised now, and %,d later', count(*),
                    total(action = 'now'), total(action = 'by date')),
             nullif(printf('%,d lack only the safety margin', total(action = 'margin')),
                    '0 lack only the safety margin'),
             nullif(printf('%,d cannot be judged, as a size is not known', total(action = 'unknown')),
                    '0 cannot be judged, as a size is not known')) AS sentence
FROM temp.report_plan
