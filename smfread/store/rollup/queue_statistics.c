#include "smfread/store/rollup/queue_statistics.h"

#include "smfread/store/rollup/facts.h"
#include "smfread/store/state.h"

enum {
    QQSTQNAM,
    QQSTCFST,
    QQSTFLAG,
    QQSTPSID,
    QQSTBPID
};
static const char *const QQST_FIELDS[] = {"qqstqnam", "qqstcfst", "qqstflag", "qqstpsid",
                                          "qqstbpid"};

#define QQST_SHARED INT64_C(0x80000000)

bool queue_statistics_reader_start(struct queue_statistics_reader *reader,
                                   const struct record_parser *parser,
                                   const struct notifier *notifier)
{
    return field_reader_start(&reader->qqst, SECTION_QQST, QQST_FIELDS, COUNT_OF(QQST_FIELDS),
                              parser, notifier) &&
           formulas_compile(&reader->formulas, INTERVAL_SUBJECT, &reader->qqst, notifier);
}

bool queue_statistics_from_qqst(const struct queue_statistics_reader *reader,
                                const struct field_values *qqst, struct queue_statistics *queue)
{
    struct queue_place *place = &queue->place;
    struct formula_work work;

    copy_text(place->name, sizeof place->name, qqst->texts[QQSTQNAM]);
    fold_generated_name(place->name);
    copy_text(place->structure, sizeof place->structure, qqst->texts[QQSTCFST]);
    place->shared = (field_whole(qqst, QQSTFLAG) & QQST_SHARED) != 0;
    bool placed = !place->shared && qqst->numbers[QQSTPSID] >= 0 && qqst->numbers[QQSTBPID] >= 0;
    place->page_set = placed ? (int32_t)qqst->numbers[QQSTPSID] : NO_PLACE;
    place->pool = placed ? (int32_t)qqst->numbers[QQSTBPID] : NO_PLACE;

    formulas_begin(&reader->formulas, &reader->qqst, qqst, &work);
    formulas_run(&work, INTERVAL_MEASURES);
    memcpy(queue->of, work_measures(&work), sizeof queue->of);
    return *qqst->texts[QQSTQNAM] != '\0';
}

bool queue_statistics_from_record(const struct queue_statistics_reader *reader,
                                  const struct smf_record *record, struct vector *statistics)
{
    const struct section_run *run = record_find(record, SECTION_QQST);
    struct field_values qqst;

    for (size_t i = 0; run && record->interval_us > 0 && i < run->count; i++) {
        struct queue_statistics *queue = vector_reserve(statistics, 1);
        if (!queue)
            return false;
        fields_from_section(&reader->qqst, record, record_section(record, run, i), &qqst);
        statistics->count += queue_statistics_from_qqst(reader, &qqst, queue);
    }
    return true;
}

bool queue_statistics_write(struct store *store, struct accumulator *table,
                            const struct statistics_interval *interval,
                            const struct queue_statistics *statistics)
{
    int64_t queue_id = store_place_id(store, interval->origin_id, &statistics->place);
    struct row row;

    row.count = 0;
    row_integer(&row, "queue_id", queue_id);
    row_integer(&row, "end_us", interval->end_us);
    row_text(&row, "source", "115.216");
    row_integer(&row, "start_us", interval->start_us);
    row_integer(&row, "utc_offset", interval->utc_offset);
    row_measures(&row, INTERVAL_SUBJECT, statistics->of, INTERVAL_MEASURES);
    return queue_id && accumulate(&store->database, table, &row);
}
