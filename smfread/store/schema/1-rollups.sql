-- Database version 1: what the queue and CPU reports read in place of the rows per task.
-- An hour is a whole hour of the system's local time.

-- Each queue in each place where it has been seen. A report joins the rows of one name.
CREATE TABLE queue (
    queue_id INTEGER PRIMARY KEY, -- Identifies the row
    origin_id INTEGER NOT NULL,   -- The queue manager that used it
    name TEXT NOT NULL,           -- Base name; for a dynamic queue its model, or its prefix and *
    shared INTEGER NOT NULL,      -- 1 for a shared queue
    structure TEXT,               -- Its CF structure
    page_set INTEGER,             -- Its page set; NULL where it is shared or none is known
    pool INTEGER                  -- That page set's buffer pool
);

CREATE INDEX queue_by_name ON queue (origin_id, name);

-- The models from which dynamic queues were seen to be made.
CREATE TABLE dynamic_queue (
    origin_id INTEGER NOT NULL, -- The queue manager
    name TEXT NOT NULL,         -- The name under which other tasks' use of them is in queue
    model TEXT NOT NULL,        -- The model queue
    PRIMARY KEY (origin_id, name, model)
) WITHOUT ROWID;

-- Who a task was. What does not apply is empty.
CREATE TABLE task_identity (
    identity_id INTEGER PRIMARY KEY,  -- Identifies the row
    origin_id INTEGER NOT NULL,       -- The queue manager
    connection_type INTEGER NOT NULL, -- WTIDATYP: 1 CICS, 2 batch or TSO, 3 IMS control, 4 IMS MPP or BMP, 5 command server, 6 channel initiator, 7 RRS, 8 IGQ
    job TEXT NOT NULL,                -- Connection name
    transaction_name TEXT NOT NULL,   -- CICS transaction or IMS PSB
    channel TEXT NOT NULL,            -- Channel
    UNIQUE (origin_id, connection_type, job, transaction_name, channel)
);

-- Queue accounting by minute. Each minute that a queue was open gets its share of the counts.
CREATE TABLE queue_minute (
    queue_id INTEGER NOT NULL,     -- The queue
    minute_us INTEGER NOT NULL,    -- [UTC microseconds] The minute's start
    puts REAL NOT NULL,            -- Successful MQPUT and MQPUT1 calls
    long_puts REAL NOT NULL,       -- Of those, by tasks that outlive an accounting interval
    lasting_puts REAL NOT NULL,    -- Of those, by other tasks that had the queue open for 60 s or more
    put_bytes REAL NOT NULL,       -- [bytes] Put
    persistent_puts REAL NOT NULL, -- Persistent messages put
    waiting_getter_puts REAL NOT NULL, -- Puts that went straight to a waiting getter
    gets REAL NOT NULL,            -- Successful destructive gets
    long_gets REAL NOT NULL,       -- Of those, by tasks that outlive an accounting interval
    lasting_gets REAL NOT NULL,    -- Of those, by other tasks that had the queue open for 60 s or more
    browses REAL NOT NULL,         -- Successful browses; with gets they make VALIDGET
    get_calls REAL NOT NULL,       -- MQGET calls, empty ones too
    get_bytes REAL NOT NULL,       -- [bytes] Got or browsed
    skipped_messages REAL NOT NULL, -- Messages that gets had to step over
    timed_gets REAL NOT NULL,      -- Gets and browses whose time on the queue is believable
    wait_us REAL NOT NULL,         -- [microseconds] Their total time on the queue
    put_spread_s REAL NOT NULL,    -- [seconds] Sum over puts of the time across which each was spread
    opens INTEGER NOT NULL,        -- MQOPEN calls
    sections INTEGER NOT NULL,     -- WQ sections that end here; what follows is from these alone
    get_sections INTEGER NOT NULL, -- Of those, the ones with a get or browse
    timed_sections INTEGER NOT NULL, -- Of those, the ones whose time on the queue is believable
    sum_min_wait_us REAL NOT NULL, -- [microseconds] Sum of each timed section's shortest time on the queue
    sum_max_wait_us REAL NOT NULL, -- [microseconds] Sum of each timed section's longest time on the queue
    sum_max_get_bytes REAL NOT NULL, -- [bytes] Sum of each section's largest message got
    min_wait_us REAL,              -- [microseconds] The shortest time on the queue
    max_wait_us REAL,              -- [microseconds] The longest time on the queue
    max_get_bytes INTEGER,         -- [bytes] The largest message got
    max_put_bytes INTEGER,         -- [bytes] The largest message put
    deepest INTEGER,               -- [messages] The greatest depth that a task saw
    PRIMARY KEY (queue_id, minute_us)
) WITHOUT ROWID;

-- Queue accounting by hour: the sums of queue_minute, with its peaks.
CREATE TABLE queue_hour (
    queue_id INTEGER NOT NULL,     -- The queue
    hour_us INTEGER NOT NULL,      -- [UTC microseconds] The hour's start
    puts REAL NOT NULL,            -- Successful MQPUT and MQPUT1 calls
    long_puts REAL NOT NULL,       -- Of those, by tasks that outlive an accounting interval
    lasting_puts REAL NOT NULL,    -- Of those, by other tasks that had the queue open for 60 s or more
    put_bytes REAL NOT NULL,       -- [bytes] Put
    persistent_puts REAL NOT NULL, -- Persistent messages put
    waiting_getter_puts REAL NOT NULL, -- Puts that went straight to a waiting getter
    gets REAL NOT NULL,            -- Successful destructive gets
    long_gets REAL NOT NULL,       -- Of those, by tasks that outlive an accounting interval
    lasting_gets REAL NOT NULL,    -- Of those, by other tasks that had the queue open for 60 s or more
    browses REAL NOT NULL,         -- Successful browses; with gets they make VALIDGET
    get_calls REAL NOT NULL,       -- MQGET calls, empty ones too
    get_bytes REAL NOT NULL,       -- [bytes] Got or browsed
    skipped_messages REAL NOT NULL, -- Messages that gets had to step over
    timed_gets REAL NOT NULL,      -- Gets and browses whose time on the queue is believable
    wait_us REAL NOT NULL,         -- [microseconds] Their total time on the queue
    put_spread_s REAL NOT NULL,    -- [seconds] Sum over puts of the time across which each was spread
    opens INTEGER NOT NULL,        -- MQOPEN calls
    sections INTEGER NOT NULL,     -- WQ sections that end here; what follows is from these alone
    get_sections INTEGER NOT NULL, -- Of those, the ones with a get or browse
    timed_sections INTEGER NOT NULL, -- Of those, the ones whose time on the queue is believable
    sum_min_wait_us REAL NOT NULL, -- [microseconds] Sum of each timed section's shortest time on the queue
    sum_max_wait_us REAL NOT NULL, -- [microseconds] Sum of each timed section's longest time on the queue
    sum_max_get_bytes REAL NOT NULL, -- [bytes] Sum of each section's largest message got
    min_wait_us REAL,              -- [microseconds] The shortest time on the queue
    max_wait_us REAL,              -- [microseconds] The longest time on the queue
    max_get_bytes INTEGER,         -- [bytes] The largest message got
    max_put_bytes INTEGER,         -- [bytes] The largest message put
    deepest INTEGER,               -- [messages] The greatest depth that a task saw
    max_wait_minute INTEGER,       -- The first minute of the hour, from 0, with max_wait_us
    deepest_minute INTEGER,        -- The first minute of the hour, from 0, with deepest
    puts_profile BLOB,             -- puts, minute by minute, packed
    gets_profile BLOB,             -- gets, minute by minute, packed
    PRIMARY KEY (queue_id, hour_us)
) WITHOUT ROWID;

-- Queue accounting by hour and task identity.
CREATE TABLE queue_task_hour (
    queue_id INTEGER NOT NULL,     -- The queue
    hour_us INTEGER NOT NULL,      -- [UTC microseconds] The hour's start
    identity_id INTEGER NOT NULL,  -- Who used it
    puts REAL NOT NULL,            -- Successful MQPUT and MQPUT1 calls
    long_puts REAL NOT NULL,       -- Of those, by tasks that outlive an accounting interval
    lasting_puts REAL NOT NULL,    -- Of those, by other tasks that had the queue open for 60 s or more
    put_bytes REAL NOT NULL,       -- [bytes] Put
    persistent_puts REAL NOT NULL, -- Persistent messages put
    waiting_getter_puts REAL NOT NULL, -- Puts that went straight to a waiting getter
    gets REAL NOT NULL,            -- Successful destructive gets
    long_gets REAL NOT NULL,       -- Of those, by tasks that outlive an accounting interval
    lasting_gets REAL NOT NULL,    -- Of those, by other tasks that had the queue open for 60 s or more
    browses REAL NOT NULL,         -- Successful browses; with gets they make VALIDGET
    get_calls REAL NOT NULL,       -- MQGET calls, empty ones too
    get_bytes REAL NOT NULL,       -- [bytes] Got or browsed
    skipped_messages REAL NOT NULL, -- Messages that gets had to step over
    timed_gets REAL NOT NULL,      -- Gets and browses whose time on the queue is believable
    wait_us REAL NOT NULL,         -- [microseconds] Their total time on the queue
    put_spread_s REAL NOT NULL,    -- [seconds] Sum over puts of the time across which each was spread
    opens INTEGER NOT NULL,        -- MQOPEN calls
    sections INTEGER NOT NULL,     -- WQ sections that end here; what follows is from these alone
    get_sections INTEGER NOT NULL, -- Of those, the ones with a get or browse
    timed_sections INTEGER NOT NULL, -- Of those, the ones whose time on the queue is believable
    sum_min_wait_us REAL NOT NULL, -- [microseconds] Sum of each timed section's shortest time on the queue
    sum_max_wait_us REAL NOT NULL, -- [microseconds] Sum of each timed section's longest time on the queue
    sum_max_get_bytes REAL NOT NULL, -- [bytes] Sum of each section's largest message got
    min_wait_us REAL,              -- [microseconds] The shortest time on the queue
    max_wait_us REAL,              -- [microseconds] The longest time on the queue
    max_get_bytes INTEGER,         -- [bytes] The largest message got
    max_put_bytes INTEGER,         -- [bytes] The largest message put
    deepest INTEGER,               -- [messages] The greatest depth that a task saw
    max_wait_minute INTEGER,       -- The first minute of the hour, from 0, with max_wait_us
    deepest_minute INTEGER,        -- The first minute of the hour, from 0, with deepest
    puts_profile BLOB,             -- puts, minute by minute, packed
    gets_profile BLOB,             -- gets, minute by minute, packed
    cpu_us REAL NOT NULL,          -- [microseconds] CPU in calls on this queue; task_hour includes it
    PRIMARY KEY (queue_id, hour_us, identity_id)
) WITHOUT ROWID;

-- Use of a queue under another name: an alias, or a remote or cluster queue.
CREATE TABLE opened_name_hour (
    queue_id INTEGER NOT NULL, -- The base queue
    hour_us INTEGER NOT NULL,  -- [UTC microseconds] The hour's start
    name TEXT NOT NULL,        -- The name that was opened
    puts REAL NOT NULL,        -- Successful puts
    gets REAL NOT NULL,        -- Successful gets and browses
    sections INTEGER NOT NULL, -- WQ sections that end in this hour
    PRIMARY KEY (queue_id, hour_us, name)
) WITHOUT ROWID;

-- Class 3 accounting by hour and task identity. CPU is spread over the time that queues were open.
CREATE TABLE task_hour (
    origin_id INTEGER NOT NULL,   -- The queue manager
    hour_us INTEGER NOT NULL,     -- [UTC microseconds] The hour's start
    identity_id INTEGER NOT NULL, -- Who the tasks were
    records INTEGER NOT NULL,     -- 116.1 records
    ended_tasks INTEGER NOT NULL, -- Of those, the ones of a task that ended
    task_cpu_us REAL NOT NULL,    -- [microseconds] CPU in commits and other calls that name no queue
    queue_cpu_us REAL NOT NULL,   -- [microseconds] CPU in calls on queues and topics
    messages REAL NOT NULL,       -- Successful puts and destructive gets on queues
    cpu_profile BLOB,             -- [microseconds] Both kinds of CPU, minute by minute, packed
    messages_profile BLOB,        -- messages, minute by minute, packed
    PRIMARY KEY (origin_id, hour_us, identity_id)
) WITHOUT ROWID;

-- The intervals that tasks still running have named. Flush windows are worked out from these.
CREATE TABLE flush_vote (
    origin_id INTEGER NOT NULL,    -- The queue manager
    end_second INTEGER NOT NULL,   -- [UTC seconds] The intervals' end, rounded down
    start_second INTEGER NOT NULL, -- [UTC seconds] Their start, rounded down
    records INTEGER NOT NULL,      -- How many 116.1 records named it
    start_us INTEGER NOT NULL,     -- [UTC microseconds] The earliest start among them
    end_us INTEGER NOT NULL,       -- [UTC microseconds] The latest end among them
    PRIMARY KEY (origin_id, end_second, start_second)
) WITHOUT ROWID;

-- Times when an ended task had a queue open for 60 s or more, cut at hours. They may overlap.
CREATE TABLE queue_span (
    queue_id INTEGER NOT NULL, -- The queue
    start_us INTEGER NOT NULL, -- [UTC microseconds] From
    end_us INTEGER NOT NULL,   -- [UTC microseconds] To
    PRIMARY KEY (queue_id, start_us, end_us)
) WITHOUT ROWID;

-- A queue's statistics for one interval, from any source but accounting. What is not given is NULL.
CREATE TABLE queue_interval (
    queue_id INTEGER NOT NULL,   -- The queue
    end_us INTEGER NOT NULL,     -- [UTC microseconds] The interval's end
    source TEXT NOT NULL,        -- 115.216, STATQ or statistics
    start_us INTEGER NOT NULL,   -- [UTC microseconds] The interval's start
    utc_offset INTEGER NOT NULL, -- [seconds] Local time less UTC
    puts INTEGER,                -- Successful MQPUT and MQPUT1 calls
    put_bytes INTEGER,           -- [bytes] Put
    persistent_puts INTEGER,     -- Persistent messages put
    waiting_getter_puts INTEGER, -- Puts that went straight to a waiting getter
    gets INTEGER,                -- Successful destructive gets
    browses INTEGER,             -- Successful browses
    get_calls INTEGER,           -- MQGET calls, empty ones too
    get_bytes INTEGER,           -- [bytes] Got or browsed
    opens INTEGER,               -- MQOPEN calls
    max_put_bytes INTEGER,       -- [bytes] The largest message put
    deepest INTEGER,             -- [messages] The greatest depth; for STATQ, the depth at the end
    mean_wait_us REAL,           -- [microseconds] MQ's own estimate of the mean time on the queue
    oldest_age_us REAL,          -- [microseconds] The age of the oldest message at the end
    PRIMARY KEY (queue_id, end_us, source)
) WITHOUT ROWID;

-- The 116.1 records that may have more queues in a 116.2, which does not give the task's interval.
CREATE TABLE overflow_task (
    origin_id INTEGER NOT NULL, -- The queue manager
    correl BLOB NOT NULL,       -- The task, as WQ names it
    time_us INTEGER NOT NULL,   -- [UTC microseconds] When the 116.1 was written
    start_us INTEGER NOT NULL,  -- [UTC microseconds] The start of its interval
    end_us INTEGER NOT NULL,    -- [UTC microseconds] The end of its interval
    ended INTEGER NOT NULL,     -- 1 if the task ended
    PRIMARY KEY (origin_id, correl, time_us)
) WITHOUT ROWID;

-- The 116.2 records whose 116.1 has not been loaded. They are rolled up again if it comes.
CREATE TABLE overflow_orphan (
    origin_id INTEGER NOT NULL, -- The queue manager
    correl BLOB NOT NULL,       -- The task, as WQ names it
    time_us INTEGER NOT NULL,   -- [UTC microseconds] When the 116.2 was written
    hash INTEGER NOT NULL,      -- Of its bytes
    bytes BLOB NOT NULL,        -- The record
    PRIMARY KEY (origin_id, correl, time_us, hash)
);
