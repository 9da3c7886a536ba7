/* What is measured of a queue, in the order of the columns that the queue roll-ups share. */
#ifndef SMFREAD_STORE_ROLLUP_MEASURES_H
#define SMFREAD_STORE_ROLLUP_MEASURES_H

enum measure {
    /* Spread evenly over the time that the queue was open. */
    PUTS,
    LONG_PUTS,
    LASTING_PUTS,
    PUT_BYTES,
    PERSISTENT_PUTS,
    WAITING_GETTER_PUTS,
    GETS,
    LONG_GETS,
    LASTING_GETS,
    BROWSES,
    GET_CALLS,
    GET_BYTES,
    SKIPPED_MESSAGES,
    TIMED_GETS,
    WAIT_US,
    PUT_SPREAD_S,

    /* Added once, to the last minute. */
    OPENS,
    SECTIONS,
    GET_SECTIONS,
    TIMED_SECTIONS,
    SUM_MIN_WAIT_US,
    SUM_MAX_WAIT_US,
    SUM_MAX_GET_BYTES,

    /* Extremes, also of the last minute; ABSENT where there is none. */
    MIN_WAIT_US,
    MAX_WAIT_US,
    MAX_GET_BYTES,
    MAX_PUT_BYTES,
    DEEPEST,

    MEASURES,
    FIRST_UNSPREAD = OPENS,
    FIRST_EXTREME = MIN_WAIT_US,
};

#define ABSENT (-1.0)

struct measures {
    double of[MEASURES];
};

static inline void measures_clear(struct measures *measures)
{
    for (int measure = 0; measure < MEASURES; measure++)
        measures->of[measure] = measure < FIRST_EXTREME ? 0 : ABSENT;
}

static inline void measures_add(struct measures *sum, const struct measures *more)
{
    for (int measure = 0; measure < FIRST_EXTREME; measure++)
        sum->of[measure] += more->of[measure];

    double shortest = more->of[MIN_WAIT_US];
    if (shortest >= 0 && (sum->of[MIN_WAIT_US] < 0 || shortest < sum->of[MIN_WAIT_US]))
        sum->of[MIN_WAIT_US] = shortest;
    for (int measure = MAX_WAIT_US; measure < MEASURES; measure++)
        if (more->of[measure] > sum->of[measure])
            sum->of[measure] = more->of[measure];
}

#endif
