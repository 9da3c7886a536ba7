/* What a flow table says in words: where a cell's figures came from, and how far to trust them. */
#ifndef REPORTS_MODEL_FLOW_FLOW_WORDS_H
#define REPORTS_MODEL_FLOW_FLOW_WORDS_H

#include "reports/model/flow/flow.h"

enum {
    FLOW_WORDS_SIZE = 1024,
};

/* The mean time across which its puts were spread; NAN where there are none. */
double cell_resolution_s(const struct cell *cell);

void name_sources(const struct cell *cell, char text[FLOW_WORDS_SIZE]);

/* What a sample of accounting leaves in doubt. It may be empty. */
void explain_sample(const struct cell *cell, char text[FLOW_WORDS_SIZE]);

/* Why a rate is missing or a lower bound, after the subject's own note. It may be empty. */
void explain_rate(const struct cell *cell, enum direction direction, const struct clock *clock,
                  const char *subject_note, char text[FLOW_WORDS_SIZE]);

/* What is unusual about its puts: what they leave out, or what else counts as demand. */
void explain_demand(const struct cell *cell, const struct doubt_details *details,
                    const struct clock *clock, char text[FLOW_WORDS_SIZE]);

/* Likewise for its gets. */
void explain_drain(const struct cell *cell, char text[FLOW_WORDS_SIZE]);

void add_note(char text[FLOW_WORDS_SIZE], const char *note);

#endif
