/* Tasks that put and get at a steady rate, and the 116.1 records that a trace catches of them. */
#ifndef TESTS_SUPPORT_TRACE_H
#define TESTS_SUPPORT_TRACE_H

#include "common/calendar.h"
#include "testdata/builder.h"

/* Times count from the start of Monday 2025-03-03, as a script's do. */
struct trace {
    struct builder *builder;
    FILE *file;
    const char *qmgr;
    int64_t interval_us;
    int64_t flush_us; /* the time of any one flush */
    int64_t from_us;  /* only records written from here up to to_us are kept */
    int64_t to_us;
    bool counts_from_start; /* running tasks count from from_us, not from the flush before it */
    uint32_t sequence;
};

struct task {
    const char *queue; /* NULL for none */
    int64_t start_us;
    int64_t end_us;
    double messages; /* it puts this many, and gets as many */
    int64_t open_us; /* with close_us, when it had the queue open; both 0 for all its life */
    int64_t close_us;
};

/* Starts a dump in the test's folder. Set its other members before each queue manager's tasks. */
struct trace trace_open(const char *name);

/* A record at each flush that the task lives through, and one at its end. */
void trace_task(struct trace *trace, struct task task);

/* A class 1 record for a task that ended at that time, whether or not the trace was on. */
void trace_class_1(struct trace *trace, int64_t time_us);

void trace_close(struct trace *trace);

#endif
