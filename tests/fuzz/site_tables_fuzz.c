/* Any text, as each of the small files. What is taken can be stored, and again adds nothing. */
#include "tests/fuzz/feed_fuzz.h"

static int64_t stored_after(const struct site_tables *tables, int64_t time_us)
{
    int64_t rows = 0;

    site_tables_store(tables, place.store, time_us);
    sql_integerf(store_database(place.store), &rows, "SELECT count(*) FROM queue_definition");
    return rows;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct feed_file file = begin_run(data, size);
    struct site_tables *tables = site_tables_new(&fuzz_notifier);

    for (enum site_table table = SITE_QUEUES; table <= SITE_THRESHOLDS; table++)
        if (!site_tables_read(tables, table, &file) && site_tables_rows(tables, table) > 0)
            abort();
    if (site_tables_rows(tables, SITE_QUEUES) > 1) {
        int64_t first = stored_after(tables, 1);
        if (stored_after(tables, 2) != first)
            abort();
    }
    site_tables_free(tables);
    return 0;
}
