#include "smfread/store/load/decoder.h"

#include "smfread/store/load/record_hash.h"
#include "smfread/store/rollup/queue_statistics.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* A batch is full at any of these, which keeps it to a few hundred kilobytes. */
enum {
    BATCH_INPUT_BYTES = 1 << 19,
    BATCH_ITEMS = 192,
    BATCH_ROW_BYTES = 1 << 18,
    /* Of deferred records. It is less, since --summary-only has no rows whose memory they share. */
    BATCH_COPY_BYTES = 1 << 17
};

struct decoder {
    struct dump *dump;
    uint64_t stop_offset; /* 0 for none */
    bool summary_only;
    bool short_rows;
    bool unpacks; /* that alone keeps the reading thread busy */
    bool defers;  /* the records of the batch in hand */
    const struct record_parser *parser;
    const struct notifier *notifier;
    struct notifier relay;
    struct record_batch *batch; /* while one is being filled */
    struct fact_readers facts;
    struct queue_statistics_reader qqst;
    struct record_hasher hasher;
    struct record_batch completed; /* the writing thread's, so that waiting batches stay small */
};

static void relay_message(void *context, const char *id, const char *text)
{
    const struct decoder *decoder = context;

    if (!decoder->batch) {
        decoder->notifier->receive(decoder->notifier->context, id, text);
        return;
    }
    struct notice *notice = vector_push(&decoder->batch->notices);
    if (!notice) {
        decoder->batch->out_of_memory = true;
        return;
    }
    snprintf(notice->id, sizeof notice->id, "%s", id);
    snprintf(notice->text, sizeof notice->text, "%s", text);
}

struct decoder *decoder_open(const char *path, const struct load_options *options,
                             const struct record_parser *parser, const struct notifier *notifier,
                             enum load_result *result)
{
    struct decoder *decoder = calloc(1, sizeof *decoder);

    *result = LOAD_FAILED;
    if (!decoder) {
        notify_no_memory(notifier);
        return NULL;
    }
    decoder->summary_only = options->summary_only;
    decoder->parser = parser;
    decoder->notifier = notifier;
    decoder->relay = (struct notifier){relay_message, decoder};
    record_batch_start(&decoder->completed);
    record_hasher_start(&decoder->hasher);
    if (fact_readers_start(&decoder->facts, parser, notifier) &&
        queue_statistics_reader_start(&decoder->qqst, parser, notifier)) {
        *result = LOAD_REFUSED;
        decoder->dump = dump_open(path, options->framing, &decoder->relay);
    }
    if (!decoder->dump) {
        free(decoder);
        return NULL;
    }
    decoder->unpacks = dump_form(decoder->dump).containers[0] != '\0';
    return decoder;
}

void decoder_stop_at(struct decoder *decoder, uint64_t offset)
{
    decoder->stop_offset = offset;
}

void decoder_allow_short_rows(struct decoder *decoder, bool allowed)
{
    decoder->short_rows = allowed;
}

bool decoder_has_checksum(const struct decoder *decoder)
{
    return strstr(dump_form(decoder->dump).containers, "gzip") != NULL;
}

const char *decoder_name(const struct decoder *decoder)
{
    return dump_name(decoder->dump);
}

static void take_heading(const struct decoder *decoder, const struct smf_record *record,
                         struct record_heading *heading)
{
    *heading = (struct record_heading){.type = record->type,
                                       .subtype = record->subtype,
                                       .has_utc = record->has_utc,
                                       .utc_offset = record->has_utc ? record->utc_offset : 0,
                                       .sequence = record->sequence,
                                       .time_us = record->time_us,
                                       .residue_us = record->residue_us,
                                       .interval_us = record->interval_us,
                                       .length = (int64_t)record->bytes.length,
                                       .hash = record_hash(&decoder->hasher, record->bytes)};
    memcpy(heading->system, record->system, sizeof heading->system);
    memcpy(heading->qmgr, record->qmgr, sizeof heading->qmgr);
    memcpy(heading->qsg, record->qsg, sizeof heading->qsg);
    memcpy(heading->release, record->release, sizeof heading->release);
}

static bool keep_bytes(struct record_batch *batch, struct bytes bytes)
{
    uint8_t *kept = vector_extend(&batch->bytes, bytes.length);

    if (kept) /* less the four that depend on the framing */
        memcpy(kept + 4, bytes.data + 4, bytes.length - 4);
    return kept != NULL;
}

static bool decode_sections(const struct decoder *decoder, struct record_batch *batch,
                            const struct smf_record *record, struct batched_record *item)
{
    if (item->keeps_rows &&
        !rows_encode(decoder->parser, record, decoder->short_rows, &batch->rows))
        return false;
    if (!is_class_3(&item->heading))
        return queue_statistics_from_record(&decoder->qqst, record, &batch->statistics);
    return facts_from_record(&decoder->facts, record, &item->task, &batch->uses) &&
           (record->subtype != SUBTYPE_OVERFLOW || keep_bytes(batch, record->bytes));
}

static bool add_record(const struct decoder *decoder, struct record_batch *batch,
                       const struct smf_record *record, uint64_t offset)
{
    struct batched_record *item = vector_reserve(&batch->records, 1);

    if (!item)
        return false;
    take_heading(decoder, record, &item->heading);
    item->offset = offset;
    item->keeps_rows = !decoder->summary_only || !is_task_record(&item->heading);
    item->rows.first = batch->rows.count;
    item->uses.first = batch->uses.count;
    item->statistics.first = batch->statistics.count;
    item->bytes.first = batch->bytes.count;
    if (!decode_sections(decoder, batch, record, item))
        return false;
    item->rows.count = batch->rows.count - item->rows.first;
    item->uses.count = batch->uses.count - item->uses.first;
    item->statistics.count = batch->statistics.count - item->statistics.first;
    item->bytes.count = batch->bytes.count - item->bytes.first;
    batch->records.count++;
    return true;
}

static bool defer_record(struct record_batch *batch, const struct smf_record *record,
                         uint64_t offset)
{
    uint8_t *copy = vector_reserve(&batch->rows, record->bytes.length);
    struct deferred_record *deferred = copy ? vector_reserve(&batch->deferred, 1) : NULL;

    if (!deferred)
        return false;
    *deferred = (struct deferred_record){*record, offset, batch->rows.count};
    memcpy(copy, record->bytes.data, record->bytes.length);
    batch->rows.count += record->bytes.length;
    batch->deferred.count++;
    return true;
}

static void take_record(struct decoder *decoder, const struct raw_record *raw)
{
    struct smf_record record;
    const char *cause = NULL;
    enum record_status status = record_parse(decoder->parser, raw->bytes, &record, &cause);

    if (status == RECORD_DAMAGED)
        dump_reject(decoder->dump, cause);
    else if (status == RECORD_OTHER)
        decoder->batch->other_types++;
    else if (decoder->defers ? !defer_record(decoder->batch, &record, raw->offset)
                             : !add_record(decoder, decoder->batch, &record, raw->offset))
        decoder->batch->out_of_memory = true;
}

static bool is_full(const struct decoder *decoder, const struct record_batch *batch)
{
    size_t most_bytes = decoder->defers ? BATCH_COPY_BYTES : BATCH_ROW_BYTES;

    return batch->input_bytes >= BATCH_INPUT_BYTES ||
           (batch->rows.count >= most_bytes && !decoder->unpacks) ||
           batch->deferred.count + batch->records.count + batch->uses.count +
                   batch->statistics.count >=
               BATCH_ITEMS ||
           batch->out_of_memory;
}

void decoder_fill(struct decoder *decoder, struct record_batch *batch, bool taker_has_time)
{
    struct raw_record raw;

    record_batch_clear(batch);
    decoder->batch = batch;
    decoder->defers = decoder->unpacks || taker_has_time;
    while (!is_full(decoder, batch)) {
        batch->status = dump_next(decoder->dump, &raw);
        if (batch->status == DUMP_RECORD && decoder->stop_offset &&
            raw.offset + raw.bytes.length > decoder->stop_offset)
            batch->status = DUMP_END;
        if (batch->status != DUMP_RECORD)
            break;
        batch->input_bytes += raw.bytes.length;
        take_record(decoder, &raw);
    }
    if (batch->out_of_memory)
        batch->status = DUMP_ABANDONED;
    batch->progress = dump_progress(decoder->dump);
    decoder->batch = NULL;
}

const struct record_batch *decoder_complete(struct decoder *decoder, struct record_batch *batch)
{
    struct record_batch *completed = &decoder->completed;

    if (batch->deferred.count == 0 || batch->out_of_memory)
        return batch;
    record_batch_clear(completed);
    completed->input_bytes = batch->input_bytes;
    completed->other_types = batch->other_types;
    completed->progress = batch->progress;
    completed->status = batch->status;
    bool done = true;
    for (size_t i = 0; done && i < batch->notices.count; i++)
        done = vector_append(&completed->notices, vector_at(&batch->notices, i));
    for (size_t i = 0; done && i < batch->deferred.count; i++) {
        struct deferred_record *deferred = vector_at(&batch->deferred, i);
        deferred->record.bytes.data = vector_at(&batch->rows, deferred->copy_at);
        done = add_record(decoder, completed, &deferred->record, deferred->offset);
    }
    completed->out_of_memory = !done;
    return completed;
}

void decoder_close(struct decoder *decoder)
{
    dump_close(decoder->dump);
    record_batch_free(&decoder->completed);
    free(decoder);
}
