#include "smfread/store/load/pipeline.h"

#include <stdlib.h>

#ifdef MQCAP_NO_THREADS

struct pipeline {
    struct decoder *decoder;
    struct record_batch batch;
};

struct pipeline *pipeline_start(struct decoder *decoder)
{
    struct pipeline *pipeline = malloc(sizeof *pipeline);

    if (pipeline) {
        pipeline->decoder = decoder;
        record_batch_start(&pipeline->batch);
    }
    return pipeline;
}

const struct record_batch *pipeline_next(struct pipeline *pipeline)
{
    decoder_fill(pipeline->decoder, &pipeline->batch);
    return decoder_complete(pipeline->decoder, &pipeline->batch);
}

void pipeline_stop(struct pipeline *pipeline)
{
    record_batch_free(&pipeline->batch);
    free(pipeline);
}

#else

#include <pthread.h>
#include <time.h>

enum {
    RING_LENGTH = 56,
    WAKE_AT = 6, /* batches ready for the other thread; waking it for each would cost too much */
    STACK_BYTES = 1 << 20
};

/* The counts only grow. Batch n lies at n modulo the ring's length. */
struct pipeline {
    struct decoder *decoder;
    pthread_t thread;
    pthread_mutex_t lock;
    pthread_cond_t changed;
    size_t filled;
    size_t given_back;
    size_t taken; /* the writer's own */
    bool stopping;
    struct record_batch ring[RING_LENGTH];
};

static struct record_batch *wait_for_room(struct pipeline *pipeline)
{
    pthread_mutex_lock(&pipeline->lock);
    while (!pipeline->stopping && pipeline->filled - pipeline->given_back == RING_LENGTH)
        pthread_cond_wait(&pipeline->changed, &pipeline->lock);
    struct record_batch *batch =
        pipeline->stopping ? NULL : &pipeline->ring[pipeline->filled % RING_LENGTH];
    pthread_mutex_unlock(&pipeline->lock);
    return batch;
}

static void *read_ahead(void *context)
{
    struct pipeline *pipeline = context;
    bool more = true;

    for (struct record_batch *batch = NULL; more && (batch = wait_for_room(pipeline));) {
        decoder_fill(pipeline->decoder, batch);
        more = batch->status == DUMP_RECORD;
        pthread_mutex_lock(&pipeline->lock);
        size_t ready = ++pipeline->filled - pipeline->given_back;
        pthread_mutex_unlock(&pipeline->lock);
        if (ready >= WAKE_AT || !more)
            pthread_cond_broadcast(&pipeline->changed);
    }
    return NULL;
}

static void free_pipeline(struct pipeline *pipeline)
{
    for (size_t i = 0; i < RING_LENGTH; i++)
        record_batch_free(&pipeline->ring[i]);
    pthread_cond_destroy(&pipeline->changed);
    pthread_mutex_destroy(&pipeline->lock);
    free(pipeline);
}

struct pipeline *pipeline_start(struct decoder *decoder)
{
    struct pipeline *pipeline = calloc(1, sizeof *pipeline);
    pthread_attr_t attributes;

    if (!pipeline)
        return NULL;
    pipeline->decoder = decoder;
    pthread_mutex_init(&pipeline->lock, NULL);
    pthread_cond_init(&pipeline->changed, NULL);
    for (size_t i = 0; i < RING_LENGTH; i++)
        record_batch_start(&pipeline->ring[i]);
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    int failure = pthread_create(&pipeline->thread, &attributes, read_ahead, pipeline);
    pthread_attr_destroy(&attributes);
    if (!failure)
        return pipeline;
    free_pipeline(pipeline);
    return NULL;
}

const struct record_batch *pipeline_next(struct pipeline *pipeline)
{
    struct timespec deadline;
    int timed_out = 0;

    timespec_get(&deadline, TIME_UTC);
    deadline.tv_sec++;
    pthread_mutex_lock(&pipeline->lock);
    pipeline->given_back = pipeline->taken;
    if (pipeline->filled - pipeline->given_back <= RING_LENGTH - WAKE_AT)
        pthread_cond_broadcast(&pipeline->changed);
    while (pipeline->filled == pipeline->taken && !timed_out)
        timed_out = pthread_cond_timedwait(&pipeline->changed, &pipeline->lock, &deadline);
    bool is_flowing = pipeline->filled > pipeline->taken;
    pthread_mutex_unlock(&pipeline->lock);
    if (!is_flowing)
        return NULL;
    return decoder_complete(pipeline->decoder, &pipeline->ring[pipeline->taken++ % RING_LENGTH]);
}

void pipeline_stop(struct pipeline *pipeline)
{
    pthread_mutex_lock(&pipeline->lock);
    pipeline->stopping = true;
    pthread_mutex_unlock(&pipeline->lock);
    pthread_cond_broadcast(&pipeline->changed);
    pthread_join(pipeline->thread, NULL);
    free_pipeline(pipeline);
}

#endif
