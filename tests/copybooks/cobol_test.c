/* The copybooks under a COBOL compiler, which must read them as the C reader does. */
#include "common/embedded.h"
#include "smfread/record/copybook.h"
#include "testdata/builder.h"
#include "tests/support/query.h"

#include <ctype.h>
#include <string.h>

static void compile(const char *source)
{
    need_program("cobc", "gnucobol");
    run_ok("cobc -x -std=ibm -Werror -I '%s' -o program '%s'", project("copybooks"), source);
}

Test(cobol, every_copybook_compiles_to_the_length_that_we_read)
{
    const char *copies = "";
    const char *displays = "";
    const char *lengths = "";

    for (const struct embedded_file *file = NULL; (file = embedded_next("copybooks/", file));) {
        const char *member = strchr(file->path, '/') + 1;
        int member_length = (int)strcspn(member, ".");
        struct layout layout;
        char name[FIELD_NAME_SIZE] = "";
        cr_expect_leq(member_length, 8, "%s is too long a name for a member", member);
        cr_assert(copybook_read(file, &layout, listener()), "%s", heard());
        for (size_t i = 0; layout.name[i]; i++)
            name[i] = (char)(layout.name[i] == '_' ? '-' : toupper((unsigned char)layout.name[i]));
        copies = text_of("%s       COPY %.*s.\n", copies, member_length, member);
        displays = text_of("%s           DISPLAY LENGTH OF %s\n", displays, name);
        lengths = text_of("%s%zu\n", lengths, layout.length);
        copybook_free(&layout);
    }
    compile(write_text("LENGTHS.cbl", text_of("       IDENTIFICATION DIVISION.\n"
                                              "       PROGRAM-ID. LENGTHS.\n"
                                              "       DATA DIVISION.\n"
                                              "       WORKING-STORAGE SECTION.\n%s"
                                              "       PROCEDURE DIVISION.\n%s"
                                              "           STOP RUN.\n",
                                              copies, displays)));
    cr_expect_str_eq(run_ok("./program"), lengths);
}

Test(cobol, a_program_reads_what_the_database_holds)
{
    static uint8_t padded[BUILT_RECORD_LIMIT];
    struct builder *builder = builder_new();

    builder_begin(builder, &(struct header){116, 1, .time_us = INT64_C(1741000000000000)});
    builder_add(builder, SECTION_WTID);
    builder_add(builder, SECTION_WTAS);
    struct part queue = builder_add(builder, SECTION_WQ);
    set_number(queue, "validput", 4000000000);
    set_number(queue, "putbytes", INT64_C(9000000000000000001));
    set_number(queue, "maxqdpth", -7);
    set_duration(queue, "totlatnt", 1352231110);
    set_number(entry_of(queue, 3 * 20 + 10), "cfsyncn", 31);
    set_number(queue, "streamedn", 5);
    struct bytes record = builder_finish(builder);
    memcpy(padded, record.data, record.length);
    save_bytes("one.smf", record);
    write_bytes("SMFIN", padded, sizeof padded);
    builder_free(builder);

    compile(project("tests/copybooks/READWQ.cbl"));
    cr_expect_str_eq(run_ok("./program | tr -d ' ' | tr '\\n' '|'"),
                     "125062|4000000000|9000000000000000001|-7|1352231110|31|5|");
    run_ok("mqcap load --db mq.db one.smf");
    expect_rows(open_database("mq.db"),
                "SELECT strftime('%Y-%j', local_us / 1e6, 'unixepoch'), validput, putbytes,"
                " maxqdpth, totlatnt = 1352231110, verb, request, cfsyncn, streamedn"
                " FROM wq, wq_cf, record",
                "2025-062|4000000000|9000000000000000001|-7|1|3|10|31|5");
}
