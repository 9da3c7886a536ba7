/* This only chooses the moments. The sizes come from runs in which the getters really stop. */
#include "tests/trials/worst_moments.h"

#include "tests/trials/harness.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>

enum {
    OF_MESSAGES,
    OF_LARGE_PAGES,
    COURSES,
};

enum {
    MOST_QUEUES = 8,
    MOST_MINUTES = 92 * 1440,
};

/* One queue in one minute. Its amounts are messages, or the pages of its large messages. */
struct minute {
    double puts_before; /* since the run began */
    double depth;       /* at its start */
    double most_gets;   /* that its getters could do */
};

struct course {
    bool of_large_pages;
    int64_t first_us;
    int64_t minutes;
    struct minute queues[MOST_QUEUES][MOST_MINUTES + 1];
};

/* A move is noted in the next minute, and add_up then turns the changes into totals. */
static void note_move(struct course *course, const struct site *site, const struct queue *queue,
                      const struct move *move)
{
    int64_t large_pages =
        move->bytes > ALWAYS_OFFLOADED_BYTES ? message_data_set_pages(move->bytes) : 0;
    double amount = (double)(move->count * (course->of_large_pages ? large_pages : 1));
    int64_t next = (site->now_us - course->first_us) / MINUTE_US + 1;
    if (next > course->minutes)
        return;
    struct minute *minute = &course->queues[queue - site->queues][next];
    minute->puts_before += move->verb == VERB_GET ? 0 : amount;
    minute->depth += move->verb == VERB_GET ? -amount : amount;
}

static void see_move(void *context, const struct site *site, const struct queue *queue,
                     const struct move *move)
{
    struct course *courses = context;
    note_move(&courses[OF_MESSAGES], site, queue, move);
    note_move(&courses[OF_LARGE_PAGES], site, queue, move);
}

static void add_up(const struct course *course, const struct queue *queue, struct minute *minutes)
{
    for (int64_t at = 0; at < course->minutes; at++) {
        minutes[at + 1].puts_before += minutes[at].puts_before;
        minutes[at + 1].depth += minutes[at].depth;
        for (const struct program *server = queue->first_server; server;
             server = server->next_server)
            minutes[at].most_gets += 60 * server->per_second *
                                     program_pace(server, course->first_us + at * MINUTE_US).value;
    }
}

/* The getters clear large messages at their share of all. */
static void scale_gets(int64_t count, const struct minute *messages, struct minute *pages)
{
    double each = pages[count].puts_before / fmax(1, messages[count].puts_before);
    for (int64_t at = 0; at < count; at++)
        pages[at].most_gets *= each;
}

/* The backlog can go on growing after the outage, so it is followed until the getters catch up. */
static double most_room(const struct course *course, const double room[MOST_QUEUES], int64_t stop,
                        int64_t resume)
{
    double depth[MOST_QUEUES];
    for (size_t i = 0; i < MOST_QUEUES; i++) {
        const struct minute *minutes = course->queues[i];
        depth[i] = minutes[stop].depth + minutes[resume].puts_before - minutes[stop].puts_before;
    }
    double most = 0;
    bool is_behind = true;
    for (int64_t at = resume; is_behind && at < course->minutes; at++) {
        double used = 0;
        is_behind = false;
        for (size_t i = 0; i < MOST_QUEUES; i++) {
            if (room[i] == 0)
                continue;
            const struct minute *now = &course->queues[i][at];
            is_behind |= depth[i] > now->depth;
            used += room[i] * depth[i];
            depth[i] += now[1].puts_before - now->puts_before - now->most_gets;
            depth[i] = depth[i] > now[1].depth ? depth[i] : now[1].depth;
        }
        most = used > most ? used : most;
    }
    return most;
}

/* 0 if no outage strains it. */
static int64_t worst_moment(const struct course *course, const struct site *site,
                            const struct limit *limit, int64_t outage_minutes)
{
    double room[MOST_QUEUES] = {0};
    for (size_t i = 0; i < site->queue_count; i++)
        room[i] = limit_room(site, limit, &site->queues[i]);
    double worst = 0;
    int64_t worst_us = 0;
    for (int64_t stop = 0; stop + outage_minutes < course->minutes; stop++) {
        double used = most_room(course, room, stop, stop + outage_minutes);
        if (used > worst) {
            worst = used;
            worst_us = course->first_us + stop * MINUTE_US;
        }
    }
    return worst_us;
}

static void add_moment(struct moments *moments, int64_t time_us)
{
    for (size_t i = 0; i < moments->count; i++)
        if (moments->each_us[i] == time_us)
            return;
    if (time_us)
        moments->each_us[moments->count++] = time_us;
}

struct moments worst_moments(struct site *site, const struct limits *limits, int64_t outage_us)
{
    struct course *courses = calloc(COURSES, sizeof *courses);
    if (!courses)
        fault("there is not enough memory");
    int64_t minutes = (site->end_us - site->start_us) / MINUTE_US;
    assert(site->queue_count <= MOST_QUEUES && minutes <= MOST_MINUTES);
    for (int i = 0; i < COURSES; i++) {
        courses[i].of_large_pages = i == OF_LARGE_PAGES;
        courses[i].first_us = site->start_us;
        courses[i].minutes = minutes;
    }
    site->watcher = (struct move_watcher){see_move, courses};
    run_unrecorded(site);
    site->watcher = (struct move_watcher){0};
    for (size_t i = 0; i < site->queue_count; i++) {
        for (int of = 0; of < COURSES; of++)
            add_up(&courses[of], &site->queues[i], courses[of].queues[i]);
        scale_gets(minutes, courses[OF_MESSAGES].queues[i], courses[OF_LARGE_PAGES].queues[i]);
    }
    struct moments moments = {0};
    for (const struct limit *limit = limits->each; limit < limits->each + limits->count; limit++) {
        const struct course *course =
            &courses[limit->kind == LIMIT_SMDS ? OF_LARGE_PAGES : OF_MESSAGES];
        add_moment(&moments, worst_moment(course, site, limit, outage_us / MINUTE_US));
    }
    free(courses);
    return moments;
}
