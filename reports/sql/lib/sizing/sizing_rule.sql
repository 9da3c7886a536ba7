-- about: The margins and MQ's ceilings, which every size that mqcap advises keeps to.
--
-- table: sizing_rule The only row.
-- column: margin The factor from what is needed to what is advised.
-- column: pool_fill The share of a pool that may be in use at its fullest.
-- column: spill_fill The share of a pool from which MQ writes messages to disk.
-- column: offload_margin The margin that a structure keeps below the point at which MQ's default
--   rules start to offload its messages.
-- column: crowded_fill The share of a structure from which it may have offloaded smaller messages.
-- column: most_maxdepth [messages] The greatest MAXDEPTH.
-- column: most_pages [4 KB pages] The largest page set: 64 GB.
-- column: plain_pages [4 KB pages] The largest without extended addressability: 4 GB.
-- column: most_buffers_below,most_buffers_above [4 KB buffers] The largest pool below the 2 GB
--   bar, and above it.
-- column: most_smds_buffers The greatest DSBUFS.
-- column: buffer_bytes [bytes] The storage that a buffer takes, with its control block.
-- column: structure_fixed_mib [MiB] The part of a structure that holds no messages.
-- column: least_usable The share of a structure that holds messages, if that is more. One so small
--   is of an older CF level, whose fixed part is smaller.
-- column: least_structure_mib [MiB] The smallest structure worth defining: 50,000 KB.
-- column: coarse_note What follows the note of an allowance for bursts, where that is over the margin
--   and intervals are as long as the outage.

CREATE TEMP VIEW sizing_rule AS
SELECT 1.25 AS margin, 0.7 AS pool_fill, 0.85 AS spill_fill, 1.1 AS offload_margin,
       0.65 AS crowded_fill,
       999999999 AS most_maxdepth, 16777216 AS most_pages, 1048576 AS plain_pages,
       500000 AS most_buffers_below, 999999999 AS most_buffers_above, 9999 AS most_smds_buffers,
       4296 AS buffer_bytes,
       18 AS structure_fixed_mib, 0.5 AS least_usable, 49 AS least_structure_mib,
       ', and may be over twice the need: use intervals of half the outage or less' AS coarse_note;
