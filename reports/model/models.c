#include "reports/model/models.h"

#include "reports/model/aggregates.h"
#include "reports/model/coverage/origins.h"
#include "reports/model/findings/finding_tables.h"
#include "reports/model/flow/flow_table.h"
#include "reports/model/outage/outage.h"
#include "reports/model/sizing/sizing.h"
#include "reports/model/trend/trend_function.h"

#include <string.h>

static const struct model models[] = {
    {"covered_span", NULL, covered_span_build, NULL},
    {"queue_flow", "by_queue", queue_flow_build, NULL},
    {"daily_queue_flow", "by_queue", daily_queue_flow_build, NULL},
    {"subject_flow", "by_subject", subject_flow_build, subjects_are_queues},
    {"projected_flow", NULL, projected_flow_build, has_growth},
    {"application_flow", "by_application", application_flow_build, NULL},
    {"member_flow", "by_member", member_flow_build, NULL},
    {"outage_replay", "by_outage", outage_replay_build, NULL},
    {"outage_step", "outage_verdict", outage_step_build, NULL},
    {"threshold_standard", NULL, threshold_standard_build, NULL},
    {"finding_measure", "threshold findings/*", finding_measure_build, NULL},
    {"statistics_measure", "threshold findings/*", statistics_measure_build, NULL},
    {NULL, NULL, NULL, NULL},
};

const struct model *model_find(const char *name)
{
    for (const struct model *model = models; model->name; model++)
        if (strcmp(model->name, name) == 0)
            return model;
    return NULL;
}

bool model_functions_register(const struct database *database)
{
    return sizing_register(database) && aggregates_register(database) &&
           trend_function_register(database);
}
