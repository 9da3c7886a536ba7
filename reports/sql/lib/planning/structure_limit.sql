-- about: The sizes given for CF structures. Of those that match one, the least precedence wins.
CREATE TEMP VIEW structure_limit AS
SELECT qsg, structure, size_mib,
       4 * stored + 2 * (instr(structure, '*') > 0) + (instr(qsg, '*') > 0) AS precedence
FROM (SELECT 0 AS stored, qsg, structure, size_mib FROM call_structure_size
      UNION ALL
      SELECT 1, qsg, structure, size_mib FROM main.structure_size);
