/*
 * A record's key, rows and roll-ups commit together, so a load can stop anywhere. Run again, it
 * passes over the records whose keys are there.
 */
#include "smfread/store/load.h"

#include "smfread/store/pipeline.h"
#include "smfread/store/writer.h"

#include <time.h>

/* A commit waits for this many bytes of records, and until it would cost a tenth of the time. */
enum {
    COMMIT_BYTES = 32 << 20,
    WORK_PER_COMMIT = 10
};

struct load {
    struct writer writer;
    const struct load_options *options;
    struct load_totals *totals;
    struct dump_progress progress;
    bool in_transaction;
    uint64_t uncommitted_bytes;
    double next_commit_s;
};

static double seconds_now(void)
{
    struct timespec now;

    timespec_get(&now, TIME_UTC);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static bool commit(struct load *load)
{
    struct load_totals *counts = &load->writer.counts;
    double started_s = seconds_now();

    if (!load->in_transaction)
        return true;
    if (!writer_commit(&load->writer))
        return false;
    load->totals->stored += counts->stored;
    load->totals->duplicates += counts->duplicates;
    load->totals->too_old += counts->too_old;
    *counts = (struct load_totals){0};
    load->in_transaction = false;
    load->uncommitted_bytes = 0;
    load->next_commit_s = started_s + (seconds_now() - started_s) * WORK_PER_COMMIT;
    return true;
}

static void pass_on_news(struct load *load, const struct record_batch *batch)
{
    const struct notifier *notifier = load->writer.store->database.notifier;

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
    if (batch->records.count == 0)
        return true;
    if (!load->in_transaction && !store_begin(load->writer.store))
        return false;
    load->in_transaction = true;
    load->uncommitted_bytes += batch->input_bytes;
    if (!writer_take(&load->writer, batch))
        return false;
    bool is_due = load->uncommitted_bytes >= COMMIT_BYTES && seconds_now() >= load->next_commit_s;
    return !(is_due || staging_is_full(&load->writer.staging)) || commit(load);
}

static enum load_result take_batches(struct load *load, struct pipeline *pipeline)
{
    enum dump_status status = DUMP_RECORD;

    while (status == DUMP_RECORD) {
        /* A stalled pipe must not keep other jobs out of the database. */
        if (!pipeline_is_flowing(pipeline) && !commit(load))
            return LOAD_FAILED;
        const struct record_batch *batch = pipeline_next(pipeline);
        status = batch->status;
        if (!take_batch(load, batch))
            return LOAD_FAILED;
    }
    if (!commit(load) || !period_add_to(&load->writer.period, load->writer.store, load->totals))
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
    enum load_result result = take_batches(load, pipeline);
    if (result == LOAD_FAILED)
        store_rollback(store);
    pipeline_stop(pipeline);

    load->totals->bytes_read += load->progress.bytes_read;
    load->totals->damaged_places += load->progress.damaged_places;
    load->totals->bytes_lost += load->progress.bytes_lost;
    if (load->totals->too_old > too_old_before)
        notify(store->database.notifier, "MQC0410W",
               "%s: %llu records were skipped: prune has dropped the keys of their time, so they "
               "could be counted twice; load them into another database",
               decoder_name(decoder), (unsigned long long)(load->totals->too_old - too_old_before));
    return result;
}

enum load_result load_dump(struct store *store, const char *path,
                           const struct load_options *options, struct load_totals *totals)
{
    enum load_result result = LOAD_FAILED;
    struct decoder *decoder =
        decoder_open(path, options, store->parser, store->database.notifier, &result);
    struct load load = {.options = options, .totals = totals};

    if (!decoder)
        return result;
    bool started = writer_start(&load.writer, store, decoder_name(decoder));
    result = started ? load_from(&load, decoder) : LOAD_FAILED;
    writer_free(&load.writer);
    decoder_close(decoder);
    return result;
}
