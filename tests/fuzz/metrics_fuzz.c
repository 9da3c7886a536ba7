/* Any text, as amqsrua's output. What is stored is sound JSON. */
#include "tests/fuzz/feed_fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct feed_file file = begin_run(data, size);
    struct feed_counts counts = {0};
    int64_t unsound = 0;

    feed_metrics(place.store, &file, &counts);
    sql_integerf(store_database(place.store), &unsound,
                 "SELECT count(*) FROM publication WHERE NOT json_valid(elements)");
    if (unsound)
        abort();
    return 0;
}
