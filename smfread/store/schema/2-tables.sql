-- Database version 2: its new tables. A reader of an older file makes them as temporary ones.

-- The measures that the roll-ups keep.
CREATE TABLE measure (
    subject TEXT NOT NULL,     -- queue (from WQ), task (from a task's record) or interval (from QQST)
    position INTEGER NOT NULL, -- Its place among the subject's measures, from 0
    name TEXT NOT NULL,        -- Its column
    version INTEGER NOT NULL,  -- The database version that brought it
    rule TEXT NOT NULL,        -- How it combines: sum, sum at end, least or greatest
    formula TEXT NOT NULL,     -- How it is worked out from SMF's fields
    PRIMARY KEY (subject, position)
) WITHOUT ROWID;

-- Where records were loaded before some measures were kept, and their rows had gone by the upgrade.
CREATE TABLE measure_gap (
    origin_id INTEGER NOT NULL,      -- The queue manager
    subject TEXT NOT NULL,           -- Whose measures: queue, task or interval
    known_measures INTEGER NOT NULL, -- The measures from this position on are unknown
    since_us INTEGER NOT NULL,       -- [UTC microseconds] The start of the first such hour or interval
    until_us INTEGER NOT NULL,       -- [UTC microseconds] The end of the last
    PRIMARY KEY (origin_id, subject, known_measures)
) WITHOUT ROWID;

-- Queue accounting by minute, as it is stored. The view queue_minute unpacks it.
CREATE TABLE packed_queue_minutes (
    queue_id INTEGER NOT NULL, -- The queue
    hour_us INTEGER NOT NULL,  -- [UTC microseconds] The hour's start
    parts TEXT,                -- Its measures, packed
    PRIMARY KEY (queue_id, hour_us)
) WITHOUT ROWID;

-- Class 3 accounting by minute and task identity, as it is stored.
CREATE TABLE packed_task_minutes (
    origin_id INTEGER NOT NULL,   -- The queue manager
    hour_us INTEGER NOT NULL,     -- [UTC microseconds] The hour's start
    identity_id INTEGER NOT NULL, -- Who the tasks were
    parts TEXT,                   -- Their measures, packed
    PRIMARY KEY (origin_id, hour_us, identity_id)
) WITHOUT ROWID;

-- The five 116.1 records of each queue manager and hour with the most time in MQ for each call.
CREATE TABLE slow_task (
    origin_id INTEGER NOT NULL,   -- The queue manager
    hour_us INTEGER NOT NULL,     -- [UTC microseconds] The hour in which the record's work ended
    time_us INTEGER NOT NULL,     -- [UTC microseconds] When the record was written
    hash INTEGER NOT NULL,        -- Of its bytes; see record_key
    identity_id INTEGER NOT NULL, -- Who the task was
    user_id TEXT,                 -- The z/OS user id under which it ran
    cics_task INTEGER,            -- Its CICS task number
    queue TEXT,                   -- The queue whose calls took longest, named as in the table queue
    queue_us REAL,                -- [microseconds] Time in the calls on that queue
    calls INTEGER NOT NULL,
    commits INTEGER NOT NULL,
    task_messages INTEGER NOT NULL,
    elapsed_us REAL NOT NULL,
    cpu_us REAL NOT NULL,
    log_us REAL NOT NULL,
    page_set_us REAL NOT NULL,
    db2_us REAL NOT NULL,
    smds_us REAL NOT NULL,
    cf_us REAL NOT NULL,
    latch_us REAL NOT NULL,
    other_wait_us REAL NOT NULL,
    PRIMARY KEY (origin_id, hour_us, time_us, hash)
) WITHOUT ROWID;

-- What --settings gave. The latest that holds at the time wins, and the earliest also serves for
-- older data.
CREATE TABLE qmgr_setting (
    qmgr TEXT NOT NULL,             -- Queue manager or sharing group; * stands for any characters
    kind TEXT NOT NULL,             -- What has it: qmgr, pool, page set, structure or storage class
    object TEXT NOT NULL,           -- That object's name or number; empty for the queue manager
    name TEXT NOT NULL,             -- The setting, such as OUTBUFF
    valid_from_us INTEGER NOT NULL, -- [UTC microseconds] The time from which it holds
    number REAL,                    -- Its value, if that is a number; settings.md gives the units
    word TEXT,                      -- Its value, if that is a word such as YES
    source TEXT NOT NULL,           -- The file that gave it
    PRIMARY KEY (qmgr, name, object, valid_from_us)
) WITHOUT ROWID;
