#include "smfread/store/rollup/queue_statistics.h"

#include "smfread/store/rollup/measures.h"
#include "smfread/store/state.h"

#include <stdio.h>
#include <string.h>

/* clang-format off */
enum {
    QQSTQNAM, QQSTCFST, QQSTFLAG, QQSTPSID, QQSTBPID, QQSTDPTH, QQSTDPHI, QQSTMAGE, QQSTQTLT,
    QQSTPUTS, QQSTPUT1, QQSTPUTB, QQSTPT1B, QQSTPPT, QQSTPP1, QQSTFPTC, QQSTMSMA, QQSTGETS,
    QQSTBRWS, QQSTGETB, QQSTBRWB, QQSTFLGT, QQSTFLBR, QQSTOPEN
};
/* clang-format on */
static const char *const QQST_FIELDS[] = {
    "qqstqnam", "qqstcfst", "qqstflag", "qqstpsid", "qqstbpid", "qqstdpth", "qqstdphi", "qqstmage",
    "qqstqtlt", "qqstputs", "qqstput1", "qqstputb", "qqstpt1b", "qqstppt",  "qqstpp1",  "qqstfptc",
    "qqstmsma", "qqstgets", "qqstbrws", "qqstgetb", "qqstbrwb", "qqstflgt", "qqstflbr", "qqstopen"};

#define QQST_SHARED INT64_C(0x80000000)
#define QQST_PARTIAL INT64_C(0x40000000)

bool queue_statistics_reader_start(struct field_reader *reader, const struct record_parser *parser,
                                   const struct notifier *notifier)
{
    static const struct field_list qqst = {SECTION_QQST, QQST_FIELDS, COUNT_OF(QQST_FIELDS)};

    return field_reader_start(reader, &qqst, parser, notifier);
}

static double both(double a, double b)
{
    return a < 0 || b < 0 ? ABSENT : a + b;
}

static void take_figures(const double *of, bool shared, bool partial, double *figures)
{
    /* A partial record leaves the age 0, and a shared queue's depth too. */
    double depth = shared && partial ? ABSENT : of[QQSTDPTH];
    double puts = both(of[QQSTPUTS], of[QQSTPUT1]);
    const double columns[INTERVAL_FIGURES] = {
        puts,
        both(of[QQSTPUTB], of[QQSTPT1B]),
        both(of[QQSTPPT], of[QQSTPP1]),
        of[QQSTFPTC],
        of[QQSTGETS],
        of[QQSTBRWS],
        both(both(of[QQSTGETS], of[QQSTBRWS]), both(of[QQSTFLGT], of[QQSTFLBR])),
        both(of[QQSTGETB], of[QQSTBRWB]),
        of[QQSTOPEN],
        puts > 0 ? of[QQSTMSMA] : ABSENT,
        of[QQSTDPHI] > depth ? of[QQSTDPHI] : depth,
        of[QQSTQTLT] > 0 ? of[QQSTQTLT] : ABSENT, /* 0 when MONQ is off */
        partial || of[QQSTMAGE] < 0 ? ABSENT : of[QQSTMAGE] * 1e6,
    };

    memcpy(figures, columns, sizeof columns);
}

bool queue_statistics_from_record(const struct field_reader *reader,
                                  const struct smf_record *record, struct vector *statistics)
{
    const struct section_run *run = record_find(record, SECTION_QQST);
    struct field_values qqst;

    for (size_t i = 0; run && record->interval_us > 0 && i < run->count; i++) {
        fields_from_section(reader, record, record_section(record, run, i), &qqst);
        if (!*qqst.texts[QQSTQNAM])
            continue;
        struct queue_statistics *queue = vector_push(statistics);
        if (!queue)
            return false;

        struct queue_place *place = &queue->place;
        int64_t flags = qqst.numbers[QQSTFLAG] > 0 ? (int64_t)qqst.numbers[QQSTFLAG] : 0;
        memcpy(place->name, qqst.texts[QQSTQNAM], strlen(qqst.texts[QQSTQNAM]));
        fold_generated_name(place->name);
        snprintf(place->structure, sizeof place->structure, "%.36s", qqst.texts[QQSTCFST]);
        place->shared = (flags & QQST_SHARED) != 0;
        bool placed = !place->shared && qqst.numbers[QQSTPSID] >= 0 && qqst.numbers[QQSTBPID] >= 0;
        place->page_set = placed ? (int32_t)qqst.numbers[QQSTPSID] : NO_PLACE;
        place->pool = placed ? (int32_t)qqst.numbers[QQSTBPID] : NO_PLACE;
        take_figures(qqst.numbers, place->shared, (flags & QQST_PARTIAL) != 0, queue->figures);
    }
    return true;
}

bool queue_statistics_write(struct store *store, struct accumulator *table,
                            const struct statistics_interval *interval,
                            const struct queue_statistics *statistics)
{
    int64_t queue_id = store_place_id(store, interval->origin_id, &statistics->place);
    struct row row = {0};

    row_integers(&row, (const int64_t[]){queue_id, interval->end_us}, 2);
    row_text(&row, "115.216");
    row_integers(&row, (const int64_t[]){interval->start_us, interval->utc_offset}, 2);
    row_measures(&row, statistics->figures, INTERVAL_FIGURES);
    return queue_id && accumulate(&store->database, table, &row);
}
