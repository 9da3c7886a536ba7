/* Any text, as settings. What is taken has a value, can be stored, and again adds nothing. */
#include "tests/fuzz/feed_fuzz.h"

static int64_t stored_after(const struct site_tables *tables, int64_t time_us)
{
    int64_t rows = 0;

    site_tables_store(tables, place.store, time_us);
    sql_integerf(store_database(place.store), &rows,
                 "SELECT count(*) FROM qmgr_setting WHERE number >= 0 OR word <> ''");
    return rows;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct feed_file file = begin_run(data, size);
    struct site_tables *tables = site_tables_new(&fuzz_notifier);
    bool taken = site_tables_read(tables, SITE_SETTINGS, &file);
    int64_t given = site_tables_rows(tables, SITE_SETTINGS);

    if (taken != (given > 0) ||
        (taken && (stored_after(tables, 1) != given || stored_after(tables, 2) != given)))
        abort();
    site_tables_free(tables);
    return 0;
}
