/* What every record needs: a header, a sequence number, and a place in the dump's blocks. */
#include "testdata/records/recorder.h"

enum {
    BLOCK_BYTES = 27998,
    WORD_BYTES = 4, /* a block's or a segment's descriptor */
    MORE_FOLLOWS = 1,
    CONTINUES = 2,
    CHANNEL_INITIATOR_STATISTICS = 231,
    CHANNEL_ACCOUNTING = 10,
    REGION_STATISTICS = 7,
};

static void write_spanned(struct blocked_dump *dump, struct bytes record)
{
    for (size_t at = WORD_BYTES; at < record.length;) {
        if (dump->block_room <= WORD_BYTES)
            dump->block_room = BLOCK_BYTES - WORD_BYTES;
        size_t rest = record.length - at;
        size_t room = dump->block_room - WORD_BYTES;
        size_t data = rest < room ? rest : room;
        size_t length = WORD_BYTES + data;
        int code = (at > WORD_BYTES ? CONTINUES : 0) | (data < rest ? MORE_FOLLOWS : 0);
        uint8_t word[WORD_BYTES] = {(uint8_t)(length >> 8), (uint8_t)length, (uint8_t)code, 0};
        fwrite(word, 1, sizeof word, dump->file);
        fwrite(record.data + at, 1, data, dump->file);
        dump->block_room -= length;
        at += data;
    }
}

static bool is_numbered(int type, int subtype)
{
    return type == SMF_ACCOUNTING
               ? subtype != CHANNEL_ACCOUNTING
               : subtype != CHANNEL_INITIATOR_STATISTICS && subtype != REGION_STATISTICS;
}

struct builder *record_begin(struct site *site, struct manager *manager, int type, int subtype)
{
    struct recorder *recorder = site->recorder;
    recorder->writer = manager;
    recorder->type = type;
    recorder->subtype = subtype;
    builder_begin(recorder->builder,
                  &(struct header){
                      .type = type,
                      .subtype = subtype,
                      .system = manager->system,
                      .qmgr = manager->name,
                      .qsg = manager->group[0] ? manager->group : NULL,
                      .time_us = site->now_us,
                      .utc_offset = (int32_t)(site_offset_us(site, site->now_us) / SECOND_US),
                      .interval_us = (double)(site->now_us - manager->interval_start_us),
                      .sequence = is_numbered(type, subtype) ? ++manager->sequence : 0,
                  });
    return recorder->builder;
}

void record_end(struct site *site)
{
    struct recorder *recorder = site->recorder;
    struct bytes record = builder_finish(recorder->builder);
    struct blocked_dump *dump = recorder->writer->recent ? &recorder->recent : &recorder->history;
    write_spanned(dump, record);
    recorder->failed |= ferror(dump->file) != 0;
    if (!recorder->writer->recent)
        return;
    struct record_count *kind = recorder->writer->truth.records;
    while (kind->count && (kind->type != recorder->type || kind->subtype != recorder->subtype))
        kind++;
    *kind = (struct record_count){recorder->type, recorder->subtype, kind->count + 1,
                                  kind->bytes + (int64_t)record.length};
}
