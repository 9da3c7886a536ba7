-- about: The page sets (115.201). Sizes and use are those at the interval's end.
-- uses: stat_interval
--
-- table: page_set_interval One page set in one statistics interval.
-- column: stat_interval.*
-- column: page_set,pool The page set's number, and that of its buffer pool.
-- column: pages,used_pages [4 KB pages] Its size, and how much of it was in use.
-- column: used_pct [%] The one as a share of the other.
-- column: qis1full Times that it was full.
-- column: qis1stat 0 available, 1 defined but never used, 2 offline, 3 not defined, 4 suspended.
-- column: qis1expm How it expands: 1 user, 2 system, 3 not at all.
-- column: qis1dwpn,qis1imwn,qis1getn Deferred writes, immediate writes and reads.
-- column: qis1dwpp,qis1imwp,qis1getp [4 KB pages] The pages that each of those moved.
-- column: qis1dwpt,qis1imwt,qis1gett [microseconds] The total time of each.
-- column: expansions Times that it grew in the interval.

CREATE TEMP VIEW page_set_interval AS
SELECT i.*, qis1psno AS page_set, qis1bpno AS pool, qis1topg AS pages,
       iif(qis1topg > 0 AND qis1unpg BETWEEN 0 AND qis1topg, qis1topg - qis1unpg, NULL)
           AS used_pages,
       share_pct(qis1topg - qis1unpg, qis1topg) AS used_pct,
       qis1full, qis1stat, qis1expm, qis1dwpn, qis1dwpp, qis1dwpt, qis1imwn, qis1imwp, qis1imwt,
       qis1getn, qis1getp, qis1gett,
       -- QIS1EXPN counts from the queue manager's start, so the interval before is taken off it.
       -- Where that is missing, as after a restart, only the flag says that the page set grew.
       iif(qis1expn = 0, 0, coalesce(
           (SELECT max(own.qis1expn - earlier.qis1expn, own.qis1topg > earlier.qis1topg)
            FROM record
            CROSS JOIN qis1 AS earlier USING (record_id)
            WHERE record.origin_id = i.origin_id AND record.interval_us IS NOT NULL
              AND record.time_us BETWEEN i.start_us - 1000000
                                     AND min(i.start_us + 1000000, i.end_us - 1)
              AND record.subtype = 201 AND earlier.qis1psno = own.qis1psno),
           qis1flag >> 31 & 1)) AS expansions
FROM stat_interval AS i
CROSS JOIN qis1 AS own USING (record_id)
WHERE i.type = 115 AND i.subtype = 201;
