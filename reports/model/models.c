#include "reports/model/models.h"

#include "reports/model/aggregates.h"
#include "reports/model/coverage/origins.h"
#include "reports/model/findings/finding_tables.h"
#include "reports/model/findings/past_finding.h"
#include "reports/model/flow/flow_table.h"
#include "reports/model/incidents/queue_spell.h"
#include "reports/model/incidents/slow_spell.h"
#include "reports/model/outage/outage.h"
#include "reports/model/outage/outage_step.h"
#include "reports/model/quantile.h"
#include "reports/model/sizing/sizing.h"
#include "reports/model/trend/trend_function.h"

#include <string.h>

/* What reading the flows of any grouping needs. */
#define FLOW_INPUTS "known_queue queue_owner later_counts "
#define NOTED_FLOW_INPUTS FLOW_INPUTS "puts_unseen@summary "

static const struct model models[] = {
    {"covered_span", "", covered_span_build, 0, NULL},
    {"queue_flow", NOTED_FLOW_INPUTS "by_queue", queue_flow_build, TAKES_EVERY | TAKES_GROWTH,
     NULL},
    {"daily_queue_flow", FLOW_INPUTS "by_queue", daily_queue_flow_build, TAKES_GROWTH, NULL},
    {"subject_flow", NOTED_FLOW_INPUTS "by_subject", subject_flow_build,
     TAKES_EVERY | TAKES_BY | TAKES_GROWTH, subjects_are_queues},
    {"projected_flow", "", projected_flow_build, TAKES_GROWTH, has_growth},
    {"application_flow", FLOW_INPUTS "by_application", application_flow_build,
     TAKES_EVERY | TAKES_GROWTH, NULL},
    {"member_flow", NOTED_FLOW_INPUTS "by_member", member_flow_build, TAKES_EVERY | TAKES_GROWTH,
     NULL},
    {"sizing_replay", FLOW_INPUTS "by_queue sized_queue smds_written", sizing_replay_build,
     TAKES_GROWTH, NULL},
    {"outage_replay", FLOW_INPUTS "by_outage sized_queue sizing_replay", outage_replay_build,
     TAKES_BY | TAKES_GROWTH, NULL},
    {"outage_step", "outage_replay outage_verdict", outage_step_build, TAKES_GROWTH, NULL},
    {"threshold_standard", "", threshold_standard_build, 0, NULL},
    {"finding_measure", "threshold findings/*", finding_measure_build, TAKES_EVERY, NULL},
    {"statistics_measure", "threshold findings/*", statistics_measure_build, TAKES_EVERY, NULL},
    {"queue_spell", "watched_queue known_queue covered_span", queue_spell_build, 0, NULL},
    {"slow_spell", "", slow_spell_build, 0, NULL},
    {"past_finding", "", past_finding_build, TAKES_GROWTH, NULL},
    {NULL, NULL, NULL, 0, NULL},
};

const char *model_uses(const struct model *model, const struct report_request *request)
{
    if (model->build == past_finding_build)
        return past_finding_uses(request);
    if (model->build == application_flow_build && applications_are_subjects(request))
        return "subject_flow@app application_map";
    return model->is_queue_flow && model->is_queue_flow(request) ? "queue_flow" : model->uses;
}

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
           trend_function_register(database) && quantile_register(database);
}
