#include "tests/support/trace.h"

#include "common/vector.h"
#include "tests/support/script.h"

#include <math.h>

#define TASK_ENDED 0x20000000

struct trace trace_open(const char *name)
{
    struct trace trace = {.builder = builder_new(), .file = fopen(scratch(name), "wb")};

    cr_assert(trace.builder && trace.file);
    return trace;
}

static void begin(struct trace *trace, int subtype, int64_t time_us)
{
    builder_begin(trace->builder,
                  &(struct header){116, subtype, .qmgr = trace->qmgr,
                                   .time_us = MONDAY_US + time_us, .sequence = ++trace->sequence});
}

static void finish(struct trace *trace)
{
    if (!builder_write(trace->builder, trace->file))
        cr_assert_fail("cannot write the dump");
}

static int64_t messages_by(const struct task *task, int64_t time_us)
{
    double share = (double)(time_us - task->open_us) / (double)(task->close_us - task->open_us);

    return llround(task->messages * fmax(0, fmin(1, share)));
}

static void add_queue(struct trace *trace, const struct task *task, int64_t from_us, int64_t to_us)
{
    static const char *const counts[] = {"putn", "validput", "getn", "validget", "getdval"};
    struct part wq = builder_add(trace->builder, SECTION_WQ);

    set_text(wq, "objname", task->queue);
    set_text(wq, "basename", task->queue);
    set_number(wq, "qtype", 1);
    set_clock(wq, "opentime", MONDAY_US + task->open_us);
    if (task->close_us <= to_us)
        set_clock(wq, "clostime", MONDAY_US + task->close_us);
    for (size_t i = 0; i < COUNT_OF(counts); i++)
        set_number(wq, counts[i], messages_by(task, to_us) - messages_by(task, from_us));
}

static void write_part(struct trace *trace, const struct task *task, int64_t from_us, int64_t to_us)
{
    if (to_us < trace->from_us || to_us >= trace->to_us)
        return;
    if (trace->counts_from_start)
        from_us = greatest(from_us, trace->from_us);
    begin(trace, 1, to_us + 100);
    set_number(builder_add(trace->builder, SECTION_WTID), "wtidatyp", 2);
    struct part wtas = builder_add(trace->builder, SECTION_WTAS);
    set_clock(wtas, "wtasstrt", MONDAY_US + task->start_us);
    set_clock(wtas, "wtasints", MONDAY_US + from_us);
    set_clock(wtas, "wtasinte", MONDAY_US + to_us);
    set_number(wtas, "wtasflag", to_us == task->end_us ? TASK_ENDED : 0);
    if (task->queue && task->open_us < to_us && task->close_us > from_us)
        add_queue(trace, task, from_us, to_us);
    finish(trace);
}

void trace_task(struct trace *trace, struct task task)
{
    if (!task.open_us && !task.close_us) {
        task.open_us = task.start_us;
        task.close_us = task.end_us;
    }
    for (int64_t from_us = task.start_us; from_us < least(task.end_us, trace->to_us);) {
        int64_t flush_us = time_floor(from_us - trace->flush_us, trace->interval_us) +
                           trace->flush_us + trace->interval_us;
        write_part(trace, &task, from_us, least(flush_us, task.end_us));
        from_us = flush_us;
    }
}

void trace_class_1(struct trace *trace, int64_t time_us)
{
    begin(trace, 0, time_us);
    builder_add(trace->builder, SECTION_QMAC);
    finish(trace);
}

void trace_close(struct trace *trace)
{
    cr_assert_eq(fclose(trace->file), 0);
    builder_free(trace->builder);
}
