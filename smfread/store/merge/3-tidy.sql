-- Clears away the temporary tables of a merge.

DROP TABLE temp.source_id_map;
DROP TABLE temp.origin_id_map;
DROP TABLE temp.queue_id_map;
DROP TABLE temp.identity_id_map;
DROP TABLE temp.record_id_map;
DROP TABLE temp.twice;
DROP TABLE temp.twice_row;
DROP TABLE temp.twice_orphan;
DROP TABLE temp.clash;
DROP TABLE temp.twice_main_wtid;
DROP TABLE temp.twice_main_wtas;
DROP TABLE temp.twice_main_wq;
DROP TABLE temp.twice_other_wtid;
DROP TABLE temp.twice_other_wtas;
DROP TABLE temp.twice_other_wq;
