-- What the files of one call said, as they said it.

CREATE TEMP TABLE given_queue_definition (
    name TEXT NOT NULL,
    qmgr TEXT NOT NULL,
    disposition TEXT NOT NULL,
    type TEXT,                -- Here and in the next six, NULL is not said and '' is none
    maxdepth INTEGER,
    structure TEXT,
    usage TEXT,
    target TEXT,
    stream_queue TEXT,
    storage_class TEXT,
    whole INTEGER NOT NULL,   -- 1 where it replaces the queue, and so keeps nothing from before
    source TEXT NOT NULL,
    file INTEGER NOT NULL,
    line INTEGER NOT NULL
);
CREATE INDEX temp.given_queue_definition_by_name ON given_queue_definition (name, qmgr);

CREATE TEMP TABLE given_application_rule (
    position INTEGER PRIMARY KEY,
    application TEXT NOT NULL,
    department TEXT,
    queue TEXT,
    job TEXT,
    transaction_name TEXT,
    channel TEXT
);

CREATE TEMP TABLE given_structure_size (
    qsg TEXT NOT NULL,
    structure TEXT NOT NULL,
    size_mib REAL NOT NULL,
    file INTEGER NOT NULL,
    PRIMARY KEY (qsg, structure)
);

CREATE TEMP TABLE given_threshold (
    id TEXT NOT NULL,
    qmgr TEXT NOT NULL,
    subject TEXT NOT NULL,
    value REAL, -- NULL for off
    UNIQUE (id, qmgr, subject)
);

CREATE TEMP TABLE given_acceptance (
    id TEXT NOT NULL,
    qmgr TEXT NOT NULL,
    subject TEXT NOT NULL,
    until TEXT NOT NULL, -- Its last day, as YYYY-MM-DD
    reason TEXT NOT NULL,
    UNIQUE (id, qmgr, subject)
);

CREATE TEMP TABLE given_setting (
    qmgr TEXT NOT NULL,
    kind TEXT NOT NULL,
    object TEXT NOT NULL,
    name TEXT NOT NULL,
    number REAL,
    word TEXT,
    source TEXT NOT NULL,
    file INTEGER NOT NULL,
    UNIQUE (qmgr, name, object)
);
