/* Writes the binary seeds into dump/ and record/ of the current folder. */
#include "common/vector.h"
#include "testdata/builder.h"
#include "tests/support/transfer.h"

#include <stdlib.h>

static void save(const char *target, int number, struct bytes bytes)
{
    char path[64];

    snprintf(path, sizeof path, "%s/seed-%d", target, number);
    FILE *file = fopen(path, "wb");
    if (!file || fwrite(bytes.data, 1, bytes.length, file) != bytes.length || fclose(file) != 0) {
        perror(path);
        exit(EXIT_FAILURE);
    }
}

static void save_dumps(void)
{
    uint64_t seed = 1;
    struct records records = made_up_records(&seed, 6, 150);
    int number = 0;

    for (enum sent_as framing = AS_RDW; framing < SENT_AS_COUNT; framing++) {
        struct bytes file = send_as(records, framing, 100, NULL);
        save("dump", number++, file);
        save("dump", number++, pack_file(file, (enum packed_in)(framing % PACKED_IN_COUNT)));
    }
    for (enum packed_in container = IN_PACK; container < PACKED_IN_COUNT; container++) {
        struct bytes file = pack_records(records, container);
        save("dump", number++, joined(file, file));
        save("dump", number++, pack_file(file, IN_GZIP));
    }
    save("dump", number++, send_as(blocks_of(records, 100), AS_PREFIX, 27998, NULL));
    save("dump", number, send_as(blocks_of(records, 100), AS_FTP, 27998, NULL));
}

static void save_records(void)
{
    static const struct {
        int type;
        int subtype;
        enum section_kind first;
        enum section_kind second;
    } kinds[] = {
        {115, 1, SECTION_QSST, SECTION_QJST},   {115, 2, SECTION_QMST, SECTION_QEST},
        {115, 215, SECTION_QPST, SECTION_QPST}, {115, 216, SECTION_QQST, SECTION_QQST},
        {116, 1, SECTION_WTID, SECTION_WTAS},   {116, 2, SECTION_WTID, SECTION_WQ},
        {116, 10, SECTION_QCST, SECTION_QCST},
    };
    struct builder *builder = builder_new();

    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        builder_begin(builder, &(struct header){.type = kinds[i].type,
                                                .subtype = kinds[i].subtype,
                                                .time_us = 1741000000000000,
                                                .interval_us = 60e6});
        builder_add(builder, kinds[i].first);
        builder_add(builder, kinds[i].second);
        save("record", (int)i, builder_finish(builder));
    }
    builder_free(builder);
}

int main(void)
{
    save_dumps();
    save_records();
    transfer_free();
    return EXIT_SUCCESS;
}
