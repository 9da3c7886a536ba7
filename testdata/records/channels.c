/* The channel initiator's records: 115.231 and 116.10. */
#include "testdata/records/recorder.h"

enum {
    DISPATCH_US = 21,
    ADAPT_US = 310,
    CHANNEL_KB = 170, /* of 31-bit storage */
    STATUS_INACTIVE = 0,
    STATUS_RUNNING = 3,
    DISPOSITION_PRIVATE = 4,
    HEADER_BYTES = 476, /* sent with each message */
    REPLY_BYTES = 28,
    NETWORK_US = 2400,
};

static int64_t moved(const struct program *channel)
{
    return channel->interval.put.messages + channel->interval.got.messages;
}

static bool was_running(const struct program *program, const struct manager *manager)
{
    return program->manager == manager && program->channel[0] &&
           (program->task.alive || moved(program) > 0);
}

/* Work goes to the first free task, so each takes most of what those before it left. */
static void add_tasks(struct site *site, const struct manager *manager, enum section_kind kind,
                      int count, int64_t requests, double each_us)
{
    double interval_us = (double)(site->now_us - manager->interval_start_us);
    for (int i = 0; i < count; i++) {
        struct part task = builder_add(site->recorder->builder, kind);
        int64_t share = i + 1 < count ? requests - requests / 5 : requests;
        double busy_us = about(site, (double)share * each_us);
        busy_us = busy_us < interval_us ? busy_us : interval_us;
        requests -= share;
        set_number(task, "qcttskn", 0x8C0000 + (int)kind * 0x1000 + i * 0x190);
        set_number(task, "qctreqn", share);
        set_duration(task, "qctcptm", (kind == SECTION_QCT_ADP ? 0.15 : 0.9) * busy_us);
        set_duration(task, "qcteltm", busy_us);
        set_duration(task, "qctwttm", interval_us - busy_us);
    }
}

static void record_initiator(struct site *site, struct manager *manager, int64_t channels,
                             int64_t messages)
{
    char job[sizeof manager->name + 4];
    snprintf(job, sizeof job, "%sCHIN", manager->name);
    struct part qcct = builder_add(record_begin(site, manager, SMF_STATISTICS, 231), SECTION_QCCT);
    set_text(qcct, "qcctjobn", job);
    set_number(qcct, "qcctnocc", channels);
    set_number(qcct, "qcctnoac", channels);
    set_number(qcct, "qcctmxcc", manager->channel_limit);
    set_number(qcct, "qcctmxac", manager->channel_limit);
    set_number(qcct, "qcctmxtp", manager->channel_limit);
    set_number(qcct, "qcctmxlu", manager->channel_limit);
    set_number(qcct, "qcctstus", 35 + channels * CHANNEL_KB / 1024);
    set_number(qcct, "qcctstab", 187);
    set_number(qcct, "qcctslim", 2048);
    add_tasks(site, manager, SECTION_QCT_DSP, manager->dispatchers, 3 * messages, DISPATCH_US);
    add_tasks(site, manager, SECTION_QCT_ADP, manager->adapters, messages, ADAPT_US);
    add_tasks(site, manager, SECTION_QCT_DNS, 1, 0, 0);
    record_end(site);
}

/* Only channels between queue managers have these. */
static void set_batches(struct site *site, struct part qcst, const struct program *channel)
{
    const struct traffic *traffic = &channel->interval;
    int batch_size = channel->commit_every ? channel->commit_every : channel->lot;
    set_number(qcst, "qcstcbsz", batch_size);
    set_number(qcst, "qcstbatc", channel->interval_batches);
    set_number(qcst, "qcstfuba", channel->interval_batches / batch_size);
    set_number(qcst, "qcstnpmg", traffic->put.persistent + traffic->got.persistent);
    set_number(qcst, "qcstnbyt", traffic->put.bytes + traffic->got.bytes);
    set_number(qcst, "qcstnpby", traffic->put.persistent_bytes + traffic->got.persistent_bytes);
    if (channel->channel_type == CHANNEL_SENDER && channel->interval_batches) {
        set_number(qcst, "qcstntav", (int64_t)about(site, NETWORK_US));
        set_number(qcst, "qcstntmn", (int64_t)about(site, NETWORK_US * 0.6));
        set_number(qcst, "qcstntmx", (int64_t)about(site, NETWORK_US * 5));
        set_clock(qcst, "qcstntdt", site->now_us - SECOND_US / 2);
    }
}

static void add_channel(struct site *site, const struct program *channel)
{
    const struct traffic *traffic = &channel->interval;
    struct part qcst = builder_add(site->recorder->builder, SECTION_QCST);
    int64_t replies = channel->interval_batches * REPLY_BYTES;
    set_clock(qcst, "qcstcltm", site->now_us);
    set_text(qcst, "qcstchnm", channel->channel);
    set_text(qcst, "qcstcnnm", PARTNER_ADDRESS);
    set_number(qcst, "qcstchdp", DISPOSITION_PRIVATE);
    set_number(qcst, "qcstchty", channel->channel_type);
    set_number(qcst, "qcstchst", channel->task.alive ? STATUS_RUNNING : STATUS_INACTIVE);
    set_clock(qcst, "qcststrt", channel->task.start_us);
    set_clock(qcst, "qcstludt", channel->task.alive ? 0 : site->now_us);
    set_number(qcst, "qcstnmsg", moved(channel));
    set_number(qcst, "qcstbfst", traffic->got.messages + channel->interval_batches);
    set_number(qcst, "qcstbfrc", traffic->put.messages + channel->interval_batches);
    set_number(qcst, "qcstbyst",
               traffic->got.bytes + traffic->got.messages * HEADER_BYTES + replies);
    set_number(qcst, "qcstbyrc",
               traffic->put.bytes + traffic->put.messages * HEADER_BYTES + replies);
    if (channel->channel_type != CHANNEL_CLIENT)
        set_batches(site, qcst, channel);
}

void record_channel_initiator(struct site *site, struct manager *manager)
{
    int64_t channels = 0;
    int64_t messages = 0;
    for (size_t i = 0; i < site->program_count; i++) {
        if (was_running(&site->programs[i], manager)) {
            channels++;
            messages += moved(&site->programs[i]);
        }
    }
    record_initiator(site, manager, greatest(channels, manager->most_channels), messages);
    if (channels == 0 || !(manager->recent || manager->accounted))
        return;
    record_begin(site, manager, SMF_ACCOUNTING, 10);
    for (size_t i = 0; i < site->program_count; i++)
        if (was_running(&site->programs[i], manager))
            add_channel(site, &site->programs[i]);
    record_end(site);
}
