#include "reports/engine/zone.h"

#include "common/calendar.h"

/* For origin ?1, `next` gives the first record's offset at or after ?2, and `last` the newest. */
static const struct {
    const char *next;
    const char *last;
} sources[] = {
    {"SELECT minute_us, utc_offset FROM record_minute WHERE origin_id = ?1 AND minute_us >= ?2"
     " AND utc_offset IS NOT NULL ORDER BY minute_us LIMIT 1",
     "SELECT minute_us, utc_offset FROM record_minute WHERE origin_id = ?1"
     " AND utc_offset IS NOT NULL ORDER BY minute_us DESC LIMIT 1"},
    /* These come before the queues' own intervals, since STATQ gives UTC whatever the zone. */
    {"SELECT end_us, utc_offset FROM statistics_interval WHERE origin_id = ?1 AND end_us >= ?2"
     " ORDER BY end_us LIMIT 1",
     "SELECT end_us, utc_offset FROM statistics_interval WHERE origin_id = ?1"
     " ORDER BY end_us DESC LIMIT 1"},
    {"SELECT end_us, utc_offset FROM _stated_queue q CROSS JOIN queue_interval i USING (queue_id)"
     " WHERE origin_id = ?1 AND end_us = (SELECT min(end_us) FROM queue_interval"
     "  WHERE queue_id = q.queue_id AND end_us >= ?2) ORDER BY end_us LIMIT 1",
     "SELECT end_us, utc_offset FROM _stated_queue q CROSS JOIN queue_interval i USING (queue_id)"
     " WHERE origin_id = ?1 AND end_us = (SELECT max(end_us) FROM queue_interval"
     "  WHERE queue_id = q.queue_id) ORDER BY end_us DESC LIMIT 1"},
};

struct sighting {
    int64_t time_us; /* ALWAYS_US for none */
    int64_t utc_offset;
};

struct search {
    const struct database *database;
    sqlite3_stmt *next;
    struct sighting last;
    bool sound;
};

static struct sighting fetch(struct search *search, sqlite3_stmt *query)
{
    struct sighting found = {.time_us = ALWAYS_US};

    if (search->sound && sqlite3_step(query) == SQLITE_ROW)
        found = (struct sighting){sqlite3_column_int64(query, 0), sqlite3_column_int64(query, 1)};
    if (sqlite3_reset(query) != SQLITE_OK)
        search->sound = sql_failed(search->database);
    return found;
}

static struct sighting first_from(struct search *search, int64_t time_us)
{
    sqlite3_bind_int64(search->next, 2, time_us);
    return fetch(search, search->next);
}

/* Halves the time between the two, until they are the records on either side of the change. */
static void close_in(struct search *search, struct sighting *before, struct sighting *after)
{
    int64_t empty_from_us = after->time_us; /* no record lies from here up to `after` */

    while (empty_from_us - before->time_us > 1) {
        int64_t middle_us = before->time_us + (empty_from_us - before->time_us) / 2;
        struct sighting found = first_from(search, middle_us);
        if (found.time_us < after->time_us && found.utc_offset == before->utc_offset) {
            *before = found;
            continue;
        }
        if (found.time_us < after->time_us)
            *after = found;
        empty_from_us = middle_us;
    }
}

/* Clocks are changed on the hour, where one lies between the two records. */
static int64_t change_between(struct sighting before, struct sighting after)
{
    int64_t offset_us = before.utc_offset * SECOND_US;
    int64_t hour_us = time_floor(after.time_us + offset_us, HOUR_US) - offset_us;

    return hour_us > before.time_us ? hour_us : time_floor(after.time_us, MINUTE_US);
}

static void add_zone(struct search *search, struct vector *zones, struct zone zone)
{
    if (!vector_append(zones, &zone))
        search->sound = notify_no_memory(search->database->notifier);
}

static void follow_clock(struct search *search, int64_t from_us, int64_t to_us,
                         struct vector *zones)
{
    struct sighting now = first_from(search, -ALWAYS_US);

    add_zone(search, zones, (struct zone){-ALWAYS_US, now.utc_offset});
    while (search->sound && now.time_us < search->last.time_us) {
        bool near = now.time_us > from_us - WEEK_US && now.time_us < to_us;
        struct sighting next = first_from(
            search, least(now.time_us + (near ? DAY_US : WEEK_US), search->last.time_us));
        if (next.utc_offset != now.utc_offset) {
            close_in(search, &now, &next);
            add_zone(search, zones, (struct zone){change_between(now, next), next.utc_offset});
        }
        now = next;
    }
}

bool zones_find(const struct database *database, int64_t origin_id, int64_t from_us, int64_t to_us,
                struct vector *zones)
{
    struct search search = {.database = database, .sound = true};

    for (size_t i = 0; i < COUNT_OF(sources) && search.sound && zones->count == 0; i++) {
        sqlite3_stmt *last = sql_prepare(database, sources[i].last);
        search.next = last ? sql_prepare(database, sources[i].next) : NULL;
        search.sound = search.next != NULL;
        if (search.sound) {
            sqlite3_bind_int64(last, 1, origin_id);
            sqlite3_bind_int64(search.next, 1, origin_id);
            search.last = fetch(&search, last);
            if (search.last.time_us != ALWAYS_US)
                follow_clock(&search, from_us, to_us, zones);
        }
        sqlite3_finalize(last);
        sqlite3_finalize(search.next);
    }
    if (search.sound && zones->count == 0)
        add_zone(&search, zones, (struct zone){-ALWAYS_US, 0});
    return search.sound;
}

static const struct zone *zone_at(const struct vector *zones, size_t index)
{
    return vector_at(zones, index);
}

int64_t zone_end(const struct vector *zones, size_t index)
{
    return index + 1 < zones->count ? zone_at(zones, index + 1)->from_us : ALWAYS_US;
}

int64_t zones_offset_at(const struct vector *zones, int64_t time_us)
{
    size_t index = 0;

    while (index + 1 < zones->count && zone_end(zones, index) <= time_us)
        index++;
    return zone_at(zones, index)->utc_offset;
}

int64_t zones_to_utc(const struct vector *zones, int64_t local_us)
{
    for (size_t index = 0;; index++) {
        const struct zone *zone = zone_at(zones, index);
        int64_t time_us = local_us - zone->utc_offset * SECOND_US;
        if (time_us < zone_end(zones, index) || index + 1 == zones->count)
            return greatest(time_us, zone->from_us);
    }
}
