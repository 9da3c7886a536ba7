/* mqcap-site: simulates a made-up site and writes its SMF records. */
#include "common/folder.h"
#include "common/platform/terminal.h"
#include "testdata/simulation/simulate.h"
#include "testdata/sites/sites.h"
#include "testdata/tables.h"

#include <errno.h>
#include <sqlite3.h>
#include <stdlib.h>
#include <string.h>

enum {
    EXIT_FAILED = 12,
    PIPE_BYTES = 65536,
};

static const char usage[] =
    "usage: mqcap-site SITE [OPTION...] >DUMP\n"
    "       mqcap-site SITE [OPTION...] --out DIR\n"
    "\n"
    "Sites, with their own options and defaults:\n"
    "  demo     a bank on three queue managers: --weeks 5 of history, then four days in full\n"
    "  cics     --tasks 48000 short CICS tasks at 80 a second; 8.4 kB each\n"
    "  history  the same queues for --days 396, with a task a minute; --interval 30\n"
    "  names    --tasks 200000 tasks, each with a queue name that is never used again\n"
    "  estate   20 queue managers with 5,000 queues, for --days 1; --interval 15\n"
    "\n"
    "  --out DIR          write the dumps, the definitions and the true answers there\n"
    "  --definitions DIR  write the definitions there, and the dump to standard output\n"
    "  --seed N           the same seed gives the same bytes; 1 by default\n"
    "  --interval N       minutes between statistics and accounting records\n"
    "  --days-ago N       move any site but demo back in time\n";

struct site_call {
    const char *name;
    struct site *(*make)(const struct site_options *);
    struct site_options options;
    const char *out;
    const char *definitions;
};

static const struct site_call calls[] = {
    {.name = "demo", .make = demo_site, .options = {.seed = 1, .weeks = 5}},
    {.name = "cics", .make = cics_site, .options = {.seed = 1, .tasks = 48000}},
    {.name = "history",
     .make = cics_history_site,
     .options = {.seed = 1, .days = 396, .interval_minutes = 30}},
    {.name = "names", .make = names_site, .options = {.seed = 1, .tasks = 200000}},
    {.name = "estate",
     .make = estate_site,
     .options = {.seed = 1, .days = 1, .interval_minutes = 15}},
};

static void print_message(void *context, const char *id, const char *text)
{
    (void)context;
    fprintf(stderr, "mqcap-site: %s %s\n", id, text);
}

static const struct notifier notifier = {print_message, NULL};

static bool failed(const char *what, const char *cause)
{
    fprintf(stderr, "mqcap-site: %s: %s\n", what, cause);
    return false;
}

static bool read_number(struct site_options *options, const char *option, const char *text)
{
    const struct {
        const char *name;
        int64_t *value;
        long long least;
        long long most;
        bool applies;
    } numbers[] = {
        {"--seed", &options->seed, 0, UINT32_MAX, true},
        {"--weeks", &options->weeks, 0, 26, options->tasks == 0 && options->days == 0},
        {"--tasks", &options->tasks, 1, 100000000, options->tasks > 0},
        {"--days", &options->days, 1, 1000, options->days > 0},
        {"--days-ago", &options->days_ago, 0, 1000, options->tasks > 0 || options->days > 0},
        {"--interval", &options->interval_minutes, 1, 60, options->days > 0},
    };
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        if (!numbers[i].applies || strcmp(option, numbers[i].name) != 0)
            continue;
        char *end;
        long long value = strtoll(text, &end, 10);
        if (end == text || *end || value < numbers[i].least || value > numbers[i].most) {
            fprintf(stderr, "mqcap-site: %s takes a number from %lld to %lld\n", option,
                    numbers[i].least, numbers[i].most);
            return false;
        }
        *numbers[i].value = value;
        return true;
    }
    return failed(option, "this site has no such option; see mqcap-site --help");
}

static bool read_call(struct site_call *call, int count, char **words)
{
    for (size_t i = 0; count > 1 && i < COUNT_OF(calls); i++)
        if (strcmp(words[1], calls[i].name) == 0)
            *call = calls[i];
    if (!call->make) {
        fputs(usage, stderr);
        return false;
    }
    for (int i = 2; i < count; i += 2) {
        if (i + 1 == count)
            return failed(words[i], "a value must follow; see mqcap-site --help");
        if (strcmp(words[i], "--out") == 0)
            call->out = call->definitions = words[i + 1];
        else if (strcmp(words[i], "--definitions") == 0)
            call->definitions = words[i + 1];
        else if (!read_number(&call->options, words[i], words[i + 1]))
            return false;
    }
    return call->out || !is_terminal(stdout) ||
           failed("standard output", "is a terminal; redirect it, or give --out DIR");
}

static FILE *create(const char *directory, const char *name)
{
    if (!folder_make(directory, &notifier))
        return NULL;
    char *path = sqlite3_mprintf("%s/%s", directory, name);
    FILE *file = path ? fopen(path, "wb") : NULL;
    if (!file)
        failed(path ? path : name, strerror(errno));
    sqlite3_free(path);
    return file;
}

static bool finish(FILE *file, const char *name)
{
    bool sound = !ferror(file);
    return (fclose(file) == 0 && sound) || failed(name, strerror(errno));
}

static bool write_tables(const struct site *site, const char *directory, bool truth)
{
    for (const struct made_up_table *table = made_up_tables; directory && table->file; table++) {
        if (table->is_truth != truth)
            continue;
        FILE *file = create(directory, table->file);
        if (!file)
            return false;
        table->write(site, file);
        if (!finish(file, table->file))
            return false;
    }
    return true;
}

static bool stream_dump(struct site *site)
{
    char buffer[PIPE_BYTES];
    setvbuf(stdout, buffer, _IOFBF, sizeof buffer);
    bool done = simulate(site, (struct dumps){stdout, stdout}, &notifier);
    return finish(stdout, "standard output") && done;
}

static bool write_dumps(struct site *site, const char *directory)
{
    if (!directory)
        return stream_dump(site);
    struct dumps dumps = {.recent = create(directory, "recent.smf")};
    if (!dumps.recent)
        return false;
    bool has_history = site->recent_us > site->start_us;
    dumps.history = has_history ? create(directory, "history.smf") : NULL;
    bool done = (dumps.history || !has_history) && simulate(site, dumps, &notifier);
    if (dumps.history)
        done = finish(dumps.history, "history.smf") && done;
    return finish(dumps.recent, "recent.smf") && done;
}

int main(int count, char **words)
{
    if (count == 2 && strcmp(words[1], "--help") == 0) {
        fputs(usage, stdout);
        return finish(stdout, "standard output") ? 0 : EXIT_FAILED;
    }
    struct site_call call = {0};
    if (!read_call(&call, count, words))
        return EXIT_FAILED;
    struct site *site = call.make(&call.options);
    bool done = site ? write_tables(site, call.definitions, false) && write_dumps(site, call.out) &&
                           write_tables(site, call.out, true)
                     : failed(call.name, strerror(ENOMEM));
    site_free(site);
    return done ? 0 : EXIT_FAILED;
}
