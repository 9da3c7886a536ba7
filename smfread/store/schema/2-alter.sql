-- Database version 2: changes to the tables of version 1. The columns that queue_interval gains,
-- and the views of packed measures, come from the table of measures.

-- The legacy way leaves a site's own views reading queue_minute, which becomes a view.
PRAGMA legacy_alter_table = ON;
ALTER TABLE queue_minute RENAME TO queue_minute_v1;
PRAGMA legacy_alter_table = OFF;

-- The defaults are the numbers of measures that version 1 had.
ALTER TABLE queue_hour ADD COLUMN known_measures INTEGER NOT NULL DEFAULT 29; -- The measures before this position in the table measure are complete here
ALTER TABLE queue_hour ADD COLUMN more_measures TEXT; -- The measures that have no column, packed; see queue_task_hour_measures
ALTER TABLE queue_task_hour ADD COLUMN known_measures INTEGER NOT NULL DEFAULT 29; -- The measures before this position in the table measure are complete here
ALTER TABLE queue_task_hour ADD COLUMN more_measures TEXT; -- The measures that have no column, packed; see queue_task_hour_measures
ALTER TABLE task_hour ADD COLUMN known_measures INTEGER NOT NULL DEFAULT 5; -- The measures before this position in the table measure are complete here
ALTER TABLE task_hour ADD COLUMN more_measures TEXT; -- The measures that have no column, packed; see task_hour_measures

-- Version 1 did not note when a model was last used, so it is taken to be in use.
ALTER TABLE dynamic_queue ADD COLUMN last_us INTEGER NOT NULL DEFAULT 0; -- [UTC microseconds] The end of the last hour in which one was made
UPDATE dynamic_queue
SET last_us = coalesce((SELECT max(hour_us) + 3600000000 FROM task_hour
                        WHERE origin_id = dynamic_queue.origin_id), 0);

ALTER TABLE queue_definition ADD COLUMN stream_queue TEXT; -- STREAMQ: the queue that gets a copy of each message
ALTER TABLE queue_definition ADD COLUMN storage_class TEXT; -- STGCLASS
