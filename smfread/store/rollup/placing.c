#include "smfread/store/rollup/placing.h"

#include <string.h>

static bool note_opened_name(const struct rolling *rolling, const struct hour_key *where,
                             const struct placing *placing, int first)
{
    struct {
        int64_t queue_id;
        int64_t hour_us;
        char name[QUEUE_NAME_SIZE];
    } key = {.queue_id = where->owner_id, .hour_us = where->hour_us};
    size_t size = strlen(placing->opened_name) + 1;
    struct minutes_sum sum;

    memcpy(key.name, placing->opened_name, size);
    struct opened_name_entry *entry =
        entry_in(rolling, &rolling->rollup->opened_names, &key, 2 * sizeof(int64_t) + size);
    if (!entry)
        return false;
    minutes_sum_clear(&sum, QUEUE_SUBJECT);
    minutes_sum_add_part(&sum, QUEUE_SUBJECT, &placing->part, first, HOUR_MINUTES);
    entry->queue_id = key.queue_id;
    entry->hour_us = key.hour_us;
    memcpy(entry->name, key.name, size);
    entry->puts += sum.of[QUEUE_puts];
    entry->gets += sum.of[QUEUE_gets] + sum.of[QUEUE_browses];
    entry->sections += sum.of[QUEUE_sections];
    return true;
}

static void add_to_profiles(struct hour_entry *entry, const struct placing *placing, int first)
{
    const struct hour_part *part = &placing->part;
    const double quanta[PROFILES] = {
        placing->subject == TASK_SUBJECT ? COARSE_QUANTUM : ROLLUP_QUANTUM, ROLLUP_QUANTUM};
    int64_t last = least(part_last_minute(part), HOUR_MINUTES - 1);

    for (int64_t minute = greatest(part_first_minute(part), first); minute <= last; minute++) {
        struct share share =
            share_of_time(part->from_us, part->to_us, minute * MINUTE_US, (minute + 1) * MINUTE_US);
        for (int i = 0; i < PROFILES; i++)
            if (placing->profiled[i] != 0)
                entry->profiles[i][minute] += portion(placing->profiled[i], share, quanta[i]);
    }
}

/* Its minutes from `first` on. */
static bool place_in_hour(const struct rolling *rolling, struct placing *placing, int64_t hour_us,
                          int first)
{
    struct rollup *rollup = rolling->rollup;
    enum measure_subject subject = placing->subject;
    struct hour_key key = {placing->owner_id, hour_us, rolling->identity_id};
    struct hour_entry *entry = entry_in(rolling, &rollup->hours[subject], &key, sizeof key);

    if (!entry)
        return false;
    if (!entry->key.owner_id) {
        entry->key = key;
        minutes_sum_clear(&entry->sum, subject);
    }
    placing->part.from_us = placing->spread.from_us - hour_us;
    placing->part.to_us = placing->spread.to_us - hour_us;
    minutes_sum_add_part(&entry->sum, subject, &placing->part, first, HOUR_MINUTES);
    add_to_profiles(entry, placing, first);
    if (placing->opened_name && !note_opened_name(rolling, &key, placing, first))
        return false;
    if (subject == QUEUE_SUBJECT)
        key.identity_id = 0;
    return !placing->by_minute || hour_us < rolling->record->origin.minutes_from_us ||
           had_memory(rolling, minute_buffer_add(&rollup->minutes[subject], &key, &placing->part));
}

bool place(const struct rolling *rolling, struct placing *placing)
{
    int64_t from_us =
        greatest(spread_first_minute(placing->spread), rolling->record->origin.kept_from_us);
    int64_t last_us = spread_last_minute(placing->spread);

    while (from_us <= last_us) {
        int64_t hour_us = local_hour(rolling, from_us);
        if (!place_in_hour(rolling, placing, hour_us, (int)((from_us - hour_us) / MINUTE_US)))
            return false;
        from_us = hour_us + HOUR_US;
    }
    return true;
}
