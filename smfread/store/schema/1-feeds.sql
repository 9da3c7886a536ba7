-- Database version 1: what is not SMF.

-- Queue definitions. Of those that match a queue, the latest that holds at the time wins, and
-- the earliest also serves for older data. Within one file a full name beats a pattern.
CREATE TABLE queue_definition (
    valid_from_us INTEGER NOT NULL, -- [UTC microseconds] The time from which it holds
    qmgr TEXT NOT NULL,             -- Queue manager or sharing group; * stands for any characters
    name TEXT NOT NULL,             -- Queue; * stands for any characters
    disposition TEXT NOT NULL,      -- qmgr, copy, shared or group; empty where not given
    position INTEGER NOT NULL,      -- Of those that match and hold from one time, the lowest wins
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

-- Each message that amqsevt printed.
CREATE TABLE event (
    origin_id INTEGER NOT NULL,  -- The queue manager; events name no system, even from z/OS
    time_us INTEGER NOT NULL,    -- [UTC microseconds] When it was made
    hash INTEGER NOT NULL,       -- Of its content, so that it is not loaded twice
    occurrence INTEGER NOT NULL, -- From 0, among events with one time and content
    position INTEGER NOT NULL,   -- From 0, among the events of that time in its file
    type INTEGER NOT NULL,       -- 43 configuration, 45 performance, 165 queue statistics, and so on
    reason INTEGER,              -- 2053 Queue Full, 2224 Depth High, 2225 Depth Low, and so on
    type_name TEXT,              -- The type in words
    reason_name TEXT,            -- The reason in words
    object_state TEXT,           -- Before Change or After Change, for a changed object
    object TEXT,                 -- The queue or channel that it is about
    deepest INTEGER,             -- [messages] Performance events: the greatest depth since the last reset
    puts INTEGER,                -- Performance events: messages put since the last reset
    gets INTEGER,                -- Performance events: messages got since the last reset
    since_reset_s INTEGER,       -- [seconds] Performance events: the time since the last reset
    data TEXT NOT NULL,          -- Its eventData, as JSON
    PRIMARY KEY (origin_id, time_us, hash, occurrence)
);

-- A query must name this condition to use the index: type = 45.
CREATE INDEX performance_event_by_time ON event (origin_id, time_us) WHERE type = 45;

-- The intervals of queue statistics messages. A queue that they leave out was idle.
CREATE TABLE statistics_interval (
    origin_id INTEGER NOT NULL,  -- The queue manager
    end_us INTEGER NOT NULL,     -- [UTC microseconds] The interval's end
    start_us INTEGER NOT NULL,   -- [UTC microseconds] The interval's start
    utc_offset INTEGER NOT NULL, -- [seconds] Local time less UTC, at the end
    PRIMARY KEY (origin_id, end_us)
) WITHOUT ROWID;

-- Each publication that amqsrua printed.
CREATE TABLE publication (
    origin_id INTEGER NOT NULL,   -- The queue manager
    time_us INTEGER NOT NULL,     -- [UTC microseconds] When it was published: its interval's end
    class TEXT NOT NULL,          -- CPU, DISK, STATMQI, STATQ or STATAPP; empty for any other
    object TEXT NOT NULL,         -- The queue or application; empty for the whole queue manager
    interval_us INTEGER NOT NULL, -- [microseconds] The time that it covers; 0 where not given
    is_first INTEGER NOT NULL,    -- 1 for a subscription's first, which may go back to start-up
    elements TEXT NOT NULL,       -- JSON: each description with its value, or with [value, unit]
    PRIMARY KEY (origin_id, time_us, class, object, interval_us)
);

-- Likewise: class = 'STATAPP'.
CREATE INDEX application_publication_by_time ON publication (origin_id, time_us)
    WHERE class = 'STATAPP';
