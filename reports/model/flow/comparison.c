#include "reports/model/flow/comparison.h"

#define MOSTLY 0.9
#define TOLERANCE 0.1
#define FEW_MESSAGES 100

double disagreeing_share(const struct vector *intervals, const struct origin *origin,
                         const struct vector *counts, const struct covered_counts *other)
{
    double ours = 0;
    double theirs = 0;

    for (size_t i = 0; other->counts.count && i < intervals->count; i++) {
        struct span time = *(const struct span *)vector_at(intervals, i);
        if ((double)(spans_overlap(&other->covered, span_common(time, origin->period)) -
                     spans_overlap(&origin->off_shift, time)) <
            MOSTLY * (double)(time.end_us - time.start_us))
            continue;
        ours += series_within(counts, time);
        theirs += series_within(&other->counts, time);
    }
    double difference = fabs(theirs - ours);
    return ours > 0 && difference >= FEW_MESSAGES && difference > TOLERANCE * ours ? theirs / ours
                                                                                   : 0;
}
