-- Where the page keeps its pieces until it puts them in order.
CREATE TEMP TABLE html_part (slot, system, qmgr, rank, html);
CREATE INDEX temp.html_part_by_section ON html_part (system, qmgr, slot, rank);
CREATE TEMP TABLE html_period (observed, first, last);
CREATE TEMP TABLE html_absence (rank, title, cause, style);
CREATE TEMP TABLE html_finding_count (system, qmgr, critical, warning, info);
