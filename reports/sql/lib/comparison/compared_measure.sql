-- about: The measures of compare, and how far each must move to get a verdict. All limits are ours.
--
-- table: compared_measure One measure.
-- column: measure,unit As the report gives them.
-- column: nature "volume" and "size" are never worse. "cost" should not rise with volume, "delay"
--   may rise in step with it, and "backlog" may rise by any amount.
-- column: factor The least ratio to the earlier value that counts, up or down.
-- column: step The least difference that counts, in its unit.
-- column: unit_seconds [s] For a time, the length of its unit.
-- column: least_extra [s] For a time, the least that the change must add up to over the period.

CREATE TEMP TABLE compared_measure (
    measure TEXT PRIMARY KEY, unit TEXT, nature TEXT, factor REAL, step REAL, unit_seconds REAL,
    least_extra REAL
);

INSERT INTO compared_measure VALUES
    ('puts',                    '/s',           'volume',  1.25, 0,    NULL, NULL),
    ('messages',                '/s',           'volume',  1.25, 0,    NULL, NULL),
    ('logged',                  'MiB/h',        'volume',  1.25, 0,    NULL, NULL),
    ('message size',            'bytes',        'size',    1.25, 100,  NULL, NULL),
    ('logged for each put',     'bytes',        'size',    1.25, 100,  NULL, NULL),
    ('logged for each message', 'bytes',        'cost',    1.5,  200,  NULL, NULL),
    ('CPU for each message',    'microseconds', 'cost',    1.2,  2,    1e-6, 0.01),
    ('wait for each message',   'microseconds', 'delay',   1.3,  20,   1e-6, 0.5),
    ('commit time',             'microseconds', 'delay',   1.3,  20,   1e-6, 0.5),
    ('write time',              'microseconds', 'delay',   1.3,  20,   1e-6, 0.5),
    ('CF time',                 'microseconds', 'delay',   1.3,  2,    1e-6, 0.05),
    ('time on queue',           's',            'backlog', 3,    1,    1,    600),
    ('deepest',                 'messages',     'backlog', 3,    1000, NULL, NULL),
    ('peak use',                '%',            'backlog', 1.25, 20,   NULL, NULL);
