#include "reports/engine/declared.h"

#include <stdio.h>
#include <string.h>

/* How SQL can see a parameter: by a column of `setting`, or by a function. */
static const struct {
    enum parameter parameter;
    const char *word; /* in a `takes` line */
    const char *column;
    const char *functions;
} ways[] = {
    {TAKES_EVERY, "every", "every_s",
     "bucket_of bucket_end clock_of is_timeline row_start row_end"},
    {TAKES_BY, "by", "by", ""},
    {TAKES_GROWTH, "growth", "growth_pct", ""},
};

/* With `through_views`, also what an input's views read. */
static bool reaches(const struct node *reader, const struct input *held, bool through_views)
{
    for (size_t i = 0; i < reader->inputs.count; i++) {
        const struct input *input = node_input(reader, i);
        if (input->node == held->node && strcmp(input->alias, held->alias) == 0)
            return true;
        if (through_views && !*input->alias && input->node->leans_on_inputs &&
            reaches(input->node, held, true))
            return true;
    }
    return false;
}

/* SQLite asks about each column, so the same table comes many times in a row. */
static void check_table(struct declared_check *check, const char *table, bool through_views)
{
    if (through_views >= check->last_through_views && strcmp(table, check->last_table) == 0)
        return;
    snprintf(check->last_table, sizeof check->last_table, "%s", table);
    check->last_through_views = through_views;

    const struct input *held = workspace_holder(check->workspace, table);

    if (!held || held->node == check->node || reaches(check->node, held, through_views))
        return;
    notify(check->workspace->database.notifier, "MQC0618S",
           "%s reads %s, but its 'uses' does not name %s", check->node->recipe->path, table,
           held->node->recipe->name);
    check->is_met = false;
}

/* Any report may read --every and --by: one that does not take them always sees the defaults. */
static void check_parameters(struct declared_check *check, const char *column, const char *function)
{
    const struct node *node = check->node;
    unsigned allowed = node->depends;

    if (node->recipe->kind == RECIPE_REPORT)
        allowed |= TAKES_EVERY | TAKES_BY;
    for (size_t i = 0; i < COUNT_OF(ways); i++) {
        bool is_read =
            column ? strcmp(column, ways[i].column) == 0 : words_have(ways[i].functions, function);
        if (!is_read || allowed & ways[i].parameter)
            continue;
        notify(check->workspace->database.notifier, "MQC0618S",
               "%s reads %s, but its 'takes' does not name %s", node->recipe->path,
               column ? column : function, ways[i].word);
        check->is_met = false;
    }
}

/* SQLite names the view that a read comes from, unless the read is of no column. */
static int watch(void *context, int action, const char *table, const char *name, const char *schema,
                 const char *view)
{
    if (action == SQLITE_FUNCTION)
        check_parameters(context, NULL, name);
    if (action != SQLITE_READ || (schema && strcmp(schema, "temp") != 0))
        return SQLITE_OK;
    if (strcmp(table, "setting") == 0)
        check_parameters(context, name, NULL);
    else
        check_table(context, table, view || !*name);
    return SQLITE_OK;
}

void declared_watch(struct declared_check *check, const struct workspace *workspace,
                    const struct node *node)
{
    *check = (struct declared_check){.workspace = workspace, .node = node, .is_met = true};
    sqlite3_set_authorizer(workspace->database.sqlite, watch, check);
}

bool declared_finish(const struct declared_check *check)
{
    sqlite3_set_authorizer(check->workspace->database.sqlite, NULL, NULL);
    return check->is_met;
}
