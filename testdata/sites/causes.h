/* Things that go wrong on a watched site's recent day. */
#ifndef TESTDATA_SITES_CAUSES_H
#define TESTDATA_SITES_CAUSES_H

#include "testdata/sites/watched.h"

enum {
    CAUSE_VARIETIES = 11
};

const char *cause_variety_name(size_t variety);

/* Adds it to `site->causes`. Does nothing where the first cause has that queue manager already. */
void plant_cause(struct watched *watched, size_t variety);

#endif
