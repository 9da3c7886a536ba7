/*
 * Where a task's time goes. Each microsecond is spent once, on one part of one kind of call, and is
 * added to the program's true answers then. The records work out MQ's nested timers from these.
 */
#ifndef TESTDATA_SIMULATION_TIMERS_H
#define TESTDATA_SIMULATION_TIMERS_H

#include <stdint.h>

enum {
    LATCH_CLASSES = 32
};

enum spent_on {
    SPENT_CPU, /* synchronous CF requests too */
    SPENT_LOG,
    SPENT_PAGE_SET,
    SPENT_LATCH,
    SPENT_CF, /* asynchronous requests */
    SPENT_SMDS,
    SPENT_OTHER,
    SPENT_PARTS
};

/* Calls of one kind. */
struct calls {
    int64_t count;
    int64_t log_forces;
    int64_t page_requests;
    double spent_us[SPENT_PARTS];
};

struct latch_waits {
    int64_t count;
    double total_us;
    double longest_us;
};

struct cf_requests {
    int64_t count;
    int64_t asynchronous;
    double synchronous_us;
    double asynchronous_us;
};

struct site;
struct program;

double elapsed_us(const double spent_us[SPENT_PARTS]);

void spend(struct program *program, struct calls *calls, enum spent_on part, double time_us);

/* Makes `count` calls that take `cpu_us` in all on a usual day, and wait for latches and a
 * processor. */
void spend_on_calls(struct site *site, struct program *program, struct calls *calls, int64_t count,
                    double cpu_us);

/* Makes `count` commits, prepares or backouts. They wait only if they force the log. */
void spend_on_syncpoints(struct site *site, struct program *program, struct calls *calls,
                         int64_t count, double cpu_us, int64_t log_forces);

void spend_on_log(struct site *site, struct program *program, struct calls *calls, int64_t forces);

/* Returns their time. That of the synchronous ones is part of the calls' CPU already. */
double spend_on_cf(struct program *program, struct calls *calls, struct cf_requests *requests,
                   int64_t count);

#endif
