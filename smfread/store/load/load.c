/*
 * A record's key, rows and roll-ups commit together, so a load can stop anywhere. Run again, it
 * passes over the records whose keys are there.
 */
#include "smfread/store/load/load.h"

#include "common/platform/clock.h"
#include "smfread/store/load/pipeline.h"
#include "smfread/store/load/writer.h"
#include "smfread/store/schema/catalog.h"

#include <string.h>

enum {
    /* A commit waits for this many bytes of records, and until it costs a twentieth of the time. */
    COMMIT_BYTES = 32 << 20,
    WORK_PER_COMMIT = 20,
    /*
     * Commits are put off for so long at first, where that saves work: most gzip files need then be
     * read only once, and an empty database is filled without its write-ahead log.
     */
    FIRST_COMMIT_WAIT_S = 30,
    /* Rows are transferred at this much. Inflating can run ahead for only as long as half takes. */
    STAGED_BYTES = 16 << 20,
    HELD_STAGED_BYTES = STAGED_BYTES / 2
};

struct load {
    struct load_writer writer;
    const char *path;
    const struct load_options *options;
    struct load_totals *totals;
    struct dump_progress progress;
    bool will_fail_check; /* as reading ahead has shown */
    bool is_rereading;    /* the sound part of a tainted dump, whose messages have been given */
    bool in_transaction;
    uint64_t last_offset;      /* of the last record taken */
    uint64_t committed_offset; /* likewise, of the last that was new and is committed; else 0 */
    uint64_t uncommitted_bytes;
    double next_commit_s;
    bool has_checksum;
    double held_until_s; /* until this, a commit is made only where it must be; else 0 */
};

static double seconds_now(void)
{
    return (double)clock_us() / 1e6;
}

static struct checkpointer *checkpointer_of(const struct load *load)
{
    return &load->writer.store->checkpointer;
}

/* The last commit is copied from the log while this transaction's first records are read. */
static bool begin(struct load *load)
{
    load->in_transaction = store_begin(load->writer.store);
    return load->in_transaction &&
           (load->held_until_s > 0 || checkpoint_in_background(checkpointer_of(load)));
}

static bool commit(struct load *load)
{
    struct load_totals *counts = &load->writer.counts;
    double started_s = seconds_now();

    if (!load->in_transaction)
        return true;
    if (!checkpoint_wait(checkpointer_of(load)) || !writer_commit(&load->writer))
        return false;
    load->totals->stored += counts->stored;
    load->totals->duplicates += counts->duplicates;
    load->totals->too_old += counts->too_old;
    if (counts->stored)
        load->committed_offset = load->last_offset;
    *counts = (struct load_totals){0};
    load->in_transaction = false;
    load->uncommitted_bytes = 0;
    load->held_until_s = 0;
    load->next_commit_s = started_s + (seconds_now() - started_s) * WORK_PER_COMMIT;
    return true;
}

static void roll_back(struct load *load)
{
    if (load->in_transaction)
        store_rollback(load->writer.store);
    load->in_transaction = false;
}

static bool can_reread(const struct load *load)
{
    return load->progress.bytes_total > 0 && strcmp(load->path, "-") != 0;
}

static bool is_tainted(const struct load *load)
{
    return load->progress.tainted || load->will_fail_check;
}

/* A commit cannot be taken back, so a file whose checksum is still to come is checked first. */
static bool commit_and_go_on(struct load *load)
{
    if (load->has_checksum && load->held_until_s > 0 && !load->is_rereading && can_reread(load))
        load->will_fail_check = dump_fails_checksum(load->path, load->options->framing);
    if (load->will_fail_check) {
        roll_back(load);
        return true;
    }
    return commit(load);
}

static bool transfer_and_hold(struct load *load)
{
    /* With no log, pages go straight to the file, and this spares the commit the wait for them. */
    return staging_transfer(&load->writer.staging) && sync_in_background(checkpointer_of(load));
}

/* For a transaction that can take no more rows. The hold goes on if it is only to spare the log. */
static bool commit_early(struct load *load)
{
    double held_until_s = load->held_until_s;

    if (load->has_checksum || !store_skip_log_again(load->writer.store))
        return commit_and_go_on(load);
    if (!commit(load))
        return false;
    load->held_until_s = held_until_s;
    return begin(load);
}

static bool commit_if_due(struct load *load)
{
    struct staging *staging = &load->writer.staging;
    double now_s = seconds_now();

    if (now_s < load->held_until_s) {
        if (staging_bytes(staging) < HELD_STAGED_BYTES)
            return true;
        return staging_must_commit(staging) ? commit_early(load) : transfer_and_hold(load);
    }
    if (!checkpoint_limit_memory(checkpointer_of(load)))
        return false;
    bool is_due = load->uncommitted_bytes >= COMMIT_BYTES && now_s >= load->next_commit_s;
    return is_due || staging_bytes(staging) >= STAGED_BYTES ? commit_and_go_on(load) : true;
}

static void pass_on_news(struct load *load, const struct record_batch *batch)
{
    const struct notifier *notifier = load->writer.store->database.notifier;

    if (load->is_rereading)
        return;
    for (size_t i = 0; i < batch->notices.count; i++) {
        const struct notice *notice = vector_at(&batch->notices, i);
        notifier->receive(notifier->context, notice->id, notice->text);
    }
    load->totals->other_types += batch->other_types;
    load->progress = batch->progress;
    if (load->options->progress)
        load->options->progress(load->options->progress_context, load->writer.source_name,
                                batch->progress);
}

static bool take_batch(struct load *load, const struct record_batch *batch)
{
    pass_on_news(load, batch);
    if (batch->out_of_memory)
        return notify_no_memory(load->writer.store->database.notifier);
    if (batch->records.count == 0 || is_tainted(load))
        return true;
    load->last_offset =
        ((const struct batched_record *)vector_at(&batch->records, batch->records.count - 1))
            ->offset;
    if (!load->in_transaction && !begin(load))
        return false;
    load->uncommitted_bytes += batch->input_bytes;
    if (!writer_take(&load->writer, batch))
        return false;
    return commit_if_due(load);
}

static enum load_result take_batches(struct load *load, struct pipeline *pipeline)
{
    enum dump_status status = DUMP_RECORD;

    while (status == DUMP_RECORD) {
        const struct record_batch *batch = pipeline_next(pipeline);
        if (!batch) {
            /* A stalled pipe must not keep other jobs out of the database. */
            if (load->in_transaction && !commit_and_go_on(load))
                return LOAD_FAILED;
            continue;
        }
        status = batch->status;
        if (!take_batch(load, batch))
            return LOAD_FAILED;
    }
    if (is_tainted(load))
        return LOAD_REFUSED;
    if (!commit(load) ||
        !dump_period_add_to(&load->writer.period, load->writer.store, load->totals))
        return LOAD_FAILED;
    return status == DUMP_END ? LOAD_DONE : LOAD_REFUSED;
}

static enum load_result load_from(struct load *load, struct decoder *decoder)
{
    struct store *store = load->writer.store;
    struct pipeline *pipeline = pipeline_start(decoder);
    uint64_t too_old_before = load->totals->too_old;

    if (!pipeline) {
        notify_no_memory(store->database.notifier);
        return LOAD_FAILED;
    }
    if (store_skip_log(store) || load->has_checksum)
        load->held_until_s = seconds_now() + FIRST_COMMIT_WAIT_S;
    enum load_result result = take_batches(load, pipeline);
    roll_back(load);
    pipeline_stop(pipeline);

    load->totals->bytes_read += load->progress.bytes_read;
    load->totals->damaged_places += load->progress.damaged_places;
    load->totals->bytes_lost += load->progress.bytes_lost;
    if (load->totals->too_old > too_old_before)
        notify(store->database.notifier, "MQC0410W",
               "%s: %llu records were skipped: their time has been pruned, so mqcap cannot tell "
               "whether they are duplicates; load them into another database",
               decoder_name(decoder), (unsigned long long)(load->totals->too_old - too_old_before));
    return result;
}

static enum load_result load_once(struct store *store, struct load *load, uint64_t stop_offset)
{
    const struct notifier *notifier = store->database.notifier;
    enum load_result result = LOAD_FAILED;
    struct decoder *decoder =
        decoder_open(load->path, load->options, store->parser,
                     load->is_rereading ? &silent_notifier : notifier, &result);

    if (!decoder)
        return result;
    decoder_stop_at(decoder, stop_offset);
    load->has_checksum = decoder_has_checksum(decoder);
    bool short_rows = false;
    bool started = writer_start(&load->writer, store, decoder_name(decoder)) &&
                   catalog_allows_short_rows(&store->database, &short_rows);
    decoder_allow_short_rows(decoder, short_rows);
    result = started ? load_from(load, decoder) : LOAD_FAILED;
    writer_free(&load->writer);
    decoder_close(decoder);
    return result;
}

/*
 * Damage to packed data gives records that look sound and are not, and shows only at the checksum.
 * What was not yet committed has been dropped. The part that earlier checksums vouch for is read
 * again, if the dump is a file.
 */
static enum load_result salvage(struct store *store, const struct load *first)
{
    const struct notifier *notifier = store->database.notifier;
    struct load again = {.path = first->path,
                         .options = first->options,
                         .totals = first->totals,
                         .is_rereading = true};
    uint64_t sound_offset = first->progress.sound_offset;
    bool is_file = can_reread(first);
    const char *name = first->writer.source_name;

    if (first->committed_offset > sound_offset) {
        notify(notifier, "MQC0411E",
               "%s: records from offset %llu to %llu were stored before the damage showed, and "
               "may hold wrong values; load a sound copy into the database as it was before",
               name, (unsigned long long)sound_offset, (unsigned long long)first->committed_offset);
        return LOAD_REFUSED;
    }
    notify(notifier, "MQC0412E",
           "%s: records from offset %llu on were left out, as any of them may hold wrong values; "
           "load a sound copy",
           name, (unsigned long long)(is_file ? sound_offset : first->committed_offset));
    if (is_file && sound_offset > 0 && load_once(store, &again, sound_offset) == LOAD_FAILED)
        return LOAD_FAILED;
    return LOAD_REFUSED;
}

enum load_result load_dump(struct store *store, const char *path,
                           const struct load_options *options, struct load_totals *totals)
{
    struct load load = {.path = path, .options = options, .totals = totals};
    enum load_result result = load_once(store, &load, 0);

    return result == LOAD_REFUSED && is_tainted(&load) ? salvage(store, &load) : result;
}
