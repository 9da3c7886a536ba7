/* What the targets for smfread/feeds/ share: the input as a file, and an empty store. */
#ifndef TESTS_FUZZ_FEED_FUZZ_H
#define TESTS_FUZZ_FEED_FUZZ_H

#include "smfread/feeds/feeds.h"
#include "tests/fuzz/fuzz.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* No input may make the database fail. */
static void hear(void *context, const char *id, const char *text)
{
    (void)context;
    if (id[strlen(id) - 1] == 'S') {
        fprintf(stderr, "%s %s\n", id, text);
        abort();
    }
}

static const struct notifier fuzz_notifier = {hear, NULL};

struct fuzz_place {
    char folder[32];
    char input[64];
    char database[64];
    struct store *store;
};

static struct fuzz_place place;

static void clear_place(void)
{
    store_close(place.store);
    unlink(place.input);
    unlink(place.database);
    rmdir(place.folder);
}

static void make_place(void)
{
    snprintf(place.folder, sizeof place.folder, "/tmp/mqcap-fuzz-XXXXXX");
    if (!mkdtemp(place.folder) || atexit(clear_place) != 0)
        abort();
    snprintf(place.input, sizeof place.input, "%s/input", place.folder);
    snprintf(place.database, sizeof place.database, "%s/mqcap.db", place.folder);
    place.store = store_open(
        &(struct store_options){.path = place.database, .use = DATABASE_CREATE}, &fuzz_notifier);
    sql_run(store_database(place.store), "PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF");
}

static struct feed_file begin_run(const uint8_t *data, size_t size)
{
    if (!place.store)
        make_place();
    sql_run(store_database(place.store),
            "BEGIN; DELETE FROM event; DELETE FROM publication; DELETE FROM queue_interval;"
            "DELETE FROM statistics_interval; DELETE FROM queue_definition;"
            "DELETE FROM qmgr_setting; COMMIT");
    unlink(place.input); /* a file that is written over is flushed to disk */
    FILE *file = fopen(place.input, "wb");
    if (!file || fwrite(data, 1, size, file) != size || fclose(file) != 0)
        abort();
    return (struct feed_file){.path = place.input, .qmgr = "QM1"};
}

#endif
