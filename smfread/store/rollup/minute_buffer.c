#include "smfread/store/rollup/minute_buffer.h"

#include "smfread/store/rollup/combine.h"

#include <string.h>

/* Places in the buffer's vectors count from 1 here, and 0 is none. */
struct buffered_hour {
    struct hour_key key;
    uint32_t long_part_count;
    uint32_t latest_long_part;
    uint32_t minutes[HOUR_MINUTES];
};

struct long_part {
    uint32_t earlier; /* of the same hour */
    uint32_t text_at;
    uint32_t length;
};

void minute_buffer_start(struct minute_buffer *buffer, enum measure_subject subject,
                         enum accumulation way)
{
    bool subtracts = way == ACCUMULATE_SUBTRACTING;

    /* What is taken back may stand in queue_minute_v1, so it is added here with a minus sign. */
    *buffer = (struct minute_buffer){
        .subject = subject,
        .subtracts = subtracts,
        .hours = MAP_OF(struct buffered_hour),
        .minutes = VECTOR_OF(struct minutes_sum),
        .long_parts = VECTOR_OF(struct long_part),
        .text = VECTOR_OF(char),
        .table = {.table = subject == TASK_SUBJECT ? "packed_task_minutes" : "packed_queue_minutes",
                  .way = subtracts ? ACCUMULATE_ADDING : way}};
}

void minute_buffer_free(struct minute_buffer *buffer)
{
    map_free(&buffer->hours);
    vector_free(&buffer->minutes);
    vector_free(&buffer->long_parts);
    vector_free(&buffer->text);
    accumulator_free(&buffer->table);
}

static bool add_long_part(struct minute_buffer *buffer, struct buffered_hour *hour,
                          const struct hour_part *part)
{
    size_t text_at = buffer->text.count;

    if (!hour_part_pack(part, buffer->subject, &buffer->text) ||
        !vector_append(&buffer->long_parts,
                       &(struct long_part){hour->latest_long_part, (uint32_t)text_at,
                                           (uint32_t)(buffer->text.count - text_at)}))
        return false;
    hour->latest_long_part = (uint32_t)buffer->long_parts.count;
    hour->long_part_count++;
    return true;
}

static bool add_to_minute(struct minute_buffer *buffer, struct buffered_hour *hour, int minute,
                          const struct hour_part *part)
{
    if (!hour->minutes[minute]) {
        struct minutes_sum *added = vector_reserve(&buffer->minutes, 1);
        if (!added)
            return false;
        minutes_sum_clear(added, buffer->subject);
        hour->minutes[minute] = (uint32_t)++buffer->minutes.count;
    }
    minutes_sum_add_part(vector_at(&buffer->minutes, hour->minutes[minute] - 1), buffer->subject,
                         part, minute, minute + 1);
    return true;
}

bool minute_buffer_add(struct minute_buffer *buffer, const struct hour_key *key,
                       const struct hour_part *part)
{
    struct buffered_hour *hour = map_entry(&buffer->hours, key, sizeof *key);
    int first = (int)greatest(part_first_minute(part), 0);
    int last = (int)least(part_last_minute(part), HOUR_MINUTES - 1);
    struct hour_part negated;

    if (!hour)
        return false;
    hour->key = *key;
    if (buffer->subtracts) {
        negated = *part;
        negate_sums(&negated.measures, buffer->subject);
        part = &negated;
    }
    if (last - first >= 2 && hour->long_part_count < LONG_PART_LIMIT)
        return add_long_part(buffer, hour, part);
    for (int minute = first; minute <= last; minute++)
        if (!add_to_minute(buffer, hour, minute, part))
            return false;
    return true;
}

size_t minute_buffer_bytes(const struct minute_buffer *buffer)
{
    return buffer->hours.values.count * sizeof(struct buffered_hour) +
           buffer->minutes.count * sizeof(struct minutes_sum) + buffer->text.count;
}

static bool pack_hour(const struct minute_buffer *buffer, const struct buffered_hour *hour,
                      struct vector *text)
{
    text->count = 0;
    for (uint32_t at = hour->latest_long_part; at;) {
        const struct long_part *part = vector_at(&buffer->long_parts, at - 1);
        char *copy = vector_extend(text, part->length);
        if (!copy)
            return false;
        memcpy(copy, vector_at(&buffer->text, part->text_at), part->length);
        at = part->earlier;
    }
    for (int minute = 0; minute < HOUR_MINUTES; minute++)
        if (hour->minutes[minute] &&
            !minute_pack(vector_at(&buffer->minutes, hour->minutes[minute] - 1), buffer->subject,
                         minute, text))
            return false;
    return true;
}

static bool write_hour(struct minute_buffer *buffer, struct store *store,
                       const struct buffered_hour *hour, struct vector *text)
{
    static const char *const drop_emptied[] = {
        [QUEUE_SUBJECT] = "DELETE FROM main.packed_queue_minutes"
                          " WHERE queue_id = ?1 AND hour_us = ?2 AND parts IS NULL",
        [TASK_SUBJECT] = "DELETE FROM main.packed_task_minutes"
                         " WHERE origin_id = ?1 AND hour_us = ?2 AND parts IS NULL"};
    struct row row;

    if (!pack_hour(buffer, hour, text))
        return notify_no_memory(store->database.notifier);
    if (text->count == 0)
        return true;
    *(char *)vector_at(text, text->count - 1) = '\0';
    row_start_with_key(&row, buffer->subject, &hour->key);
    row_text(&row, "parts", text->items);
    return accumulate(&store->database, &buffer->table, &row) &&
           (!buffer->subtracts ||
            store_execute(store, STORE_BOUND(store, drop_emptied[buffer->subject],
                                             hour->key.owner_id, hour->key.hour_us)));
}

bool minute_buffer_write(struct minute_buffer *buffer, struct store *store)
{
    struct vector sorted;
    struct vector text = VECTOR_OF(char);
    bool done =
        sort_by_hour_key(&buffer->hours, &sorted) || notify_no_memory(store->database.notifier);

    for (size_t i = 0; done && i < sorted.count; i++)
        done = write_hour(buffer, store, ((struct sorted_entry *)sorted.items)[i].entry, &text);
    vector_free(&sorted);
    vector_free(&text);
    map_clear(&buffer->hours);
    buffer->minutes.count = buffer->long_parts.count = buffer->text.count = 0;
    return done;
}
