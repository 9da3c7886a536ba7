/* The causes and healthy trials: what mqcap says of a day on which we know what went wrong. */
#include "testdata/sites/causes.h"

#include "testdata/sites/calendar_load.h"
#include "testdata/sites/sites.h"
#include "tests/trials/harness.h"

#include <inttypes.h>
#include <string.h>

#define LEAST_NAMED_SHARE 0.95
#define MOST_ALARMED_SHARE 0.02
#define SECOND_CAUSE_SHARE 0.4

struct tally {
    int planted;
    int listed;
    int alone; /* days with no other cause */
    int first; /* of those */
};

static struct watched new_watched(uint64_t seed)
{
    struct watched watched = watched_site(seed);
    if (!watched.site)
        fault("there is not enough memory");
    return watched;
}

static void ask_about_day(struct harness *harness, const struct site *site, const char *table,
                          const char *report)
{
    char from[TIME_TEXT_SIZE];
    char to[TIME_TEXT_SIZE];
    ask_report(harness, table, "%s --from %.10s --to %.10s --queues queues.csv", report,
               time_text(site->recent_us, from), time_text(site->end_us, to));
}

static const char *cause_subject(const struct planted_cause *cause)
{
    return cause->queue ? cause->queue->name : cause->resource ? cause->resource : "queue manager";
}

static void print_day(const struct watched *watched, const char *verdict)
{
    const struct site *site = watched->site;
    const struct manager *manager = site->managers;
    char from[TIME_TEXT_SIZE];
    char until[TIME_TEXT_SIZE];
    printf(
        "seed %" PRIu64 ": %s: %.10s%s%s, %d-minute intervals, accounting %s%s\n", site->seed,
        verdict, time_text(site->recent_us, from), is_weekend(site->recent_us) ? ", weekend" : "",
        is_month_end(site->recent_us) ? ", month end" : "", (int)(manager->interval_us / MINUTE_US),
        watched->tracing, manager->queue_statistics ? ", queue statistics" : "");
    for (const struct planted_cause *cause = site->causes; cause < site->causes + site->cause_count;
         cause++)
        printf("  planted: %s %s %s, %.5s to %.5s (%s, %.3g %s)\n", cause->kind,
               cause->manager->name, cause_subject(cause),
               time_text(cause->spell.from_us, from) + strlen("YYYY-MM-DD "),
               time_text(cause->spell.until_us, until) + strlen("YYYY-MM-DD "), cause->variety,
               cause->spell.value, cause->unit);
}

static void print_incidents(struct harness *harness)
{
    char cell[CELL_SIZE];
    for (int row = 1; *ask_text(harness, cell,
                                "SELECT printf('%%s %%s %%s %%s: %%s', severity, kind, qmgr, "
                                "subject, cause) FROM incidents WHERE rowid = %d",
                                row);
         row++)
        printf("  said: %s\n", cell);
}

/* The first row with its kind and subject, at a time that overlaps it; NAN for none. */
static double row_naming(struct harness *harness, const struct planted_cause *cause)
{
    char from[TIME_TEXT_SIZE];
    char until[TIME_TEXT_SIZE];
    return ask_number(
        harness,
        "SELECT min(rowid) FROM incidents WHERE kind = '%s' AND (subject = '%s' OR %d) "
        "AND (qmgr = '%s' OR %d) AND datetime(start) < datetime('%s') "
        "AND datetime(\"end\") > datetime('%s')",
        cause->kind, cause_subject(cause), !cause->queue && !cause->resource, cause->manager->name,
        cause->queue != NULL, time_text(cause->spell.until_us, until),
        time_text(cause->spell.from_us, from));
}

static size_t variety_named(const char *name)
{
    for (size_t variety = 0; variety < CAUSE_VARIETIES; variety++)
        if (strcmp(cause_variety_name(variety), name) == 0)
            return variety;
    fault("%s: there is no such cause", name);
}

/* Returns whether the first incident names a planted cause. */
static bool try_causes(struct harness *harness, uint64_t seed, struct tally *tallies)
{
    struct watched watched = new_watched(seed);
    struct site *site = watched.site;
    plant_cause(&watched, harness->cause ? variety_named(harness->cause) : seed % CAUSE_VARIETIES);
    if (!harness->cause && random_chance(&watched.random, SECOND_CAUSE_SHARE))
        plant_cause(&watched, (size_t)random_below(&watched.random, CAUSE_VARIETIES));
    run_and_load(harness, site);
    ask_about_day(harness, site, "incidents", "incidents");
    bool is_named = false;
    bool all_listed = true;
    for (size_t i = 0; i < site->cause_count; i++) {
        struct tally *tally = &tallies[variety_named(site->causes[i].variety)];
        double row = row_naming(harness, &site->causes[i]);
        tally->planted++;
        tally->listed += row >= 1;
        tally->alone += site->cause_count == 1;
        tally->first += site->cause_count == 1 && row == 1;
        is_named |= row == 1;
        all_listed &= row >= 1;
    }
    if (!is_named || !all_listed || harness->keeps_files) {
        print_day(&watched, !is_named ? "MISSED" : all_listed ? "ok" : "one of two is not listed");
        print_incidents(harness);
    }
    site_free(site);
    return is_named;
}

bool causes_trial(struct harness *harness)
{
    struct tally tallies[CAUSE_VARIETIES] = {0};
    int days = 0;
    int named = 0;
    for (uint64_t seed = harness->first_seed; seed <= harness->last_seed; seed++, days++) {
        case_begin(harness, seed);
        named += try_causes(harness, seed, tallies);
        case_end(harness);
    }
    puts("\n| Cause | Planted | Listed | Planted alone | Then first |\n|---|---|---|---|---|");
    for (size_t i = 0; i < CAUSE_VARIETIES; i++)
        if (tallies[i].planted)
            printf("| %s | %d | %d | %d | %d |\n", cause_variety_name(i), tallies[i].planted,
                   tallies[i].listed, tallies[i].alone, tallies[i].first);
    printf("\nThe first incident named a planted cause on %d of %d days.\n", named, days);
    return named >= LEAST_NAMED_SHARE * days;
}

struct alarms {
    int incident_days;
    int worse_days;
    int days; /* with either */
};

static void try_healthy_day(struct harness *harness, uint64_t seed, struct alarms *alarms)
{
    struct watched watched = new_watched(seed);
    run_and_load(harness, watched.site);
    ask_about_day(harness, watched.site, "incidents", "incidents");
    ask_about_day(harness, watched.site, "compare", "compare --against usual");
    bool has_incident =
        ask_number(harness, "SELECT count(*) FROM incidents WHERE severity <> 'info'") > 0;
    char worse[CELL_SIZE];
    ask_text(harness, worse,
             "SELECT group_concat(printf('%%s %%s %%s, %%.3g to %%.3g', qmgr, subject, measure, "
             "\"before\", \"after\"), '; ') FROM compare WHERE verdict = 'worse'");
    alarms->incident_days += has_incident;
    alarms->worse_days += worse[0] != '\0';
    alarms->days += has_incident || worse[0];
    if (has_incident || worse[0] || harness->keeps_files) {
        print_day(&watched, has_incident || worse[0] ? "FALSE ALARM" : "ok");
        print_incidents(harness);
    }
    if (worse[0])
        printf("  worse: %s\n", worse);
    site_free(watched.site);
}

bool healthy_trial(struct harness *harness)
{
    struct alarms alarms = {0};
    int days = 0;
    for (uint64_t seed = harness->first_seed; seed <= harness->last_seed; seed++, days++) {
        case_begin(harness, seed);
        try_healthy_day(harness, seed, &alarms);
        case_end(harness);
    }
    printf(
        "\nThere was a false alarm on %d of %d healthy days: an incident on %d, and \"worse\" on "
        "%d.\n",
        alarms.days, days, alarms.incident_days, alarms.worse_days);
    return alarms.days <= MOST_ALARMED_SHARE * days;
}
