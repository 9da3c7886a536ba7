-- Where the page keeps its pieces until it puts them in order.
CREATE TEMP TABLE html_part (slot, system, qmgr, rank, weight, html);
CREATE INDEX temp.html_part_by_section ON html_part (system, qmgr, slot, rank);
CREATE TEMP TABLE html_period (observed, first, last);
CREATE TEMP TABLE html_absence (rank, title, cause, style);
CREATE TEMP TABLE html_finding_count (system, qmgr, critical, warning, info);
CREATE TEMP TABLE html_interval (qmgr TEXT, system TEXT, records, start_us, middle_us, end_us);
CREATE INDEX temp.html_interval_by_section ON html_interval (qmgr, system);

-- What each finding and incident links to. Its number is the finding's row, or minus the incident's.
-- Its weight is 2 if it is critical, and 1 for a warning.
CREATE TEMP TABLE html_evidence (number INTEGER PRIMARY KEY, system TEXT, qmgr TEXT, report TEXT,
                                 columns, subject TEXT, weight, claimed, effects);
CREATE INDEX temp.html_evidence_by_subject ON html_evidence (qmgr, report, subject);
CREATE TEMP TABLE html_evidence_kind (id TEXT PRIMARY KEY, report, columns, is_incident);

-- The lines of the first screen. A block is "happened", "first" or "data"; a line links to `target`.
CREATE TEMP TABLE html_summary (block, severity, target, text, detail);
