#include "smfread/store/load/batch.h"

#include "smfread/store/rollup/queue_statistics.h"

void record_batch_start(struct record_batch *batch)
{
    *batch = (struct record_batch){.records = VECTOR_OF(struct batched_record),
                                   .rows = VECTOR_OF(uint8_t),
                                   .uses = VECTOR_OF(struct queue_use),
                                   .statistics = VECTOR_OF(struct queue_statistics),
                                   .bytes = VECTOR_OF(uint8_t),
                                   .deferred = VECTOR_OF(struct deferred_record),
                                   .notices = VECTOR_OF(struct notice)};
}

static void for_each_vector(struct record_batch *batch, void (*action)(struct vector *))
{
    struct vector *vectors[] = {&batch->records,    &batch->rows,  &batch->uses,
                                &batch->statistics, &batch->bytes, &batch->deferred,
                                &batch->notices};

    for (size_t i = 0; i < COUNT_OF(vectors); i++)
        action(vectors[i]);
}

static void empty(struct vector *vector)
{
    vector->count = 0;
}

void record_batch_clear(struct record_batch *batch)
{
    for_each_vector(batch, empty);
    batch->input_bytes = 0;
    batch->other_types = 0;
}

void record_batch_free(struct record_batch *batch)
{
    for_each_vector(batch, vector_free);
}
