/* The habits trial: each habit must be named in the program that has it, and in no other. */
#include "testdata/sites/habits.h"

#include "tests/trials/harness.h"

#include <inttypes.h>

struct habit_score {
    int planted;
    int found;
    int wrong; /* rows that name a twin, a bystander, or another habit */
};

/* Leaves in the table only the rows that were not planted. */
static void take_planted_row(struct harness *harness, uint64_t seed, const struct program *program,
                             struct habit_score *score)
{
    bool is_found = !isnan(
        ask_number(harness,
                   "DELETE FROM habits WHERE habit = '%s' AND job = '%s' "
                   "AND coalesce(channel, '') = '%s' AND queue = '%s' RETURNING 1",
                   program->habit, program->job, program->channel, program->steps[0].queue->name));
    score->planted++;
    score->found += is_found;
    if (!is_found || harness->keeps_files)
        printf("seed %" PRIu64 ": %s: %s in %s on %s\n", seed, is_found ? "ok" : "MISSED",
               program->habit, program->job, program->steps[0].queue->name);
}

static void try_habits(struct harness *harness, uint64_t seed, struct habit_score *score)
{
    struct site *site = habits_site(seed);
    run_and_load(harness, site);
    ask_report(harness, "habits", "habits --queues queues.csv");
    for (size_t i = 0; i < site->program_count; i++)
        if (site->programs[i].habit && !site->programs[i].is_twin)
            take_planted_row(harness, seed, &site->programs[i], score);
    char row[CELL_SIZE];
    for (int i = 0; *ask_text(harness, row,
                              "SELECT printf('%%s in %%s on %%s, %%.3g', habit, job, queue, value) "
                              "FROM habits WHERE habit IS NOT NULL LIMIT 1 OFFSET %d",
                              i);
         i++, score->wrong++)
        printf("seed %" PRIu64 ": NOT PLANTED: %s\n", seed, row);
    site_free(site);
}

bool habits_trial(struct harness *harness)
{
    struct habit_score score = {0};
    for (uint64_t seed = harness->first_seed; seed <= harness->last_seed; seed++) {
        case_begin(harness, seed);
        try_habits(harness, seed, &score);
        case_end(harness);
    }
    printf("\n%d of %d planted habits were found. %d rows named one that was not planted.\n",
           score.found, score.planted, score.wrong);
    return score.found == score.planted && score.wrong == 0;
}
