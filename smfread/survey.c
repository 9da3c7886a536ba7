/* Counting a dump's records in two sorted lists. */
#include "smfread/survey.h"

#include "common/calendar.h"

#include <stdlib.h>
#include <string.h>

typedef int comparison(const void *, const void *);

static int compare_kinds(const void *one, const void *other)
{
    const struct survey_kind *a = one;
    const struct survey_kind *b = other;

    return a->type != b->type ? a->type - b->type : a->subtype - b->subtype;
}

static int compare_writers(const void *one, const void *other)
{
    const struct survey_writer *a = one;
    const struct survey_writer *b = other;
    int order = strcmp(a->system, b->system);

    order = order ? order : strcmp(a->qmgr, b->qmgr);
    return order ? order : strcmp(a->release, b->release);
}

/* The row equal to `*fresh`, added if need be; `fresh` in a full list; NULL for no memory. */
static void *row_for(struct survey *survey, struct vector *list, void *fresh, comparison *compare)
{
    void *row =
        list->count ? bsearch(fresh, list->items, list->count, list->item_size, compare) : NULL;

    if (row)
        return row;
    if (list->count == SURVEY_LIMIT) {
        survey->crowded = true;
        return fresh;
    }
    if (!vector_push(list))
        return NULL;
    size_t at = list->count - 1;
    for (; at > 0 && compare(fresh, vector_at(list, at - 1)) < 0; at--)
        memcpy(vector_at(list, at), vector_at(list, at - 1), list->item_size);
    return memcpy(vector_at(list, at), fresh, list->item_size);
}

static bool count_kind(struct survey *survey, const struct smf_record *record, size_t length)
{
    struct survey_kind fresh = {.type = record->type, .subtype = record->subtype};
    struct survey_kind *kind = row_for(survey, &survey->kinds, &fresh, compare_kinds);

    if (!kind)
        return false;
    kind->records++;
    kind->bytes += length;
    survey->records++;
    return true;
}

static bool count_writer(struct survey *survey, const struct smf_record *record)
{
    struct survey_writer fresh = {.first_us = record->local_us - (int64_t)record->interval_us,
                                  .last_us = record->local_us};

    memcpy(fresh.system, record->system, sizeof fresh.system);
    memcpy(fresh.qmgr, record->qmgr, sizeof fresh.qmgr);
    memcpy(fresh.release, record->release, sizeof fresh.release);
    struct survey_writer *writer = row_for(survey, &survey->writers, &fresh, compare_writers);
    if (!writer)
        return false;
    writer->records++;
    writer->first_us = least(writer->first_us, fresh.first_us);
    writer->last_us = greatest(writer->last_us, fresh.last_us);
    survey->mq_records++;
    survey->first_us = least(survey->first_us, fresh.first_us);
    survey->last_us = greatest(survey->last_us, fresh.last_us);
    return true;
}

bool survey_dump(struct survey *survey, struct dump *dump, const struct record_parser *parser)
{
    enum dump_status status;
    struct raw_record raw;

    *survey = (struct survey){.first_us = INT64_MAX,
                              .last_us = INT64_MIN,
                              .kinds = VECTOR_OF(struct survey_kind),
                              .writers = VECTOR_OF(struct survey_writer)};
    while ((status = dump_next(dump, &raw)) == DUMP_RECORD) {
        struct smf_record record;
        const char *cause = NULL;
        enum record_status found = record_parse(parser, raw.bytes, &record, &cause);
        if (found == RECORD_DAMAGED)
            dump_reject(dump, cause);
        else if (!count_kind(survey, &record, raw.bytes.length) ||
                 (found == RECORD_MQ && !count_writer(survey, &record)))
            return false;
    }
    survey->abandoned = status == DUMP_ABANDONED;
    return true;
}

void survey_free(struct survey *survey)
{
    vector_free(&survey->kinds);
    vector_free(&survey->writers);
}
