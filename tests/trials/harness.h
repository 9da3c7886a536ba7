/* What the trials share: a folder for each seed, runs of mqcap, and its reports as tables. A fault
 * ends the program. */
#ifndef TESTS_TRIALS_HARNESS_H
#define TESTS_TRIALS_HARNESS_H

#include "common/notify.h"
#include "testdata/simulation/site.h"

#include <sqlite3.h>
#include <stdio.h>

enum {
    EXIT_MISSED = 1, /* a target */
    EXIT_FAULT = 12,
    PATH_SIZE = 4096,
    CELL_SIZE = 512,
};

struct harness {
    const char *mqcap; /* its absolute path */
    const char *top;   /* the folder that holds those of the seeds */
    bool keeps_files;  /* and prints every case, not only those that fail */
    uint64_t first_seed;
    uint64_t last_seed;
    const char *cause; /* the only variety to plant; NULL for all in turn */

    char folder[PATH_SIZE];
    sqlite3 *reports;
};

/* Each prints its results, and says whether the targets were met. */
bool advice_trial(struct harness *harness);
bool causes_trial(struct harness *harness);
bool healthy_trial(struct harness *harness);
bool habits_trial(struct harness *harness);
bool plan_trial(struct harness *harness);

_Noreturn void fault(const char *format, ...) PRINTF_LIKE(1, 2);

/* A case is one seed's folder, database and reports. */
void case_begin(struct harness *harness, uint64_t seed);
void case_end(struct harness *harness);

/* Runs the site with no records. */
void run_unrecorded(struct site *site);

/* Runs the site, and loads its records. queues.csv, structures.csv and the true answers go beside
 * them. */
void run_and_load(struct harness *harness, struct site *site);

/* Runs `mqcap report ARGUMENTS` in the folder. Its rows become the table, and TABLE.csv. */
void ask_report(struct harness *harness, const char *table, const char *format, ...)
    PRINTF_LIKE(3, 4);

/* The first cell of a query on those tables: NAN, or empty text, for NULL and for no row. */
double ask_number(struct harness *harness, const char *format, ...) PRINTF_LIKE(2, 3);
const char *ask_text(struct harness *harness, char cell[CELL_SIZE], const char *format, ...)
    PRINTF_LIKE(3, 4);

#endif
