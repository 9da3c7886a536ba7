-- about: The sizes that the site gave for CF structures. Several rows may match one structure. A
--   size given for this call beats a stored one; then an exact structure name beats a pattern; then
--   an exact group name does.
--
-- table: structure_limit One size.
-- column: qsg,structure The sharing group and the structure. Each may be a pattern with *.
-- column: size_mib [MiB] The size.
-- column: precedence Of the rows that match a structure, the one with the least holds.

CREATE TEMP VIEW structure_limit AS
SELECT qsg, structure, size_mib,
       4 * stored + 2 * (instr(structure, '*') > 0) + (instr(qsg, '*') > 0) AS precedence
FROM (SELECT 0 AS stored, qsg, structure, size_mib FROM call_structure_size
      UNION ALL
      SELECT 1, qsg, structure, size_mib FROM main.structure_size);
