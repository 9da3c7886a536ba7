#include "reports/model/models.h"

#include "reports/model/aggregates.h"
#include "reports/model/trend_function.h"

#include <string.h>

static const struct model models[] = {{NULL, NULL, NULL}};

const struct model *model_find(const char *name)
{
    for (const struct model *model = models; model->name; model++)
        if (strcmp(model->name, name) == 0)
            return model;
    return NULL;
}

bool model_functions_register(const struct database *database)
{
    return aggregates_register(database) && trend_function_register(database);
}
