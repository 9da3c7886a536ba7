-- about: The sizes that the site gave for CF structures. Several rows may match one structure. A
--   size given for this call beats a stored one; then an exact structure name beats a pattern; then
--   an exact group name does. DISPLAY CFSTATUS comes last, since a structure may grow past the size
--   that it shows; but given for this call, it beats a stored size that it has passed.
-- uses: known_setting
--
-- table: structure_limit One size.
-- column: qsg,structure The sharing group and the structure. Each may be a pattern with *.
-- column: size_mib [MiB] The size.
-- column: precedence Of the rows that match a structure, the one with the least holds.
-- column: from_settings 1 if --settings gave it, 0 if --structures did.

CREATE TEMP TABLE structure_limit AS
SELECT qsg, structure, size_mib,
       4 * stored + 2 * (instr(structure, '*') > 0) + (instr(qsg, '*') > 0) AS precedence,
       0 AS from_settings
FROM (SELECT 0 AS stored, qsg, structure, size_mib FROM call_structure_size
      UNION ALL
      SELECT 1, qsg, structure, size_mib FROM main.structure_size)
UNION ALL
SELECT DISTINCT coalesce(qsg, '*'), object, value / 1024.0,
       iif(for_call AND value / 1024.0 > (SELECT size_mib FROM main.structure_size AS z
                                          WHERE name_matches(z.qsg, coalesce(s.qsg, ''))
                                            AND name_matches(structure, object)
                                          ORDER BY instr(structure, '*') > 0, instr(z.qsg, '*') > 0),
           3.5, 8 + (qsg IS NULL)), 1
FROM known_setting AS s WHERE name = 'SIZEMAX';
