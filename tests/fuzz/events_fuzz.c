/* Any text, as amqsevt's output. Loading it again adds nothing. */
#include "tests/fuzz/feed_fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct feed_file file = begin_run(data, size);
    struct feed_counts first = {0};
    struct feed_counts second = {0};

    feed_events(place.store, &file, &first);
    if (first.stored > 0)
        feed_events(place.store, &file, &second);
    if (second.stored > 0)
        abort();
    return 0;
}
