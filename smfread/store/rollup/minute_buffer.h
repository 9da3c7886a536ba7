/* Measures by minute, on their way to packed_queue_minutes or packed_task_minutes. */
#ifndef SMFREAD_STORE_ROLLUP_MINUTE_BUFFER_H
#define SMFREAD_STORE_ROLLUP_MINUTE_BUFFER_H

#include "common/minutes.h"
#include "smfread/store/rollup/hour_key.h"
#include "smfread/store/state.h"

struct minute_buffer {
    enum measure_subject subject;
    bool subtracts;
    struct map hours;
    struct vector minutes;    /* sums, of the parts that lie in one or two minutes */
    struct vector long_parts; /* where each of the others is in `text` */
    struct vector text;
    struct accumulator table;
};

void minute_buffer_start(struct minute_buffer *buffer, enum measure_subject subject,
                         enum accumulation way);
void minute_buffer_free(struct minute_buffer *buffer);

/* False when memory has run out. */
bool minute_buffer_add(struct minute_buffer *buffer, const struct hour_key *key,
                       const struct hour_part *part);

size_t minute_buffer_bytes(const struct minute_buffer *buffer);

bool minute_buffer_write(struct minute_buffer *buffer, struct store *store);

#endif
