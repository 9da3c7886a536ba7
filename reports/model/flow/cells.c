#include "reports/model/flow/cells.h"

#include <string.h>

void span_widen(struct span *span, struct span more)
{
    if (span->start_us >= span->end_us)
        *span = more;
    else if (more.start_us < more.end_us)
        *span = (struct span){least(span->start_us, more.start_us),
                              greatest(span->end_us, more.end_us)};
}

static size_t first_ending_after(const struct vector *cells, int64_t time_us)
{
    const struct cell *items = cells->items;
    size_t low = 0;
    size_t high = cells->count;

    if (high && items[high - 1].slot.time.start_us <= time_us)
        low = high - 1;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (items[middle].slot.time.end_us > time_us)
            high = middle;
        else
            low = middle + 1;
    }
    return low;
}

struct cell *cells_find(const struct vector *cells, int64_t time_us)
{
    size_t at = first_ending_after(cells, time_us);
    struct cell *cell = at < cells->count ? vector_at(cells, at) : NULL;

    return cell && cell->slot.time.start_us <= time_us ? cell : NULL;
}

struct cell *cells_at(struct vector *cells, const struct clock *clock, int64_t time_us)
{
    struct cell *cell = cells_find(cells, time_us);

    if (cell)
        return cell;
    size_t at = first_ending_after(cells, time_us);
    if (!vector_push(cells))
        return NULL;
    cell = vector_at(cells, at);
    memmove(cell + 1, cell, (cells->count - 1 - at) * sizeof *cell);
    *cell = (struct cell){.slot = clock_slot(clock, time_us),
                          .accounted = NO_TALLY,
                          .stated.oldest_us = NAN,
                          .pace = {{.rate = NAN}, {.rate = NAN}}};
    for (int i = 0; i < COMMON_SUMS; i++)
        cell->total[i] = NAN;
    return cell;
}

static void add_pace(struct pace *pace, const struct pace *more)
{
    pace->seconds += more->seconds;
    pace->counted += more->counted;
    pace->rate = add_known(pace->rate, more->rate);
    pace->unrated += more->unrated;
}

static void add_stated(struct stated *stated, const struct stated *more)
{
    stated->puts += more->puts;
    stated->put_spread_s += more->put_spread_s;
    stated->timed_gets += more->timed_gets;
    stated->wait_us += more->wait_us;
    stated->oldest_us = fmax(stated->oldest_us, more->oldest_us);
}

/* The members of one queue add up. Among queues, the one that misses most members stands. */
static void add_members(struct cell *cell, const struct cell *more)
{
    int missing = cell->members_known - cell->members_seen;
    int more_missing = more->members_known - more->members_seen;

    if (!cell->members_known && !more->members_known) {
        cell->members_seen += more->members_seen;
    } else if (more_missing > missing ||
               (more_missing == missing && more->members_known > cell->members_known)) {
        cell->members_seen = more->members_seen;
        cell->members_known = more->members_known;
    }
}

static void add_cell(struct cell *cell, const struct cell *more)
{
    span_widen(&cell->covered, more->covered);
    span_widen(&cell->active, more->active);
    cell->seconds = fmax(cell->seconds, more->seconds);
    for (int i = 0; i < COMMON_SUMS; i++)
        cell->total[i] = add_known(cell->total[i], more->total[i]);
    tally_add(&cell->accounted, &more->accounted);
    add_stated(&cell->stated, &more->stated);
    for (int i = 0; i < DIRECTIONS; i++)
        add_pace(&cell->pace[i], &more->pace[i]);
    cell->spread_s += more->spread_s;
    cell->large_puts += more->large_puts;
    cell->large_bytes += more->large_bytes;
    cell->large_rate += more->large_rate;
    add_members(cell, more);
    cell->sources |= more->sources;
    cell->doubts |= more->doubts;
    cell->apportioned |= more->apportioned;
    cell->estimated_waits |= more->estimated_waits;
}

static int64_t start_at(const struct vector *cells, size_t index)
{
    return index < cells->count ? ((struct cell *)vector_at(cells, index))->slot.time.start_us
                                : INT64_MAX;
}

/* Adds in place, and leaves in `more` only the cells of slots that `cells` lacks. */
static void add_matching(struct vector *cells, struct vector *more)
{
    struct cell *others = more->items;
    size_t left = 0;
    size_t i = 0;

    for (size_t j = 0; j < more->count; j++) {
        while (start_at(cells, i) < start_at(more, j))
            i++;
        if (start_at(cells, i) == start_at(more, j))
            add_cell(vector_at(cells, i), &others[j]);
        else
            others[left++] = others[j];
    }
    more->count = left;
}

bool cells_absorb(struct vector *cells, struct vector *more)
{
    if (cells->count < more->count) {
        struct vector fewer = *cells;
        *cells = *more;
        *more = fewer;
    }
    add_matching(cells, more);
    size_t i = cells->count;
    size_t j = more->count;
    bool done = !j || vector_extend(cells, j);
    struct cell *items = cells->items;
    const struct cell *others = more->items;

    while (done && j) {
        size_t last = i + j - 1;
        if (i && start_at(cells, i - 1) > start_at(more, j - 1))
            items[last] = items[--i];
        else
            items[last] = others[--j];
    }
    vector_free(more);
    return done;
}

bool cells_are_idle(const struct vector *cells)
{
    for (size_t i = 0; i < cells->count; i++)
        if (!cell_is_idle(vector_at(cells, i)))
            return false;
    return true;
}

static bool are_same(double a, double b)
{
    return a == b || (isnan(a) && isnan(b));
}

static bool is_idle_throughout(const struct cell *cell, const struct clock *clock)
{
    return cell_is_idle(cell) && cell->covered.start_us == cell->slot.bucket_us &&
           cell->covered.end_us == cell->slot.bucket_us + clock->every_us;
}

static bool continues(const struct cell *cell, const struct cell *next, const struct clock *clock)
{
    /* Statistics can put an interval's counts in one bucket and a share of its peak in the next. */
    bool alike = cell->sources == 1U << SOURCE_ACCOUNTING && is_idle_throughout(cell, clock) &&
                 is_idle_throughout(next, clock) &&
                 next->covered.start_us == cell->covered.end_us && cell->seconds == next->seconds &&
                 cell->sources == next->sources && cell->members_seen == next->members_seen &&
                 cell->members_known == next->members_known &&
                 cell->extra_wait_us == next->extra_wait_us &&
                 zones_offset_at(clock->zones, cell->covered.start_us) ==
                     zones_offset_at(clock->zones, next->covered.end_us - 1);

    for (int i = 0; alike && i < COMMON_SUMS; i++)
        alike = are_same(cell->total[i], next->total[i]);
    for (int i = 0; alike && i < DIRECTIONS; i++)
        alike = are_same(cell->pace[i].rate, next->pace[i].rate);
    return alike;
}

size_t cells_idle_run(const struct vector *cells, size_t first, const struct clock *clock,
                      size_t most)
{
    const struct cell *run = vector_at(cells, first);
    size_t count = 1;

    while (count < most && first + count < cells->count &&
           continues(&run[count - 1], &run[count], clock))
        count++;
    return count;
}
