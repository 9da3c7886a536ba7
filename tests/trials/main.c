/* mqcap-trial: holds mqcap's answers against what happens in seeded, simulated sites. */
#include "tests/trials/harness.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static const char usage[] =
    "usage: mqcap-trial TRIAL --mqcap PROGRAM [--seeds FIRST-LAST] [--keep DIR]\n"
    "\n"
    "Trials, with their default seeds:\n"
    "  advice   1001-1100  set the advised sizes, and stop the getters at the worst moment\n"
    "  causes   1001-1200  plant one or two causes in a day, and read the first incident\n"
    "  healthy  1001-1200  plant none, and count the days with an incident or a 'worse'\n"
    "  habits   1001-1020  find each habit, and not in its well-behaved twin\n"
    "  plan     1001-1050  plan from three months, and run the same months a year later\n"
    "\n"
    "  --seeds FIRST-LAST  other seeds, or just one; use those under 1001 for tuning\n"
    "  --cause NAME        plant only this cause, as the results name it\n"
    "  --keep DIR          keep each seed's dump, database and reports, and print every case\n"
    "\n"
    "The exit code is 1 if a target is missed.\n";

enum {
    FIRST_MEASURED_SEED = 1001
};

static const struct trial_call {
    const char *name;
    bool (*run)(struct harness *);
    uint64_t seed_count;
} trials[] = {
    {"advice", advice_trial, 100}, {"causes", causes_trial, 200}, {"healthy", healthy_trial, 200},
    {"habits", habits_trial, 20},  {"plan", plan_trial, 50},
};

static void read_seeds(struct harness *harness, const char *text)
{
    char *end;
    harness->first_seed = harness->last_seed = strtoull(text, &end, 10);
    if (*end == '-')
        harness->last_seed = strtoull(end + 1, &end, 10);
    if (end == text || *end || harness->last_seed < harness->first_seed ||
        harness->last_seed > UINT32_MAX)
        fault("--seeds takes a number, or a range such as 1-20");
}

static void read_option(struct harness *harness, const char *option, const char *value)
{
    if (!value)
        fault("%s: a value must follow", option);
    else if (strcmp(option, "--mqcap") == 0)
        harness->mqcap = value;
    else if (strcmp(option, "--seeds") == 0)
        read_seeds(harness, value);
    else if (strcmp(option, "--cause") == 0)
        harness->cause = value;
    else if (strcmp(option, "--keep") == 0)
        harness->top = value;
    else
        fault("%s: there is no such option", option);
}

static bool run_trial(const struct trial_call *trial, struct harness *harness)
{
    char mqcap[PATH_SIZE];
    if (!realpath(harness->mqcap, mqcap))
        fault("%s: %s", harness->mqcap, strerror(errno));
    harness->mqcap = mqcap;
    harness->keeps_files = harness->top != NULL;
    char temporary[PATH_SIZE];
    const char *folder = getenv("TMPDIR");
    snprintf(temporary, sizeof temporary, "%s/mqcap-trial-XXXXXX", folder ? folder : "/tmp");
    if (!harness->keeps_files && !(harness->top = mkdtemp(temporary)))
        fault("%s: %s", temporary, strerror(errno));
    bool met = trial->run(harness);
    if (!harness->keeps_files)
        remove(temporary);
    harness->mqcap = harness->top = NULL;
    return met;
}

int main(int count, char **words)
{
    for (size_t i = 0; count > 1 && i < COUNT_OF(trials); i++) {
        if (strcmp(words[1], trials[i].name) != 0)
            continue;
        struct harness harness = {.first_seed = FIRST_MEASURED_SEED,
                                  .last_seed = FIRST_MEASURED_SEED + trials[i].seed_count - 1};
        for (int word = 2; word < count; word += 2)
            read_option(&harness, words[word], words[word + 1]);
        if (harness.mqcap)
            return run_trial(&trials[i], &harness) ? 0 : EXIT_MISSED;
    }
    fputs(usage, stderr);
    return EXIT_FAULT;
}
