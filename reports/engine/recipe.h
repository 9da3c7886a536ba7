/* How a named table is made: by a report's file, a shared SQL file or a model in C. */
#ifndef REPORTS_ENGINE_RECIPE_H
#define REPORTS_ENGINE_RECIPE_H

#include "reports/catalogue/catalogue.h"
#include "reports/catalogue/words.h"
#include "reports/model/models.h"

enum recipe_kind {
    RECIPE_REPORT,
    RECIPE_SHARED,
    RECIPE_MODEL,
};

struct recipe {
    enum recipe_kind kind;
    const char *name;
    const char *path;            /* for messages */
    char table[WORD_SIZE];       /* the main one; it may make others too */
    unsigned takes;              /* bits of enum parameter */
    const struct report *header; /* of a report or a shared file */
    const struct model *model;
    struct report shared_header;
};

/* The recipes that a call has looked up. Each stays where it is. */
struct recipes {
    const struct catalogue *catalogue;
    const struct notifier *notifier;
    struct vector known; /* struct recipe * */
    bool failed;         /* a message has said why */
};

/* Each gives NULL after a failure. This one also does so, silently, for an unknown name. */
const struct recipe *recipe_named(struct recipes *recipes, const char *name);

const struct recipe *recipe_of_report(struct recipes *recipes, const struct report *report);
const struct recipe *recipe_of_model(struct recipes *recipes, const struct model *model);

/* The names of its inputs, with blanks between. Free them with sqlite3_free; NULL for no memory. */
char *recipe_inputs(const struct recipe *recipe, const struct catalogue *catalogue,
                    const struct report_request *request);

/*
 * Whether it is built in a second workspace, beside the usual one for its parameters. Only so can
 * two threads share the summaries of a long period, or the timelines of a night.
 */
bool recipe_is_aside(const struct recipe *recipe);

static inline bool recipe_is_from_site(const struct recipe *recipe)
{
    return recipe->kind == RECIPE_REPORT && recipe->header->from_site;
}

void recipes_free(struct recipes *recipes);

#endif
