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
#include "testdata/simulation/structures.h"
#include "testdata/simulation/timers.h"
#include "testdata/simulation/timetable.h"

enum {
    MANAGER_LIMIT = 20,
    POOL_LIMIT = 4,
    STRUCTURE_LIMIT = 2,
    QUEUE_LIMIT = 5000,
    PROGRAM_LIMIT = 1000,
    STEP_LIMIT = 15,
    UPSET_LIMIT = 2,
    CAUSE_LIMIT = 2,
    TIMETABLE_LIMIT = 48,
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
    OPENED_MODEL = 2,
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
    const struct timetable
        *accounted_past;      /* when `accounting` holds in the history too; NULL for never */
    int64_t past_interval_us; /* at those times; 0 for an hour, as at others */
    bool class_1_accounting;
    bool queue_statistics;
    int64_t stop_us; /* it is down from here to restart_us; 0 for no restart */
    int64_t restart_us;
    struct pool pools[POOL_LIMIT];             /* by number; one with no buffers is unused */
    struct page_set page_sets[PAGE_SET_LIMIT]; /* by number; one with no pages is not defined */
    struct recovery_log log;
    int64_t memlimit_mib;             /* 0 for storage figures that do not follow the pools */
    int64_t own_mib;                  /* above the bar, besides its buffers */
    int64_t channel_limit;            /* MAXCHL; 0 for 200. No channel is refused beyond it. */
    int dispatchers;                  /* 0 for 3 */
    int adapters;                     /* 0 for 4 */
    const struct timetable *cpu_cost; /* optional; these two multiply the usual times */
    const struct timetable *log_cost;
    struct spell slow_log; /* so do these two, for a while */
    struct spell slow_disk;
    struct spell pool_misses; /* the share of gets whose pages have been stolen */
    struct spell contention;  /* microseconds that a call waits for the next, on average */
    int contended_latch;      /* a class, from 1 */

    int member; /* its place in its sharing group, from 0 */
    struct stretch cpu_cost_now;
    struct stretch log_cost_now;
    bool running;
    bool recent;       /* past the site's history */
    bool accounted;    /* class 3 is on in this interval */
    uint32_t sequence; /* of its last record */
    int64_t interval_start_us;
    struct traffic interval;
    int64_t gets_from_disk;
    int64_t queues_made; /* temporary ones, in this interval, as is the next */
    int64_t queues_deleted;
    int64_t channels;
    int64_t most_channels; /* in this interval */
    struct structure_counts structures[STRUCTURE_LIMIT];
    struct {
        struct traffic traffic;
        int64_t gets_from_disk;
        int64_t running_us;
        int64_t accounted_us;
        int64_t accounted_puts;
        int restarts;
        int64_t most_channels;
        struct record_count records[RECORD_KIND_LIMIT]; /* unused ones last */
    } truth;
};

/* Messages put at one moment. */
struct lot {
    int64_t put_us;
    int32_t count;
    int32_t bytes;
    int32_t member; /* that put them */
    int32_t offloaded;
};

struct handles {
    int64_t open;
    int64_t most; /* in this interval, as is the next */
    int64_t fewest;
};

/* What one queue manager sees of a queue, for its queue statistics. */
struct queue_view {
    struct traffic interval;
    int64_t shallowest; /* in this interval */
    struct handles input;
    struct handles output;
    int64_t last_put_us;
    int64_t last_get_us;
};

struct queue {
    char name[QUEUE_NAME_SIZE]; /* of its model, if it is dynamic */
    const char *dynamic_prefix; /* each task that gets from it makes a new queue so named */
    bool renamed_for_each_task; /* its name then ends with a serial number */
    struct manager *manager;    /* of a shared queue, any member */
    int page_set;
    struct structure *structure; /* makes it shared */
    int64_t maxdepth;
    int64_t maxdepth_from_us; /* before this it refuses nothing */
    int32_t bytes;            /* a usual message's mean size */
    int32_t large_bytes;      /* that of the others, where sizes are mixed */
    double large_share;
    bool persistent;
    bool indexed;      /* by correlation id */
    int64_t standing;  /* old messages that no getter takes */
    int64_t expiry_us; /* 0 for none */

    int64_t depth;
    struct vector lots; /* oldest first, from first_lot on */
    size_t first_lot;
    uint64_t generation;
    struct program *first_server;
    struct queue_view views[MEMBER_LIMIT]; /* a private queue has only the first */
    struct {
        struct traffic recorded;  /* while accounting or queue statistics were on */
        struct traffic accounted; /* while accounting was on */
        int64_t puts_by_manager[MANAGER_LIMIT];
        int64_t gets_by_manager[MANAGER_LIMIT];
        struct vector arrivals; /* the lots among the recorded, if the site keeps them */
        int64_t greatest_depth;
        int64_t full_us;    /* when it first reached maxdepth; 0 if it never did */
        int64_t refused_us; /* when maxdepth first refused a put; 0 if it never did */
        int64_t drained_us; /* when it was next empty after its greatest depth; 0 if never */
    } truth;
};

/* A program's use of one queue. */
struct step {
    enum verb verb;
    struct queue *queue;
    const char *opened_name; /* of an alias or a remote queue */
    enum opened_type opened_type;
    int times;           /* messages moved for each that the first step moves; 0 is 1 */
    bool opens_for_each; /* message; otherwise the task holds the queue open */
    bool by_id;          /* with no index, such a get steps over half of the queue */
    int browses;         /* before each get */
    int retries;         /* of each refused put, all in vain */

    struct step_counts {
        struct traffic traffic;
        struct calls open;
        struct calls close;
        struct calls verb;
        struct cf_requests cf_moves; /* or writes */
        struct cf_requests cf_list_reads;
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
        struct calls commit;
        struct calls prepare;
        struct calls backout;
        struct calls other;
        int64_t logged_bytes;
        int64_t data_set_pages_written;
        int64_t data_set_pages_read;
        struct latch_waits latches[LATCH_CLASSES];
    } counts; /* since its last record */
};

/*
 * A program whose first step is a get is a server: it runs while that queue has messages, as fast
 * as its rate allows. Any other runs at random moments, so as to put at its rate.
 *
 * One that works in slices moves, in each run, all the messages of that much time. It costs the
 * same to simulate at any rate, and its counts over longer times are those of single messages at
 * random.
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
    int commit_every;                  /* messages; 0 for one commit in each run */
    int64_t wake_us;                   /* the mean time that an idle server takes to start */
    int64_t slice_us;                  /* if it is set, `lot` and `regular` are not used */
    double backouts_per_commit;
    int64_t retry_us;   /* an idle server tries another get this often; 0 for never */
    double connections; /* instances of a channel, multiplied by the timetable; one at least */
    struct spell upsets[UPSET_LIMIT]; /* each multiplies its rate for a while */
    size_t upset_count;
    const char *habit; /* that it shows, or that its twin does; NULL for none */
    bool regular;      /* gaps between runs stay within half of their mean */
    bool outside_syncpoint;
    bool polls;             /* the gets of `retry_us` do not wait */
    bool slowed_by_waits;   /* a server's time in MQ is added to the time that its rate gives */
    bool ends_when_stopped; /* by an upset of 0; otherwise an endless task just hangs */
    bool is_twin;
    size_t step_count;
    struct step steps[STEP_LIMIT];

    struct random random; /* its own, so that a change elsewhere leaves its arrivals alone */
    struct random noise;  /* for what must not change them */
    struct program *next_server;
    struct stretch stretch;
    double rate;
    double gap; /* what is left until its next run, in mean gaps */
    int64_t acted_us;
    int64_t due_us;
    int64_t busy_until_us;
    int64_t idle_from_us;
    double run_us;   /* spent in MQ in this run */
    bool has_logged; /* in this unit of work */
    int64_t instances;
    struct task task;
    struct traffic interval; /* of a channel, as is the next */
    int64_t interval_batches;
    struct {
        struct traffic accounted;
        double spent_us[SPENT_PARTS]; /* while accounting was on, as are the next two */
        int64_t commits;
        int64_t backouts;
    } truth;
};

/* Something that was made to go wrong, as the true answers name it. */
struct planted_cause {
    const char *kind;    /* of incident */
    const char *variety; /* as --cause names it */
    const struct manager *manager;
    const struct queue *queue; /* the subject; or else the next is, or else the queue manager */
    const char *resource;
    struct spell spell; /* its value is the cause's size, in `unit` */
    const char *unit;
};

/* Is told of each move that changes a queue's depth. */
struct move_watcher {
    void (*see)(void *context, const struct site *site, const struct queue *queue,
                const struct move *move);
    void *context;
};

struct site {
    uint64_t seed;
    int64_t start_us;
    int64_t recent_us; /* before this is history, which has no true answers but the sizes */
    int64_t end_us;
    int64_t task_limit; /* it ends once so many tasks have; 0 for no limit */
    bool keep_arrivals;
    bool limits_bite; /* puts are refused at MAXDEPTH, and by a full page set, structure or data set
                       */
    struct move_watcher watcher;
    struct planted_cause causes[CAUSE_LIMIT];
    size_t cause_count;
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

/* Multiplies the program's rate for a while. */
void program_upset(struct program *program, struct spell upset);

/* Stops every server for a while. */
void site_stop_getters(struct site *site, int64_t from_us, int64_t until_us);

/* Moves the programs that use shared queues from one member to another. */
void site_move_shared_work(struct site *site, const struct manager *from, struct manager *to);

/* What its timetable and its upsets multiply its rate by. */
struct stretch program_pace(const struct program *program, int64_t time_us);

/* How long a log write takes now, before its pages are counted. */
double manager_log_write_us(struct manager *manager, int64_t now_us);

/* The storage that it has above the bar. */
int64_t manager_used_mib(const struct site *site, const struct manager *manager);

/* Whether the queue is the manager's own, or is shared in its group. */
bool manager_has_queue(const struct manager *manager, const struct queue *queue);

/* Its queue manager, or its sharing group. */
static inline const char *queue_owner(const struct queue *queue)
{
    return queue->structure ? queue->manager->group : queue->manager->name;
}

/* The messages that a getter would take. */
static inline int64_t queue_ready(const struct queue *queue)
{
    return queue->depth - queue->standing;
}

static inline double queue_mean_bytes(const struct queue *queue)
{
    return queue->bytes + queue->large_share * (queue->large_bytes - queue->bytes);
}

static inline struct queue_view *queue_view(struct queue *queue, const struct manager *manager)
{
    return &queue->views[queue->structure ? manager->member : 0];
}

static inline bool program_is_server(const struct program *program)
{
    return program->steps[0].verb == VERB_GET;
}

static inline size_t manager_index(const struct site *site, const struct manager *manager)
{
    return (size_t)(manager - site->managers);
}

#endif
