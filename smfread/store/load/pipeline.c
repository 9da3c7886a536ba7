#include "smfread/store/load/pipeline.h"

#include "common/platform/threads.h"

#include <stdlib.h>

enum {
    RING_LENGTH = 56,
    WAKE_AT = 6, /* batches ready for the other thread; waking it for each would cost too much */
    RUNNING_LOW = 2 * WAKE_AT, /* with fewer ready, the writer takes on the decoding of the next */
    PATIENCE_MS = 1000,        /* after this, the writer is told that the input has stalled */
};

/* The counts only grow. Batch n lies at n modulo the ring's length. */
struct pipeline {
    struct decoder *decoder;
    struct thread *reader; /* without one, the writer fills each batch itself */
    struct monitor *monitor;
    size_t filled;
    size_t given_back;
    size_t taken; /* the writer's own */
    bool stopping;
    struct record_batch *ring[RING_LENGTH];
    size_t spare_count;
    struct record_batch *spares[RING_LENGTH]; /* the last is used first: it is still in the cache */
    struct record_batch batches[RING_LENGTH];
};

static struct record_batch *wait_for_room(struct pipeline *pipeline)
{
    monitor_lock(pipeline->monitor);
    while (!pipeline->stopping && pipeline->filled - pipeline->given_back == RING_LENGTH)
        monitor_wait(pipeline->monitor);
    struct record_batch *batch =
        pipeline->stopping ? NULL : pipeline->spares[--pipeline->spare_count];
    pipeline->ring[pipeline->filled % RING_LENGTH] = batch;
    monitor_unlock(pipeline->monitor);
    return batch;
}

static void read_ahead(void *context)
{
    struct pipeline *pipeline = context;
    bool more = true;
    size_t ready = 0;

    for (struct record_batch *batch = NULL; more && (batch = wait_for_room(pipeline));) {
        decoder_fill(pipeline->decoder, batch, ready < RUNNING_LOW);
        more = batch->status == DUMP_RECORD;
        monitor_lock(pipeline->monitor);
        ready = ++pipeline->filled - pipeline->given_back;
        monitor_unlock(pipeline->monitor);
        if (ready >= WAKE_AT || !more)
            monitor_wake_all(pipeline->monitor);
    }
}

struct pipeline *pipeline_start(struct decoder *decoder)
{
    struct pipeline *pipeline = calloc(1, sizeof *pipeline);
    struct monitor *monitor = monitor_new();

    if (!pipeline || !monitor) {
        monitor_free(monitor);
        free(pipeline);
        return NULL;
    }
    pipeline->decoder = decoder;
    pipeline->monitor = monitor;
    for (size_t i = 0; i < RING_LENGTH; i++) {
        record_batch_start(&pipeline->batches[i]);
        pipeline->spares[pipeline->spare_count++] = &pipeline->batches[i];
    }
    pipeline->reader = thread_start(read_ahead, pipeline);
    return pipeline;
}

const struct record_batch *pipeline_next(struct pipeline *pipeline)
{
    bool in_time = true;

    if (!pipeline->reader) {
        decoder_fill(pipeline->decoder, &pipeline->batches[0], false);
        return decoder_complete(pipeline->decoder, &pipeline->batches[0]);
    }
    monitor_lock(pipeline->monitor);
    if (pipeline->given_back < pipeline->taken)
        pipeline->spares[pipeline->spare_count++] =
            pipeline->ring[pipeline->given_back++ % RING_LENGTH];
    if (pipeline->filled - pipeline->given_back <= RING_LENGTH - WAKE_AT)
        monitor_wake_all(pipeline->monitor);
    while (pipeline->filled == pipeline->taken && in_time)
        in_time = monitor_wait_for(pipeline->monitor, PATIENCE_MS);
    bool is_flowing = pipeline->filled > pipeline->taken;
    monitor_unlock(pipeline->monitor);
    if (!is_flowing)
        return NULL;
    return decoder_complete(pipeline->decoder, pipeline->ring[pipeline->taken++ % RING_LENGTH]);
}

void pipeline_stop(struct pipeline *pipeline)
{
    monitor_lock(pipeline->monitor);
    pipeline->stopping = true;
    monitor_unlock(pipeline->monitor);
    monitor_wake_all(pipeline->monitor);
    thread_join(pipeline->reader);
    for (size_t i = 0; i < RING_LENGTH; i++)
        record_batch_free(&pipeline->batches[i]);
    monitor_free(pipeline->monitor);
    free(pipeline);
}
