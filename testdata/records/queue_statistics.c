/* Queue statistics: 115.216. */
#include "testdata/records/recorder.h"

#define SHARED_QUEUE INT64_C(0x80000000)

static void set_queue_puts(struct part qqst, const struct traffic *traffic, bool persistent)
{
    /* No made-up queue takes both verbs. */
    bool put1 = traffic->put1s > 0;
    const struct message_counts *put = &traffic->put;
    set_number(qqst, put1 ? "qqstput1" : "qqstputs", put->messages);
    set_number(qqst, put1 ? "qqstpt1b" : "qqstputb", put->bytes);
    if (persistent) {
        set_number(qqst, put1 ? "qqstpp1" : "qqstppt", put->messages);
        set_number(qqst, put1 ? "qqstp1b" : "qqstppb", put->bytes);
    } else {
        set_number(qqst, put1 ? "qqstnpp1" : "qqstnppt", put->messages);
        set_number(qqst, put1 ? "qqstnp1b" : "qqstnppb", put->bytes);
    }
    set_number(qqst, "qqstfptc", traffic->waiting_getter_puts);
    set_number(qqst, "qqstmsmi", put->least_bytes);
    set_number(qqst, "qqstmsma", put->most_bytes);
    set_number(qqst, "qqstmsav", put->messages ? put->bytes / put->messages : 0);
}

/* A wait that timed out is not among the gets that failed, or found no message. */
static void set_exceptions(struct part qqst, const struct traffic *traffic, bool persistent)
{
    set_number(qqst, "qqstflpt", traffic->refused_puts - traffic->refused_put1s);
    set_number(qqst, "qqstflp1", traffic->refused_put1s);
    set_number(qqst, "qqstflgt", traffic->empty_gets - traffic->timed_out_gets);
    set_number(qqst, "qqstnmag", traffic->empty_gets - traffic->timed_out_gets);
    set_number(qqst, "qqstflgw", traffic->timed_out_gets);
    set_number(qqst, "qqstrbpt", traffic->backed_out_puts);
    set_number(qqst, "qqstrbgt", traffic->backed_out_gets);
    set_number(qqst, "qqstexpr", traffic->expired);
    set_number(qqst, "qqstbrws", traffic->browses);
    set_number(qqst, "qqstbrwb", traffic->browsed_bytes);
    set_number(qqst, persistent ? "qqstpbr" : "qqstnpbr", traffic->browses);
    set_number(qqst, persistent ? "qqstpbb" : "qqstnpbb", traffic->browsed_bytes);
}

static void set_users(struct part qqst, const struct queue_view *view)
{
    set_number(qqst, "qqstipct", view->input.open);
    set_number(qqst, "qqstiphi", view->input.most);
    set_number(qqst, "qqstiplo", view->input.fewest);
    set_number(qqst, "qqstopct", view->output.open);
    set_number(qqst, "qqstophi", view->output.most);
    set_number(qqst, "qqstoplo", view->output.fewest);
    set_clock(qqst, "qqstlput", view->last_put_us);
    set_clock(qqst, "qqstlget", view->last_get_us);
}

static void add_queue(struct site *site, const struct queue *queue, const struct queue_view *view)
{
    const struct traffic *traffic = &view->interval;
    struct part qqst = builder_add(site->recorder->builder, SECTION_QQST);
    set_text(qqst, "qqstqnam", queue->name);
    set_text(qqst, "qqstcfst", queue->structure ? queue->structure->name : "");
    if (queue->structure) {
        set_number(qqst, "qqstflag", SHARED_QUEUE);
    } else {
        set_number(qqst, "qqstpsid", queue->page_set);
        set_number(qqst, "qqstbpid", queue->manager->page_sets[queue->page_set].pool_number);
    }
    set_number(qqst, "qqstdpth", queue->depth);
    set_number(qqst, "qqstdphi", greatest(traffic->deepest, queue->depth));
    set_number(qqst, "qqstdplo", least(view->shallowest, queue->depth));
    set_number(qqst, "qqstopen", traffic->opens);
    set_number(qqst, "qqstclos", traffic->closes);
    set_queue_puts(qqst, traffic, queue->persistent);
    set_number(qqst, "qqstgets", traffic->got.messages);
    set_number(qqst, "qqstgetb", traffic->got.bytes);
    set_number(qqst, queue->persistent ? "qqstpdg" : "qqstnpdg", traffic->got.messages);
    set_number(qqst, queue->persistent ? "qqstpdb" : "qqstnpdb", traffic->got.bytes);
    set_exceptions(qqst, traffic, queue->persistent);
    set_users(qqst, view);
    if (traffic->got.messages) {
        int64_t wait_us = least((int64_t)traffic->wait_us / traffic->got.messages, UINT32_MAX);
        set_number(qqst, "qqstqtst", wait_us);
        set_number(qqst, "qqstqtlt", wait_us);
    }
    if (queue->standing) {
        set_number(qqst, "qqstmage", (site->now_us - site->start_us + DAY_US) / SECOND_US);
    } else if (queue->depth) {
        const struct lot *oldest = vector_at(&queue->lots, queue->first_lot);
        set_number(qqst, "qqstmage", (site->now_us - oldest->put_us) / SECOND_US);
    }
}

/* Temporary queues are gone before the interval ends, and so are left out. */
void record_queues(struct site *site, struct manager *manager)
{
    struct builder *builder = record_begin(site, manager, SMF_STATISTICS, 216);
    for (size_t i = 0; i < site->queue_count; i++) {
        struct queue *queue = &site->queues[i];
        if (!manager_has_queue(manager, queue) || queue->dynamic_prefix)
            continue;
        if (!builder_has_room(builder, SECTION_QQST)) {
            record_end(site);
            record_begin(site, manager, SMF_STATISTICS, 216);
        }
        add_queue(site, queue, queue_view(queue, manager));
    }
    record_end(site);
}
