/* A store for the tests of smfread/feeds/, and made-up events. */
#ifndef TESTS_SUPPORT_FEEDS_H
#define TESTS_SUPPORT_FEEDS_H

#include "smfread/feeds/feeds.h"
#include "tests/support/query.h"

/* The test's mqcap.db, opened on first use. */
struct store *feeds_store(void);
sqlite3 *feeds_database(void);

/* Reads the text as the file given.txt and stores it, valid from that second. */
bool give(enum site_table table, const char *text, int64_t from_second);

/* Each loads the text as the file feed.txt, and returns whether it was taken. */
bool give_events(const char *text, const char *qmgr, struct feed_counts *counts);
bool give_metrics(const char *text, const char *qmgr, struct feed_counts *counts);

/* An event on one line. `more` is further keys of the envelope, each with a comma after it. */
const char *event_text(int type, int reason, int64_t second, const char *more, const char *data);

const char *depth_event(const char *qmgr, const char *queue, int reason, int64_t second, int depth,
                        int since_reset, int puts, int gets);

/* `state` is Before Change, After Change or "". */
const char *configuration_event(const char *qmgr, const char *queue, int reason, int64_t second,
                                const char *state, int maxdepth);

#endif
