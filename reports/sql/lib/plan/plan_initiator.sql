-- about: The plan's rows for the channel initiator: channels, dispatchers and adapters.
-- period: history
-- uses: initiator_load member_hour member_growth known_setting sizing_rule
--
-- table: plan_initiator One limit of one channel initiator.
-- column: system,qmgr,first_us,last_us,first_offset,utc_offset,seconds,note
-- column: resource,subject,unit,now,peak,needed_today,needed,recommended,basis,command As in plan_row.

CREATE TEMP TABLE _plan_initiator AS
WITH seen AS (
    SELECT origin_id, min(start_us) AS first_us, max(end_us) AS last_us,
           earliest(end_us, utc_offset) AS first_offset, latest(end_us, utc_offset) AS utc_offset,
           sum(seconds) AS seconds, max(busiest_dispatcher) AS busiest_dispatcher,
           latest(end_us, adapters) FILTER (WHERE adapters > 0) AS adapters,
           latest(end_us, dispatchers) FILTER (WHERE dispatchers > 0) AS dispatchers,
           latest(end_us, current_limit) FILTER (WHERE current_limit > 0) AS current_limit,
           latest(end_us, active_limit) FILTER (WHERE active_limit > 0) AS active_limit,
           max("current" >= current_limit) AS current_was_full,
           max(active >= active_limit) AS active_was_full,
           at_max("current", end_us, storage_mib) AS storage_mib
    FROM initiator_load GROUP BY origin_id
),
hour AS (
    SELECT *, grown_since(per_day, hour_us + 3600000000, today_us) AS grown
    FROM member_hour JOIN member_growth USING (origin_id)
    WHERE metric IN ('any', 'channels') AND origin_id IN (SELECT origin_id FROM initiator_load)
),
tasks AS (
    SELECT origin_id, factor, basis || iif(max(lost_current) > 0, '; with a member lost', '') AS growth,
           max(adapter_load) AS adapter_peak, max(dispatcher_load) AS dispatcher_peak,
           max(adapter_load * grown + lost_adapter_load) AS adapter_today,
           max(adapter_load * grown * factor + lost_adapter_load * lost_factor) AS adapter_then,
           max(dispatcher_load * grown + lost_dispatcher_load) AS dispatcher_today,
           max(dispatcher_load * grown * factor + lost_dispatcher_load * lost_factor) AS dispatcher_then
    FROM hour WHERE metric = 'any' GROUP BY origin_id
),
channels AS (
    SELECT origin_id, factor AS channel_factor, allowance AS channel_allowance,
           basis || iif(max(lost_current) > 0, '; with a member lost', '') AS channel_growth,
           max("current") AS current_peak, max(active) AS active_peak,
           max("current" * grown + lost_current) AS current_today,
           max("current" * grown * factor + lost_current * lost_factor) AS current_then,
           max(active * grown + lost_active) AS active_today,
           max(active * grown * factor + lost_active * lost_factor) AS active_then
    FROM hour WHERE metric = 'channels' GROUP BY origin_id
)
SELECT system, qmgr, seen.*, factor, growth, channel_factor, channel_allowance, channel_growth,
       adapter_peak, dispatcher_peak, current_peak, active_peak,
       adapter_today, dispatcher_today, current_today, active_today, adapter_then, dispatcher_then,
       current_then, active_then,
       -- IBM gives about 170 KB of 31-bit storage for each channel.
       (SELECT max(current_peak, CAST(current_peak + (value - storage_mib) * 1024 / 170 AS INTEGER))
        FROM known_setting WHERE origin_id = seen.origin_id AND name = 'CHINREGION') AS channels_that_fit
FROM seen JOIN tasks USING (origin_id) JOIN channels USING (origin_id) JOIN temp.scope USING (origin_id);

-- ACTCHL has its own row only where it is the lower limit. Otherwise it is raised with MAXCHL.
CREATE TEMP TABLE _plan_initiator_channels AS
WITH limited AS (
    SELECT origin_id, 'MAXCHL' AS subject, current_limit AS now, current_peak AS peak,
           current_today AS today, current_then AS later,
           current_was_full AND current_peak >= current_limit AS was_full
    FROM _plan_initiator WHERE current_peak IS NOT NULL
    UNION ALL
    SELECT origin_id, 'ACTCHL', active_limit, active_peak, active_today, active_then,
           active_was_full AND active_peak >= active_limit
    FROM _plan_initiator WHERE active_limit < current_limit
),
needed AS (
    SELECT limited.*, ceiling(max(today, iif(was_full, now + 1, 0)) - 1e-6) AS needed_today,
           ceiling(max(later, iif(was_full, now + 1, 0) * channel_factor) - 1e-6) AS needed,
           channel_allowance,
           min(9999, coalesce(channels_that_fit, 9999)) AS most
    FROM limited JOIN _plan_initiator USING (origin_id)
)
SELECT needed.*, ceiling(margin * channel_allowance * needed) AS wanted,
       max(coalesce(now, 0), min(most, ceiling(margin * channel_allowance * needed))) AS recommended
FROM needed CROSS JOIN sizing_rule;

-- Tasks are too few once they are 80% busy on average, and are advised to be half busy. IBM advises 20
-- dispatchers above 100 channels, one for each 50 above 1,000, and 8 adapters for each 5 dispatchers.
-- TCP/IP uses 100 dispatchers at most.
CREATE TEMP TABLE _plan_initiator_tasks AS
WITH dispatcher AS (
    SELECT origin_id, 'dispatchers' AS resource, 'CHIDISPS' AS subject, dispatchers AS now,
           dispatcher_peak AS peak, dispatcher_today AS today, dispatcher_then AS later,
           max(dispatchers, min(100, max(ceiling(2 * dispatcher_then), coalesce(
               iif(active_then > 100, max(20, ceiling(active_then / 50)), 0), 0))))
               AS recommended
    FROM _plan_initiator WHERE dispatchers > 0
)
SELECT * FROM dispatcher
UNION ALL
SELECT origin_id, 'adapters', 'CHIADAPS', adapters, adapter_peak, adapter_today, adapter_then,
       max(adapters, min(9999, max(ceiling(2 * adapter_then),
                                   iif(recommended > now, ceiling(recommended * 8 / 5.0), 0))))
FROM _plan_initiator LEFT JOIN dispatcher USING (origin_id) WHERE adapters > 0;

CREATE TEMP TABLE plan_initiator AS
SELECT system, qmgr, first_us, last_us, first_offset, utc_offset, seconds,
       notes(iif(was_full, 'the limit was reached, so this is a lower bound', NULL),
             CASE WHEN wanted > most AND recommended < wanted
                  THEN printf('%s allows about %,d channels: spread the load',
                              iif(most < 9999, 'the initiator''s storage', 'MQ'), most)
                  WHEN channels_that_fit IS NULL AND recommended > now
                  THEN 'whether its storage holds them is not known: give the initiator''s job log'
                       || ' (CSQX004I) in --settings' END) AS note,
       'channels' AS resource, subject, 'channels' AS unit, now, peak, needed_today, needed, recommended,
       notes(printf('the most channels %s at once', iif(subject = 'MAXCHL', 'current', 'active')),
             channel_growth,
             printf('by IBM''s estimate its storage holds %,d', channels_that_fit)
             || iif(channels_that_fit, '', NULL)) AS basis,
       CASE WHEN recommended <= now THEN NULL
            WHEN subject = 'ACTCHL' THEN printf('ALTER QMGR ACTCHL(%d)', recommended)
            ELSE printf('ALTER QMGR MAXCHL(%d) TCPCHL(%d)', recommended, recommended)
                 || iif(active_limit < current_limit, '', printf(' ACTCHL(%d)', recommended)) END AS command
FROM _plan_initiator_channels JOIN _plan_initiator USING (origin_id)
UNION ALL
SELECT system, qmgr, first_us, last_us, first_offset, utc_offset, seconds,
       notes('an estimate',
             iif(peak >= 0.95 * now, 'they were always busy, so this is a lower bound', NULL),
             iif(resource = 'dispatchers' AND busiest_dispatcher * factor >= 0.8,
                 printf('the busiest was %.0f%% busy, and its channels cannot use the others',
                        100 * busiest_dispatcher), NULL)),
       resource, subject, 'tasks', now, peak, max(1, ceiling(today / 0.8)),
       max(1, ceiling(later / 0.8)), recommended,
       notes('the most busy at once, on average over an interval', growth,
             CASE WHEN recommended <= max(now, ceiling(2 * later)) THEN NULL
                  WHEN resource = 'adapters' THEN 'IBM advises 8 for each 5 dispatchers'
                  ELSE printf('IBM advises this number for %,d channels', ceiling(active_then)) END),
       iif(recommended > now, printf('ALTER QMGR %s(%d)', subject, recommended), NULL)
FROM _plan_initiator_tasks JOIN _plan_initiator USING (origin_id)
UNION ALL
SELECT system, qmgr, from_us, to_us, utc_offset, utc_offset, NULL,
       'its use is not known: that needs START TRACE(STAT) CLASS(4)',
       CASE name WHEN 'CHIADAPS' THEN 'adapters' WHEN 'CHIDISPS' THEN 'dispatchers' ELSE 'channels' END,
       name, iif(name = 'MAXCHL', 'channels', 'tasks'), value, NULL, NULL, NULL, NULL, '--settings', NULL
FROM known_setting
JOIN (SELECT origin_id, max(from_us, first_us) AS from_us, min(to_us, last_us) AS to_us, utc_offset
      FROM temp.scope JOIN extent USING (origin_id)) USING (origin_id)
WHERE name IN ('CHIADAPS', 'CHIDISPS', 'MAXCHL') AND from_us < to_us
  AND origin_id NOT IN (SELECT origin_id FROM _plan_initiator);
