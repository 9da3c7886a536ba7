-- What compare found, in a sentence that also says what it could not judge. ?1 rows follow it.
SELECT iif(count(before) = 0, 'Nothing could be compared: the earlier time has no such records.',
           printf('Of %,d figures with an earlier one, %s.', count(before),
                  iif(count(verdict) = 0, 'none moved enough to count',
                      printf('%,d moved, %,d of them for the worse', count(verdict),
                             total(verdict = 'worse'))))
           || iif(count(before) < count(unit),
                  printf(' There is no earlier figure for %,d more.', count(unit) - count(before)), '')
           || iif(count(unit) < count(*), ' Some records are lacking: see the notes of compare.', '')
           || iif(count(verdict) > ?1, printf(' These are the first %d.', ?1), '')) AS sentence
FROM temp.report_compare
