/* Batches from a decoder, which runs ahead on a thread of its own where the build has threads. */
#ifndef SMFREAD_STORE_PIPELINE_H
#define SMFREAD_STORE_PIPELINE_H

#include "smfread/store/decoder.h"

struct pipeline;

/* NULL when memory has run out. */
struct pipeline *pipeline_start(struct decoder *decoder);

/*
 * Gives back the batch before. Then whether the next is there, or comes within a second; without
 * threads it always is.
 */
bool pipeline_is_flowing(struct pipeline *pipeline);

/* Likewise, and waits for the next. Not to be called after the last. */
const struct record_batch *pipeline_next(struct pipeline *pipeline);

void pipeline_stop(struct pipeline *pipeline);

#endif
