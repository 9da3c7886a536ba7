-- The given files, as the tables that reports read.

DROP TABLE IF EXISTS temp.call_queue_definition;
CREATE TEMP TABLE call_queue_definition AS
SELECT 0 AS valid_from_us, qmgr, name, disposition, position, type, maxdepth, structure, usage,
       target, source, stream_queue, storage_class
FROM completed_definition;
CREATE INDEX temp.call_queue_definition_by_name ON call_queue_definition (name);

DROP TABLE IF EXISTS temp.call_application_rule;
CREATE TEMP TABLE call_application_rule AS SELECT * FROM given_application_rule;

DROP TABLE IF EXISTS temp.call_structure_size;
CREATE TEMP TABLE call_structure_size AS SELECT qsg, structure, size_mib FROM given_structure_size;

DROP TABLE IF EXISTS temp.call_threshold;
CREATE TEMP TABLE call_threshold AS SELECT * FROM given_threshold ORDER BY rowid;

DROP TABLE IF EXISTS temp.call_acceptance;
CREATE TEMP TABLE call_acceptance AS SELECT * FROM given_acceptance;

DROP TABLE IF EXISTS temp.call_qmgr_setting;
CREATE TEMP TABLE call_qmgr_setting AS
SELECT qmgr, kind, object, name, 0 AS valid_from_us, number, word, source FROM given_setting;
