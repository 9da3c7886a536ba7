#include "reports/engine/recipe.h"

#include "common/embedded.h"
#include "reports/result.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define SQL_FOLDER "reports/sql/"

static struct recipe *recipe_at(const struct recipes *recipes, size_t index)
{
    return *(struct recipe **)vector_at(&recipes->known, index);
}

static struct recipe *add_recipe(struct recipes *recipes, enum recipe_kind kind)
{
    struct recipe *recipe = calloc(1, sizeof *recipe);

    if (recipe && vector_append(&recipes->known, &recipe)) {
        recipe->kind = kind;
        recipe->name = "";
        return recipe;
    }
    free(recipe);
    recipes->failed = !notify_no_memory(recipes->notifier);
    return NULL;
}

static void take_header(struct recipe *recipe, const struct report *header)
{
    recipe->header = header;
    recipe->name = header->name;
    recipe->path = header->path;
    recipe->takes = (header->takes_every ? TAKES_EVERY : 0U) | (header->takes_by ? TAKES_BY : 0U) |
                    (header->takes_growth || header->from_site ? TAKES_GROWTH : 0U);
}

const struct recipe *recipe_of_report(struct recipes *recipes, const struct report *report)
{
    for (size_t i = 0; i < recipes->known.count; i++)
        if (recipe_at(recipes, i)->header == report)
            return recipe_at(recipes, i);

    struct recipe *recipe = add_recipe(recipes, RECIPE_REPORT);
    if (recipe) {
        take_header(recipe, report);
        report_table_name(report, recipe->table);
    }
    return recipe;
}

const struct recipe *recipe_of_model(struct recipes *recipes, const struct model *model)
{
    for (size_t i = 0; i < recipes->known.count; i++)
        if (recipe_at(recipes, i)->model == model)
            return recipe_at(recipes, i);

    struct recipe *recipe = add_recipe(recipes, RECIPE_MODEL);
    if (recipe) {
        recipe->model = model;
        recipe->path = recipe->name = model->name;
        recipe->takes = model->takes;
        snprintf(recipe->table, sizeof recipe->table, "%s", model->name);
    }
    return recipe;
}

static const struct recipe *recipe_of_file(struct recipes *recipes,
                                           const struct embedded_file *file)
{
    for (size_t i = 0; i < recipes->known.count; i++)
        if (recipe_at(recipes, i)->header && strcmp(recipe_at(recipes, i)->path, file->path) == 0)
            return recipe_at(recipes, i);

    struct recipe *recipe = add_recipe(recipes, RECIPE_SHARED);
    if (!recipe ||
        !report_parse(&recipe->shared_header, file->path, file->text, recipes->notifier)) {
        recipes->failed = true;
        return NULL;
    }
    take_header(recipe, &recipe->shared_header);
    snprintf(recipe->table, sizeof recipe->table, "%s", recipe->name);
    return recipe;
}

static const struct embedded_file *shared_file_named(const char *name)
{
    char ending[2 * WORD_SIZE];

    snprintf(ending, sizeof ending, "/%s.sql", name);
    for (const struct embedded_file *file = NULL; (file = embedded_next(SQL_FOLDER, file));)
        if (strcmp(strrchr(file->path, '/'), ending) == 0 &&
            !strstr(file->path, SQL_FOLDER "reports/"))
            return file;
    return NULL;
}

const struct recipe *recipe_named(struct recipes *recipes, const char *name)
{
    const struct embedded_file *file = shared_file_named(name);
    const struct model *model = model_find(name);
    const struct report *report = catalogue_find(recipes->catalogue, name);

    if (file)
        return recipe_of_file(recipes, file);
    if (model)
        return recipe_of_model(recipes, model);
    return report ? recipe_of_report(recipes, report) : NULL;
}

/* The name to give in `uses` for a table that a word of SQL may be, or NULL. */
static const char *input_for_word(const struct catalogue *catalogue, const char *word)
{
    static const char prefix[] = "report_";

    if (shared_file_named(word) || model_find(word))
        return word;
    if (strncmp(word, prefix, sizeof prefix - 1) != 0)
        return NULL;
    const struct report *report = catalogue_find(catalogue, word + sizeof prefix - 1);
    return report && !report->from_site ? report->name : NULL;
}

/* A site's report may read a built-in table that its `uses` line leaves out. */
static void add_tables_mentioned(const struct catalogue *catalogue, const char *sql,
                                 sqlite3_str *names)
{
    char word[WORD_SIZE];

    while (*sql) {
        size_t length = 0;
        while (isalnum((unsigned char)sql[length]) || sql[length] == '_')
            length++;
        snprintf(word, sizeof word, "%.*s", (int)length, sql);
        const char *input = length > 0 ? input_for_word(catalogue, word) : NULL;
        if (input && !words_have(sqlite3_str_value(names), input))
            sqlite3_str_appendf(names, " %s", input);
        sql += length > 0 ? length : strncmp(sql, "--", 2) == 0 ? strcspn(sql, "\n") : 1;
    }
}

/*
 * FOLDER followed by a slash and a star stands for each file in that folder of reports/sql, or for
 * those among them that `only` names.
 */
static void add_input(const char *name, const char *only, sqlite3_str *names)
{
    char folder[2 * WORD_SIZE];
    const char *star = strchr(name, '*');

    if (!star) {
        sqlite3_str_appendf(names, " %s", name);
        return;
    }
    snprintf(folder, sizeof folder, SQL_FOLDER "%.*s", (int)(star - name), name);
    for (const struct embedded_file *file = NULL; (file = embedded_next(folder, file));) {
        const char *base = file->path + strlen(folder);
        char stem[WORD_SIZE];
        snprintf(stem, sizeof stem, "%.*s", (int)strcspn(base, "."), base);
        if (!strchr(base, '/') && (!only || words_have(only, stem)))
            sqlite3_str_appendf(names, " %s", stem);
    }
}

char *recipe_inputs(const struct recipe *recipe, const struct catalogue *catalogue,
                    const struct report_request *request)
{
    const char *uses = recipe->model ? model_uses(recipe->model, request) : recipe->header->uses;
    sqlite3_str *names = sqlite3_str_new(NULL);
    char name[WORD_SIZE];

    sqlite3_str_appendall(names, " ");
    while (words_next(&uses, name))
        add_input(name, request->families, names);
    if (recipe_is_from_site(recipe) && sqlite3_str_errcode(names) == SQLITE_OK)
        add_tables_mentioned(catalogue, recipe->header->sql, names);
    return sqlite3_str_finish(names);
}

/* About half of the work, chosen so that few rows are copied between the two halves. */
bool recipe_is_aside(const struct recipe *recipe)
{
    static const char names[] =
        "task_slice task_share task_charge timed_bucket caller caller_time cpu waits slow-tasks"
        " application_flow owner_charge chargeback queue_caller flow_end flow_reach flows"
        " queue_verb queue_calls calls habit_work queue_habit task_habit habits daily_queue_flow"
        " trend_day trend_line trend trend_projection trend_since trend-days plan_growth"
        " queue_use defined_queue unused-queues";

    return !recipe_is_from_site(recipe) && words_have(names, recipe->name);
}

void recipes_free(struct recipes *recipes)
{
    for (size_t i = 0; i < recipes->known.count; i++) {
        report_free(&recipe_at(recipes, i)->shared_header);
        free(recipe_at(recipes, i));
    }
    vector_free(&recipes->known);
}
