/*
 * A made-up site: queue managers, queues, and the programs that move messages through them.
 * In each struct the first group of members describes the thing; the simulation owns the rest.
 */
#ifndef TESTDATA_SIMULATION_SITE_H
#define TESTDATA_SIMULATION_SITE_H

#include "common/calendar.h"
#include "testdata/simulation/agenda.h"
#include "testdata/simulation/random.h"
#include "testdata/simulation/resources.h"
#include "testdata/simulation/timetable.h"

enum {
    MANAGER_LIMIT = 20,
    POOL_LIMIT = 4,
    STRUCTURE_LIMIT = 2,
    QUEUE_LIMIT = 5000,
    PROGRAM_LIMIT = 1000,
    STEP_LIMIT = 15,
    TIMETABLE_LIMIT = 24,
    RECORD_KIND_LIMIT = 12,
    QUEUE_NAME_SIZE = 49,
};

/* WTIDATYP */
enum connection_type {
    CONNECTION_CICS = 1,
    CONNECTION_BATCH = 2,
    CONNECTION_IMS = 4,
    CONNECTION_CHANNEL = 6,
};

/* QCSTCHTY */
enum channel_type {
    CHANNEL_SENDER = 1,
    CHANNEL_RECEIVER = 3,
    CHANNEL_CLIENT = 7,
};

/* QTYPE */
enum opened_type {
    OPENED_LOCAL = 1,
    OPENED_ALIAS = 3,
    OPENED_REMOTE = 6,
};

struct record_count {
    int type;
    int subtype;
    int64_t count;
    int64_t bytes;
};

struct manager {
    char system[5];
    char name[5];
    char group[5];                      /* empty outside a sharing group */
    int64_t interval_us;                /* of statistics and of accounting */
    int64_t lag_us;                     /* intervals end this long after the clock's round times */
    const struct timetable *accounting; /* class 3; read as each interval starts */
    bool class_1_accounting;
    bool queue_statistics;
    int64_t stop_us; /* it is down from here to restart_us; 0 for no restart */
    int64_t restart_us;
    struct pool pools[POOL_LIMIT];             /* by number; one with no buffers is unused */
    struct page_set page_sets[PAGE_SET_LIMIT]; /* by number; one with no pages is not defined */

    bool running;
    bool recent;       /* past the site's history */
    bool accounted;    /* class 3 is on in this interval */
    uint32_t sequence; /* of its last record */
    int64_t interval_start_us;
    struct traffic interval;
    int64_t gets_from_disk;
    struct recovery_log log;
    struct structure_counts structures[STRUCTURE_LIMIT];
    struct {
        struct traffic traffic;
        int64_t gets_from_disk;
        int64_t running_us;
        int64_t accounted_us;
        int64_t accounted_puts;
        int restarts;
        struct record_count records[RECORD_KIND_LIMIT]; /* unused ones last */
    } truth;
};

/* Messages put at one moment. */
struct lot {
    int64_t put_us;
    int32_t count;
    int32_t bytes;
};

struct queue {
    char name[QUEUE_NAME_SIZE]; /* of its model, if it is dynamic */
    const char *dynamic_prefix; /* each task that gets from it makes a new queue so named */
    bool renamed_for_each_task; /* its name then ends with a serial number */
    struct manager *manager;    /* of a shared queue, any member */
    int page_set;
    struct structure *structure; /* makes it shared */
    int64_t maxdepth; /* puts are not refused beyond it, so that a backlog can be measured */
    int32_t bytes;    /* a message's mean size */
    bool persistent;

    int64_t depth;
    struct vector lots; /* oldest first, from first_lot on */
    size_t first_lot;
    uint64_t generation;
    struct program *first_server;
    struct traffic interval;
    int64_t shallowest; /* in this interval */
    struct {
        struct traffic recorded;  /* while accounting or queue statistics were on */
        struct traffic accounted; /* while accounting was on */
        int64_t puts_by_manager[MANAGER_LIMIT];
        int64_t gets_by_manager[MANAGER_LIMIT];
        struct vector arrivals; /* the lots among the recorded, if the site keeps them */
        int64_t greatest_depth;
        int64_t full_us;    /* when it first reached maxdepth; 0 if it never did */
        int64_t drained_us; /* when it was next empty after its greatest depth; 0 if never */
    } truth;
};

/* A program's use of one queue. */
struct step {
    enum verb verb;
    struct queue *queue;
    const char *opened_name; /* of an alias or a remote queue */
    enum opened_type opened_type;
    int times; /* messages moved for each that the first step moves; 0 is 1 */

    struct step_counts {
        struct traffic traffic;
        int64_t gets_from_disk;
        double open_cpu_us;
        double close_cpu_us;
        double call_cpu_us;
    } counts; /* since the task's last record */
};

enum task_life {
    TASK_PER_RUN,   /* a short transaction */
    TASK_PER_SPELL, /* a job: it lasts while the program's timetable is above 0 */
    TASK_ENDLESS,
};

struct task {
    bool alive;
    uint32_t number;
    int64_t start_us;
    int64_t interval_start_us;
    struct traffic whole; /* since it started, as is the next */
    double cpu_us;
    struct task_counts {
        int64_t commits;
        int64_t logged_bytes;
        double commit_cpu_us;
        double other_cpu_us;
    } counts; /* since its last record */
};

/*
 * A program whose first step is a get is a server: it runs while that queue has messages, as fast
 * as its rate allows. Any other runs at random moments, so as to put at its rate.
 */
struct program {
    struct manager *manager;
    enum connection_type connection;
    char job[9];
    char transaction[9]; /* or PSB */
    char channel[21];
    enum channel_type channel_type;
    const char *application; /* NULL for none */
    enum task_life life;
    double per_second;                 /* messages, multiplied by the timetable */
    const struct timetable *timetable; /* optional */
    int lot;                           /* the most messages in one run; 0 is 1 */
    bool regular;                      /* gaps between runs stay within half of their mean */
    int64_t wake_us;                   /* the mean time that an idle server takes to start */
    size_t step_count;
    struct step steps[STEP_LIMIT];

    struct random random; /* its own, so that a change elsewhere leaves its arrivals alone */
    struct program *next_server;
    struct stretch stretch;
    double rate;
    double gap; /* what is left until its next run, in mean gaps */
    int64_t due_us;
    int64_t busy_until_us;
    struct task task;
    struct traffic interval;
    int64_t interval_runs;
    struct {
        struct traffic accounted;
        double cpu_us;
    } truth;
};

struct site {
    uint64_t seed;
    int64_t start_us;
    int64_t recent_us; /* before this is history: hourly statistics alone, and no true answers */
    int64_t end_us;
    int64_t task_limit; /* it ends once so many tasks have; 0 for no limit */
    bool keep_arrivals;
    const char *application_map; /* CSV */
    struct timetable *zone;      /* seconds: local time less UTC */
    size_t manager_count;
    size_t structure_count;
    size_t queue_count;
    size_t program_count;
    size_t timetable_count;
    struct manager managers[MANAGER_LIMIT];
    struct structure structures[STRUCTURE_LIMIT];
    struct queue queues[QUEUE_LIMIT];
    struct program programs[PROGRAM_LIMIT];
    struct timetable timetables[TIMETABLE_LIMIT];

    int64_t now_us;
    struct agenda agenda; /* the managers, then the programs */
    int64_t ended_tasks;
    bool out_of_memory;
    struct recorder *recorder;
};

/* NULL when memory has run out. It has no history, and its zone is yet to be set. */
struct site *site_new(uint64_t seed, int64_t start_us, int64_t end_us);
void site_free(struct site *site);

/* Each copies a description into the site. Going past a limit above is a fault in the caller. */
struct manager *site_add_manager(struct site *site, const struct manager *manager);
struct structure *site_add_structure(struct site *site, const char *name, int size_mib);
struct queue *site_add_queue(struct site *site, const struct queue *queue);
struct program *site_add_program(struct site *site, const struct program *program);
struct timetable *site_add_timetable(struct site *site);

/* Local time less UTC, in microseconds. */
int64_t site_offset_us(const struct site *site, int64_t time_us);

static inline bool program_is_server(const struct program *program)
{
    return program->steps[0].verb == VERB_GET;
}

static inline size_t manager_index(const struct site *site, const struct manager *manager)
{
    return (size_t)(manager - site->managers);
}

#endif
