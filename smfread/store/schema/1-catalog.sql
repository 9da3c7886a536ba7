-- Database version 1: what goes with the section tables and the views.

-- What the section tables, the views, code and dictionary were last built from.
CREATE TABLE catalog (
    checksum INTEGER NOT NULL -- Of the program's copybooks and SQL; delete the row to have them rebuilt
);

-- The names of the numbers that some fields hold.
CREATE TABLE code (
    field TEXT NOT NULL,     -- The field
    number INTEGER NOT NULL, -- One of its values
    name TEXT NOT NULL,      -- What that value means
    PRIMARY KEY (field, number)
) WITHOUT ROWID;
