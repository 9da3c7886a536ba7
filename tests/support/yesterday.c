#include "tests/support/yesterday.h"

#include "common/calendar.h"
#include "testdata/builder.h"
#include "tests/support/query.h"

#include <time.h>

void write_recent_dump(const char *name, int lowest_free)
{
    int64_t first_us = time_floor(time(NULL) * SECOND_US, DAY_US) - 3 * DAY_US;
    struct builder *builder = builder_new();
    FILE *dump = fopen(scratch(name), "wb");

    for (uint32_t hour = 1; hour <= 4 * 24; hour++) {
        builder_begin(builder, &(struct header){115, 215, .time_us = first_us + hour * HOUR_US,
                                                .interval_us = 3600e6, .sequence = hour});
        struct part pool = builder_add(builder, SECTION_QPST);
        set_number(pool, "qpstpool", 1);
        set_number(pool, "qpstnbuf", 1000);
        set_number(pool, "qpstcbsl", lowest_free);
        set_number(pool, "qpstcbs", lowest_free);
        set_number(pool, "qpstsos", lowest_free == 0);
        cr_assert(builder_write(builder, dump));
    }
    fclose(dump);
    builder_free(builder);
}
