/* mqcap prune */
#include "smfread/store/prune/prune.h"
#include "cli/commands.h"
#include "cli/request.h"
#include "common/calendar.h"

#include <inttypes.h>

static bool read_ages(const struct call *call, int64_t ages_us[PRUNE_LEVELS])
{
    static const enum option_id options[PRUNE_LEVELS] = {
        [PRUNE_DETAIL] = OPTION_DETAIL,
        [PRUNE_KEYS] = OPTION_KEYS,
        [PRUNE_MINUTES] = OPTION_MINUTES,
        [PRUNE_ALL] = OPTION_ALL,
    };
    bool any = false;

    for (int level = 0; level < PRUNE_LEVELS; level++) {
        int64_t seconds = -1;
        if (!request_duration(call, options[level], DURATION_AGE, &seconds))
            return false;
        ages_us[level] = seconds * SECOND_US;
        any = any || seconds >= 0;
    }
    if (!any)
        notify(call->notifier, "MQC0109S",
               "prune needs an age, such as --detail 7d: give any of --detail, --keys, --minutes "
               "and --all");
    return any;
}

void command_prune(const struct call *call)
{
    struct store_options options = {.path = call_value(call, OPTION_DB),
                                    .use = DATABASE_CHANGE,
                                    .wait_seconds = call->wait_seconds};
    struct prune_totals totals = {0};
    int64_t ages_us[PRUNE_LEVELS];

    if (call->operands.count > 0) {
        notify(call->notifier, "MQC0113S",
               "prune takes only options, not %s; the database follows --db, and an age --detail, "
               "--keys, --minutes or --all",
               word_at(&call->operands, 0));
        return;
    }

    console_status(call->console, STATUS_BUSY);
    struct store *store = read_ages(call, ages_us) ? store_open(&options, call->notifier) : NULL;
    if (!store)
        return;
    bool pruned = store_prune(store, ages_us, &totals);
    if (store_close(store) && pruned)
        notify(call->notifier, "MQC0140I", "%" PRIu64 " rows dropped; %s went from %.1f to %.1f MB",
               totals.rows, options.path, (double)totals.bytes_before / 1e6,
               (double)totals.bytes_after / 1e6);
}
