/* mqcap merge */
#include "smfread/store/merge/merge.h"
#include "cli/commands.h"

#include <inttypes.h>

void command_merge(const struct call *call)
{
    struct store_options options = {.path = call_value(call, OPTION_DB),
                                    .use = DATABASE_CREATE,
                                    .wait_seconds = call->wait_seconds};
    struct load_totals totals = {0};
    enum load_result result = LOAD_DONE;

    if (call->operands.count == 0) {
        notify(call->notifier, "MQC0109S",
               "merge needs the databases to add to the one that --db names");
        return;
    }

    console_status(call->console, STATUS_BUSY);
    struct store *store = store_open(&options, call->notifier);
    if (!store)
        return;
    for (size_t i = 0; result != LOAD_FAILED && i < call->operands.count; i++)
        result = store_merge(store, word_at(&call->operands, i), &totals);
    if (store_close(store) && result != LOAD_FAILED)
        notify(call->notifier, "MQC0141I",
               "%" PRIu64 " records added to %s, %" PRIu64 " duplicates", totals.stored,
               options.path, totals.duplicates);
}
