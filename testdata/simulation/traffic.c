/* Counting messages as they move. */
#include "testdata/simulation/traffic.h"

#include "common/calendar.h"

static void flow_count(struct flow *flow, const struct move *move)
{
    flow->least_bytes = flow->messages ? least(flow->least_bytes, move->bytes) : move->bytes;
    flow->most_bytes = greatest(flow->most_bytes, move->bytes);
    flow->messages += move->count;
    flow->bytes += move->count * move->bytes;
    if (move->persistent) {
        flow->persistent += move->count;
        flow->persistent_bytes += move->count * move->bytes;
    }
}

void traffic_count(struct traffic *traffic, const struct move *move)
{
    traffic->deepest = greatest(traffic->deepest, move->depth);
    if (move->verb != VERB_GET) {
        flow_count(&traffic->put, move);
        traffic->put1s += move->verb == VERB_PUT1 ? move->count : 0;
        traffic->waiting_getter_puts += move->to_waiting_getter;
    } else if (move->count == 0) {
        traffic->empty_gets++;
    } else {
        traffic->least_wait_us =
            traffic->got.messages ? least(traffic->least_wait_us, move->wait_us) : move->wait_us;
        traffic->most_wait_us = greatest(traffic->most_wait_us, move->wait_us);
        traffic->wait_us += (double)move->count * (double)move->wait_us;
        flow_count(&traffic->got, move);
    }
}
