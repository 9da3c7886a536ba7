-- Database version 1: records, and what is kept about them. Section tables come from the
-- copybooks. Comments on tables and columns fill the dictionary; a unit is in brackets.

-- The dumps that records came from.
CREATE TABLE source (
    source_id INTEGER PRIMARY KEY, -- Identifies the dump
    name TEXT NOT NULL UNIQUE      -- The file, as it was named when loading
);

-- Each queue manager on each system.
CREATE TABLE origin (
    origin_id INTEGER PRIMARY KEY, -- Identifies the pair
    system TEXT NOT NULL,          -- SMF system id; empty off z/OS
    qmgr TEXT NOT NULL,            -- Queue manager
    UNIQUE (system, qmgr)
);

-- The sharing groups that a queue manager's records have named.
CREATE TABLE membership (
    origin_id INTEGER NOT NULL, -- Where it ran
    qsg TEXT NOT NULL,          -- Queue sharing group
    last_us INTEGER NOT NULL,   -- [UTC microseconds] The newest record that said so
    PRIMARY KEY (origin_id, qsg)
) WITHOUT ROWID;

-- One row for each record that is kept in detail.
CREATE TABLE record (
    record_id INTEGER PRIMARY KEY,  -- Joins the section tables
    source_id INTEGER NOT NULL,     -- The dump that first held it
    source_offset INTEGER NOT NULL, -- [bytes] Where it begins in the unpacked dump
    length INTEGER NOT NULL,        -- [bytes] With one RDW
    hash INTEGER NOT NULL,          -- Of its bytes; see record_key
    type INTEGER NOT NULL,          -- SMF type, 115 or 116
    subtype INTEGER NOT NULL,       -- SMF subtype
    origin_id INTEGER NOT NULL,     -- Joins origin
    system TEXT NOT NULL,           -- SMF system id
    qmgr TEXT NOT NULL,             -- Queue manager
    qsg TEXT,                       -- Queue sharing group, where this record names it
    release TEXT,                   -- MQ release
    local_us INTEGER NOT NULL,      -- [local microseconds] When it was written, by the system's clock
    time_us INTEGER,                -- [UTC microseconds] When it was written; 115.5, 115.6 and 115.7 do not say
    utc_offset INTEGER,             -- [seconds] Local time less UTC
    residue_us INTEGER,             -- [microseconds] Header time less STCK less utc_offset; leap seconds show here
    interval_us REAL                -- [microseconds] The interval that ends at time_us, if it has one
);

-- A query must name this condition to use the index: interval_us IS NOT NULL.
CREATE INDEX record_by_interval ON record (origin_id, time_us) WHERE interval_us IS NOT NULL;

-- Likewise: type = 115 AND interval_us IS NULL.
CREATE INDEX record_without_interval ON record (origin_id, local_us)
    WHERE type = 115 AND interval_us IS NULL;

-- One key for each record loaded, so that none is counted twice.
CREATE TABLE record_key (
    local_us INTEGER NOT NULL,  -- [local microseconds] When it was written, by the system's clock
    origin_id INTEGER NOT NULL, -- Who wrote it
    hash INTEGER NOT NULL,      -- Of its bytes
    is_task INTEGER NOT NULL,   -- 1 for 116.0, 116.1 and 116.2, whose rows can be dropped
    PRIMARY KEY (local_us, origin_id, hash)
) WITHOUT ROWID;

-- What prune has dropped.
CREATE TABLE pruned (
    origin_id INTEGER NOT NULL, -- Whose data
    what TEXT NOT NULL,         -- detail, minutes, keys or all
    before_us INTEGER NOT NULL, -- [UTC microseconds] It is gone up to this time, a whole local hour
    utc_offset INTEGER NOT NULL, -- [seconds] Local time less UTC at that time
    PRIMARY KEY (origin_id, what)
) WITHOUT ROWID;

-- How many records of each kind were written in each minute, kept in detail or not.
CREATE TABLE record_minute (
    origin_id INTEGER NOT NULL,  -- Who wrote them
    minute_us INTEGER NOT NULL,  -- [UTC microseconds] The minute's start; local time where utc_offset is NULL
    type INTEGER NOT NULL,       -- SMF type
    subtype INTEGER NOT NULL,    -- SMF subtype
    records INTEGER NOT NULL,    -- How many
    bytes INTEGER NOT NULL,      -- [bytes] Their length, each with one RDW
    first_us INTEGER NOT NULL,   -- [UTC microseconds] When the first was written
    last_us INTEGER NOT NULL,    -- [UTC microseconds] When the last was written
    utc_offset INTEGER,          -- [seconds] Local time less UTC; NULL for 115.5, 115.6 and 115.7
    release TEXT,                -- MQ release
    PRIMARY KEY (origin_id, minute_us, type, subtype)
) WITHOUT ROWID;

-- Unbroken runs of record sequence numbers (QWHSWSEQ), each within one minute.
-- Runs may touch or overlap: their union is what was loaded.
CREATE TABLE sequence_run (
    origin_id INTEGER NOT NULL,      -- Who wrote them
    first_us INTEGER NOT NULL,       -- [UTC microseconds] When the earliest was written
    first_sequence INTEGER NOT NULL, -- The lowest number
    last_sequence INTEGER NOT NULL,  -- The highest number
    last_us INTEGER NOT NULL,        -- [UTC microseconds] When the latest was written
    PRIMARY KEY (origin_id, first_us, first_sequence, last_sequence)
) WITHOUT ROWID;

-- What each table and column means.
CREATE TABLE dictionary (
    table_name TEXT NOT NULL,  -- A table or view
    column_name TEXT NOT NULL, -- One of its columns; empty in the row about the table itself
    unit TEXT,                 -- The unit of its values
    meaning TEXT NOT NULL,     -- What it holds
    PRIMARY KEY (table_name, column_name)
) WITHOUT ROWID;
