-- Clears away the temporary tables of a merge.

DROP TABLE temp.source_id_map;
DROP TABLE temp.origin_id_map;
DROP TABLE temp.queue_id_map;
DROP TABLE temp.identity_id_map;
DROP TABLE temp.record_id_map;
DROP TABLE temp.twice;
DROP TABLE temp.twice_row;
DROP TABLE temp.our_twice_row;
DROP TABLE temp.twice_orphan;
DROP TABLE temp.clash;
DROP TABLE temp.refolded;
