/* Batches from a decoder, which runs ahead on a thread of its own where the build has threads. */
#ifndef SMFREAD_STORE_LOAD_PIPELINE_H
#define SMFREAD_STORE_LOAD_PIPELINE_H

#include "smfread/store/load/decoder.h"

struct pipeline;

/* NULL when memory has run out. */
struct pipeline *pipeline_start(struct decoder *decoder);

/*
 * Gives back the batch before, and waits for the next. NULL if none comes within a second, which
 * without threads never happens. Not to be called after the last.
 */
const struct record_batch *pipeline_next(struct pipeline *pipeline);

void pipeline_stop(struct pipeline *pipeline);

#endif
