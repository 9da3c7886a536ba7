/* The reading half of a load: from a dump to batches. It never touches the database. */
#ifndef SMFREAD_STORE_LOAD_DECODER_H
#define SMFREAD_STORE_LOAD_DECODER_H

#include "smfread/store/load/batch.h"
#include "smfread/store/load/load.h"

struct decoder;

/* NULL, with `*result` saying why, if the dump cannot be opened. */
struct decoder *decoder_open(const char *path, const struct load_options *options,
                             const struct record_parser *parser, const struct notifier *notifier,
                             enum load_result *result);

/* Makes it stop at the first record that does not end by this offset. */
void decoder_stop_at(struct decoder *decoder, uint64_t offset);

/* As catalog_allows_short_rows says. */
void decoder_allow_short_rows(struct decoder *decoder, bool allowed);

/* Whether a check that comes after the records may yet show them to be wrong. */
bool decoder_has_checksum(const struct decoder *decoder);

const char *decoder_name(const struct decoder *decoder);

/*
 * Safe on another thread: what there is to say goes into the batch. If the thread that will take
 * the batch has time, the decoding is left to it.
 */
void decoder_fill(struct decoder *decoder, struct record_batch *batch, bool taker_has_time);

/*
 * Does what decoder_fill left, to even out the work. It can run while another batch is filled.
 * The result lasts as long as `batch`, and until the next call.
 */
const struct record_batch *decoder_complete(struct decoder *decoder, struct record_batch *batch);

void decoder_close(struct decoder *decoder);

#endif
