-- about: The signs by which a habit is known. docs/waits.md gives their sources.
--
-- table: habit_rule One sign of one habit.
-- column: sign Its name.
-- column: habit The habit that it shows.
-- column: test,threshold "at least" or "above", and the value that crosses it.
-- column: unit That of the value.
-- column: advice The remedy.

CREATE TEMP TABLE habit_rule (sign TEXT PRIMARY KEY, habit, test, threshold, unit, advice);

INSERT INTO habit_rule VALUES
('unindexed', 'no-index', 'at least', 10, 'messages skipped for each get',
 'It gets by id from a queue with no index. Set INDXTYPE(MSGID) or INDXTYPE(CORRELID); message '
 || 'CSQI004I says which.'),
('index unused', 'no-index', 'at least', 10, 'messages skipped for each get',
 'The index does not serve its gets. Match on the indexed id, give that id varied values, and use '
 || 'no selector.'),
('polling', 'polling', 'at least', 5, 'gets for each message',
 'Most of its gets find nothing. Use MQGMO_WAIT with a longer wait, or run fewer getters.'),
('outside syncpoint', 'outside-syncpoint', 'at least', 0.5, 'log forces for each persistent message',
 'Each call waits for the log. Use syncpoint, with up to 50 messages for each commit.'),
('large unit', 'large-unit-of-work', 'above', 100, 'messages for each commit',
 'Commit more often. A large unit of work holds log space, is slow to back out, and fails at MAXUMSGS.'),
('backouts', 'backouts', 'at least', 1, '% of commits',
 'Find why its work fails. Set BOTHRESH and BOQNAME, and have it move a bad message aside.'),
('backed out messages', 'backouts', 'at least', 1, '% of puts and gets',
 'Find the application whose work fails. Set BOTHRESH and BOQNAME, and have it move a bad message '
 || 'aside.'),
('expired in the way', 'expired', 'at least', 1, 'expired messages for 100 gets',
 'Its gets meet expired messages. Set their expiry close to the getter''s wait, and shorten EXPRYINT.'),
('expired', 'expired', 'at least', 1, '% of puts',
 'Messages expire before they are read. Find why the getter is late or gone, and shorten EXPRYINT.'),
('failed puts', 'failed-puts', 'above', 0, 'failed puts',
 'See whether the queue or its storage was full, or puts were inhibited, and what became of the messages.'),
('reopening', 'open-per-message', 'at least', 10, 'opens in each task record',
 'It opens the queue for each message. Open it once, and keep the handle.'),
('put1', 'put1-loop', 'at least', 10, 'MQPUT1 calls in each task record',
 'Each MQPUT1 opens and closes the queue. Open it once, and use MQPUT.'),
('reconnecting', 'connect-per-call', 'above', 50, '% of connections with under 10 puts and gets',
 'Keep the connection, or use a pool. The saving leaves out the start of each channel and of TLS.'),
('dynamic', 'temporary-queues', 'at least', 1, 'dynamic queues a second',
 'Use a permanent reply queue with INDXTYPE(CORRELID), or give the model its own storage class.'),
('searching', 'cf-search', 'above', 3, 'list reads for each message',
 'Its gets search the structure. Match on an indexed id, shorten expiry, or give the queue its own '
 || 'structure.'),
('selector', 'cf-search', 'at least', 100, '% of gets with a selector',
 'A selector searches the structure. Set INDXTYPE(CORRELID) or INDXTYPE(MSGID), and match on that id.');
