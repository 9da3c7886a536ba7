-- Database version 1: what is not SMF.

-- Queue definitions. Of those that match a queue, the latest that holds at the time wins, and
-- the earliest also serves for older data. Within one file a full name beats a pattern.
CREATE TABLE queue_definition (
    valid_from_us INTEGER NOT NULL, -- [UTC microseconds] The time from which it holds
    qmgr TEXT NOT NULL,             -- Queue manager or sharing group; * stands for any characters
    name TEXT NOT NULL,             -- Queue; * stands for any characters
    disposition TEXT NOT NULL,      -- qmgr, copy, shared or group; empty where not given
    position INTEGER NOT NULL,      -- Its place in its file; among patterns the first match wins
    type TEXT NOT NULL,             -- local, model, alias, remote, or deleted
    maxdepth INTEGER,               -- [messages] MAXDEPTH
    structure TEXT,                 -- CFSTRUCT
    usage TEXT,                     -- normal or xmitq
    target TEXT,                    -- The queue behind an alias
    source TEXT NOT NULL,           -- The file that gave it, or "event"
    PRIMARY KEY (name, qmgr, disposition, valid_from_us)
) WITHOUT ROWID;

-- The application map. The first rule that matches wins; NULL matches anything.
CREATE TABLE application_rule (
    position INTEGER PRIMARY KEY, -- Its place in the map
    application TEXT NOT NULL,    -- Who owns what matches
    department TEXT,              -- Who pays for it
    queue TEXT,                   -- Base queue; * stands for any characters, here and below
    job TEXT,                     -- Connection name
    transaction_name TEXT,        -- CICS transaction or IMS PSB
    channel TEXT                  -- Channel
);

-- The sizes of CF structures, which SMF lacks.
CREATE TABLE structure_size (
    qsg TEXT NOT NULL,       -- Queue sharing group; * stands for any characters
    structure TEXT NOT NULL, -- Structure, without the group's name
    size_mib REAL NOT NULL,  -- [MiB] The most that it can grow to
    PRIMARY KEY (qsg, structure)
) WITHOUT ROWID;
