#include "reports/model/flow/cells.h"

#include "common/bucket.h"

#include <assert.h>
#include <string.h>

#define NEARLY_AS_LONG 0.9

static size_t first_ending_after(const struct vector *cells, int64_t time_us)
{
    const struct cell *items = cells->items;
    size_t low = 0;
    size_t high = cells->count;

    if (high && items[high - 1].slot.time.start_us <= time_us)
        return high - (items[high - 1].slot.time.end_us > time_us);
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (items[middle].slot.time.end_us > time_us)
            high = middle;
        else
            low = middle + 1;
    }
    return low;
}

/*
 * As first_ending_after, when no cell before `next` ends after the time. It is most often `next`.
 */
static size_t next_ending_after(const struct vector *cells, size_t next, int64_t time_us)
{
    const struct cell *items = cells->items;

    return next < cells->count && items[next].slot.time.end_us > time_us
               ? next
               : first_ending_after(cells, time_us);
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
    if (!vector_reserve(cells, 1))
        return NULL;
    cell = vector_at(cells, at);
    memmove(cell + 1, cell, (cells->count++ - at) * sizeof *cell);
    *cell = (struct cell){.slot = clock_slot(clock, time_us),
                          .buckets = 1,
                          .accounted = NO_TALLY,
                          .stated.oldest_us = NAN,
                          .last_depth.value = NAN,
                          .left_waiting = NAN,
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
    pace->net_change += more->net_change;
}

static void add_stated(struct stated *stated, const struct stated *more)
{
    stated->puts += more->puts;
    stated->put_spread_s += more->put_spread_s;
    stated->timed_gets += more->timed_gets;
    stated->wait_us += more->wait_us;
    stated->oldest_us = max_known(stated->oldest_us, more->oldest_us);
}

/* Members of one queue are added up. Of several queues, the one that misses most members is kept.
 */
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

/* Until members_known is set, the cells that have seen a member are those of one queue. */
static void note_short_member(struct cell *cell, const struct cell *more)
{
    const struct cell *shorter = more->seconds < cell->seconds ? more : cell;
    double seconds = more->short_member_s;

    if (cell->members_seen && more->members_seen && !cell->members_known && !more->members_known &&
        !cell_is_idle(shorter) &&
        shorter->seconds < NEARLY_AS_LONG * fmax(cell->seconds, more->seconds))
        seconds = shorter->seconds;
    if (seconds > 0 && (cell->short_member_s == 0 || seconds < cell->short_member_s))
        cell->short_member_s = seconds;
}

/* `more` is of the same time, or is a run that holds it. */
static void add_cell(struct cell *restrict cell, const struct cell *restrict more)
{
    note_short_member(cell, more);
    span_widen(&cell->covered, more->buckets > 1 ? cell->slot.time : more->covered);
    span_widen(&cell->active, more->active);
    cell->seconds = max_known(cell->seconds, more->seconds);
    for (int i = 0; i < COMMON_SUMS; i++)
        cell->total[i] = add_known(cell->total[i], more->total[i]);
    tally_add(&cell->accounted, &more->accounted);
    add_stated(&cell->stated, &more->stated);
    for (int i = 0; i < DIRECTIONS; i++)
        add_pace(&cell->pace[i], &more->pace[i]);
    cell->spread_s += more->spread_s;
    cell->copies += more->copies;
    cell_note_depth(cell, more->last_depth, more->has_end_depth);
    cell->left_waiting = add_known(cell->left_waiting, more->left_waiting);
    cell->large_rate += more->large_rate;
    add_members(cell, more);
    cell->sources |= more->sources;
    cell->doubts |= more->doubts;
    cell->apportioned |= more->apportioned;
    cell->estimated_waits |= more->estimated_waits;
}

static int64_t length_of(const struct cell *cell)
{
    return cell->slot.time.end_us - cell->slot.time.start_us;
}

void cell_narrow(struct cell *cell, struct span time)
{
    if (cell->buckets == 1)
        return;
    int64_t every_us = length_of(cell) / cell->buckets;
    assert(time.start_us >= cell->slot.time.start_us && time.end_us <= cell->slot.time.end_us);
    cell->slot = (struct slot){time, time.start_us};
    cell->covered = time;
    cell->buckets = length_of(cell) / every_us;
    assert(cell->buckets > 0 && cell->buckets * every_us == length_of(cell));
}

/* Whether each of `more` starts and ends where some of `cells` do, with no gap among those. */
static bool line_up(const struct vector *cells, const struct vector *more)
{
    const struct cell *items = cells->items;

    for (size_t i = 0, j = 0; j < more->count; j++) {
        struct span time = ((const struct cell *)vector_at(more, j))->slot.time;
        i = next_ending_after(cells, i, time.start_us);
        while (time.start_us < time.end_us && i < cells->count &&
               items[i].slot.time.start_us == time.start_us)
            time.start_us = items[i++].slot.time.end_us;
        if (time.start_us != time.end_us)
            return false;
    }
    return true;
}

static void add_in_place(struct vector *cells, const struct vector *more)
{
    struct cell *items = cells->items;

    for (size_t i = 0, j = 0; j < more->count; j++) {
        const struct cell *other = vector_at(more, j);
        for (i = next_ending_after(cells, i, other->slot.time.start_us);
             i < cells->count && items[i].slot.time.start_us < other->slot.time.end_us; i++)
            add_cell(&items[i], other);
    }
}

/* The part of a cell's time from `from_us` on. Past the last cell it is later than any time. */
static struct span time_left(const struct vector *cells, size_t index, int64_t from_us)
{
    if (index == cells->count)
        return (struct span){INT64_MAX, INT64_MAX};
    struct span time = ((const struct cell *)vector_at(cells, index))->slot.time;
    return (struct span){greatest(time.start_us, from_us), time.end_us};
}

/*
 * Writes the sum of both sides, cutting a run wherever a cell of the other side starts or ends.
 * Returns how many cells that is; with a NULL `sum` it only counts them.
 */
static size_t merge(const struct vector *const sides[2], struct cell *sum)
{
    size_t next[2] = {0, 0};
    size_t count = 0;
    int64_t from_us = INT64_MIN;

    for (; next[0] < sides[0]->count || next[1] < sides[1]->count; count++) {
        struct span times[2] = {time_left(sides[0], next[0], from_us),
                                time_left(sides[1], next[1], from_us)};
        int first = times[1].start_us < times[0].start_us;
        bool both = times[0].start_us == times[1].start_us;
        struct span time = {
            times[first].start_us,
            least(times[first].end_us, both ? times[!first].end_us : times[!first].start_us)};
        if (sum) {
            memmove(&sum[count], vector_at(sides[first], next[first]), sizeof *sum);
            cell_narrow(&sum[count], time);
            if (both)
                add_cell(&sum[count], vector_at(sides[1], next[1]));
        }
        for (int side = 0; side < 2; side++)
            next[side] += times[side].end_us == time.end_us;
        from_us = time.end_us;
    }
    return count;
}

/*
 * Merges in place, as a year's cells take much memory. The old cells move to the end of the vector,
 * and the result is written from its start.
 */
static bool merge_into(struct vector *cells, const struct vector *more)
{
    size_t added = merge((const struct vector *const[]){cells, more}, NULL) - cells->count;

    if (!vector_reserve(cells, added))
        return false;
    struct vector old = *cells;
    old.items = memmove(vector_at(cells, added), cells->items, cells->count * cells->item_size);
    cells->count = merge((const struct vector *const[]){&old, more}, cells->items);
    return true;
}

bool cells_absorb(struct vector *cells, struct vector *more)
{
    bool done = true;

    if (cells->count < more->count) {
        struct vector fewer = *cells;
        *cells = *more;
        *more = fewer;
    }
    if (line_up(cells, more))
        add_in_place(cells, more);
    else
        done = merge_into(cells, more);
    vector_free(more);
    return done;
}

bool cells_split_runs(struct vector *cells)
{
    size_t buckets = 0;

    for (size_t i = 0; i < cells->count; i++)
        buckets += (size_t)((const struct cell *)vector_at(cells, i))->buckets;
    if (!vector_reserve(cells, buckets - cells->count))
        return false;
    struct cell *items = cells->items;
    size_t unmoved = cells->count;

    cells->count = buckets;
    while (buckets > unmoved) {
        const struct cell run = items[--unmoved];
        int64_t every_us = length_of(&run) / run.buckets;
        for (int64_t i = run.buckets; i > 0; i--) {
            int64_t end_us = run.slot.time.start_us + i * every_us;
            items[--buckets] = run;
            cell_narrow(&items[buckets], (struct span){end_us - every_us, end_us});
        }
    }
    return true;
}

bool cells_are_idle(const struct vector *cells)
{
    for (size_t i = 0; i < cells->count; i++)
        if (!cell_is_idle(vector_at(cells, i)))
            return false;
    return true;
}

void cells_doubt(struct vector *cells, unsigned doubts)
{
    for (size_t i = 0; doubts && i < cells->count; i++) {
        struct cell *cell = vector_at(cells, i);
        cell->doubts |= cell_is_idle(cell) ? 0 : doubts;
    }
}

static bool is_idle_throughout(const struct cell *cell, const struct clock *clock)
{
    return cell_is_idle(cell) && cell->covered.start_us == cell->slot.bucket_us &&
           cell->covered.end_us == cell->slot.bucket_us + cell->buckets * clock->every_us;
}

static bool continues(const struct cell *cell, const struct cell *next, const struct clock *clock)
{
    /* Statistics can put an interval's counts in one bucket and a share of its peak in the next. */
    bool alike = !bucket_follows_calendar(clock->every_us) &&
                 cell->sources == 1U << SOURCE_ACCOUNTING && is_idle_throughout(cell, clock) &&
                 is_idle_throughout(next, clock) &&
                 next->covered.start_us == cell->covered.end_us && cell->seconds == next->seconds &&
                 cell->sources == next->sources && cell->members_seen == next->members_seen &&
                 cell->members_known == next->members_known && cell->doubts == next->doubts &&
                 cell->extra_wait_us == next->extra_wait_us &&
                 zones_offset_at(clock->zones, cell->covered.start_us) ==
                     zones_offset_at(clock->zones, next->covered.end_us - 1);

    for (int i = 0; alike && i < COMMON_SUMS; i++)
        alike = are_same(cell->total[i], next->total[i]);
    for (int i = 0; alike && i < DIRECTIONS; i++)
        alike = are_same(cell->pace[i].rate, next->pace[i].rate);
    return alike;
}

void cells_join_runs(struct vector *cells, const struct clock *clock)
{
    struct cell *items = cells->items;
    size_t kept = 0;

    for (size_t i = 0; i < cells->count; i++) {
        struct cell *last = kept ? &items[kept - 1] : NULL;
        if (last && continues(last, &items[i], clock)) {
            last->buckets += items[i].buckets;
            last->slot.time.end_us = last->covered.end_us = items[i].covered.end_us;
        } else if (kept++ != i) {
            items[kept - 1] = items[i];
        }
    }
    cells->count = kept;
}
