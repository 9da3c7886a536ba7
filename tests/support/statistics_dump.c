#include "tests/support/statistics_dump.h"

#include "common/calendar.h"
#include "tests/support/scratch.h"

#include <criterion/criterion.h>

static struct part begin(struct builder *builder, struct header *header, int subtype,
                         enum section_kind kind)
{
    header->subtype = subtype;
    header->sequence++;
    builder_begin(builder, header);
    return builder_add(builder, kind);
}

static void write_hour(struct builder *builder, struct header *header, int hour, int lowest_free,
                       FILE *file)
{
    struct part pool = begin(builder, header, 215, SECTION_QPST);
    set_number(pool, "qpstpool", 1);
    set_number(pool, "qpstnbuf", 1000);
    set_number(pool, "qpstcbsl", lowest_free + hour);
    set_number(pool, "qpstcbs", 950);
    set_number(builder_add(builder, SECTION_QPST), "qpstpool", 2);
    cr_assert(builder_write(builder, file));

    struct part page_set = begin(builder, header, 201, SECTION_QIS1);
    set_number(page_set, "qis1psno", 4);
    set_number(page_set, "qis1bpno", 1);
    set_number(page_set, "qis1topg", 8000);
    set_number(page_set, "qis1unpg", 7000 - hour);
    cr_assert(builder_write(builder, file));

    struct part log = begin(builder, header, 1, SECTION_QJST);
    set_number(log, "qjstbffl", 900 * (hour + 1));
    set_number(log, "qjstslptu", HOUR_US);
    cr_assert(builder_write(builder, file));

    begin(builder, header, 7, SECTION_QSRS);
    cr_assert(builder_write(builder, file));
}

void write_statistics_dump(const char *name, struct header header, int hours, int lowest_free)
{
    struct builder *builder = builder_new();
    FILE *file = fopen(scratch(name), "wb");

    cr_assert_not_null(file);
    header.type = 115;
    header.interval_us = (double)HOUR_US;
    for (int hour = 0; hour < hours; hour++) {
        header.time_us += HOUR_US;
        write_hour(builder, &header, hour, lowest_free, file);
    }
    cr_assert_eq(fclose(file), 0);
    builder_free(builder);
}
