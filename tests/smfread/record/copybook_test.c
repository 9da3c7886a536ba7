/* The copybook reader, and the copybooks against the published offsets. */
#include "smfread/record/copybook.h"

#include "tests/support/grid.h"
#include "tests/support/query.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define OPENING "      *: section A test\n       01  TEST.\n"

enum {
    SECTION,
    FIELD,
    OFFSET,
    LENGTH,
    KIND,
    REPEAT,
    PEER_COLUMN
};

Test(copybook, notes_and_entries_make_fields)
{
    const char *text = OPENING "           05  FILLER PIC X(3).\n"
                               "      *: int none=FFFF [big pages] The first\n"
                               "      *+ and only field\n"
                               "      * A plain comment.\n"
                               "           05  MY-COUNT PIC S9(4) BINARY.\n"
                               "               88  NONE VALUE -1.\n";
    struct layout layout;

    cr_assert(
        copybook_read(&(struct embedded_file){"T.cpy", text, strlen(text)}, &layout, listener()));
    const struct field *field = layout_field(&layout, "my_count");
    cr_assert(layout.length == 5 && field && field->offset == 3 && field->length == 2);
    cr_expect(field->kind == FIELD_INT && field->has_no_value && field->no_value == 0xFFFF);
    cr_expect_str_eq(field->unit, "big pages");
    cr_expect_str_eq(field->meaning, "The first and only field");
    copybook_free(&layout);
}

Test(copybook, a_fault_is_named_with_its_line)
{
    static const char *const cases[][2] = {
        {OPENING "           05  A PIC 9(9) COMP-5.\n", "line 3: the picture is not"},
        {OPENING "           05  A\n               PIC X(4).\n", "line 3: the entry does not end"},
        {OPENING "           05  A OCCURS 2 TIMES.\n", "line 3: the OCCURS has no index note"},
        {OPENING "      *: clock When\n           05  A PIC 9(9) BINARY.\n",
         "line 4: the picture does"},
        {OPENING "      *: number Of what\n           05  A PIC X(1).\n", "an unknown word"},
        {OPENING "      *: uint\n      *: uint [bytes]\n           05  A PIC X(1).\n",
         "has no meaning"},
        {"       01  TEST.\n", "no section note"},
    };

    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct embedded_file file = {"T.cpy", cases[i][0], strlen(cases[i][0])};
        struct layout layout;
        cr_expect_not(copybook_read(&file, &layout, listener()));
        expect_has(heard(), cases[i][1]);
        copybook_free(&layout);
    }
}

static const char *repeat_of(const struct layout *layout, const struct field *field)
{
    for (const struct field_group *g = layout->groups + 1; g < layout->groups + layout->group_count;
         g++) {
        const struct dimension *d = g->dimensions;
        for (size_t f = 0; f < g->field_count; f++)
            if (&g->fields[f] == field)
                return g->dimension_count == 1
                           ? text_of("%dx%d", d->count, field->stride)
                           : text_of("%dx%d %dx%d", d->count, d->stride, d[1].count, field->stride);
    }
    return "";
}

/* What is left out must be a mark, an eyecatcher or one of these addresses and internals. */
static bool may_be_left_out(const struct layout *layout, const struct grid *tsv, size_t row)
{
    size_t offset = strtoul(grid_cell(tsv, row, OFFSET), NULL, 10);

    return (layout->own_length.length > 0 && offset <= 2) ||
           strcmp(grid_cell(tsv, row, KIND), "eyecatcher") == 0 ||
           strstr(" qwhsace wtidcfwd wtidcbwd wtidwtas wtaslatc wtashshi wtasnext wtascqf wtascqb"
                  " wqnext wqback ",
                  text_of(" %s ", grid_cell(tsv, row, FIELD)));
}

static void expect_as_published(const struct layout *layout, const struct grid *tsv, size_t row)
{
    static const char *const kinds[] = {"uint",  "int",   "flags",   "text", "bytes",
                                        "clock", "clock", "elapsed", "uint"};
    const char *name = grid_cell(tsv, row, FIELD);
    const struct field *field = layout_field(layout, name);

    if (!field) {
        cr_expect(may_be_left_out(layout, tsv, row), "%s is not stored", name);
        return;
    }
    const char *ours = text_of("%d %d %s %s", field->offset, field->length,
                               strcmp(name, "wtasflag") == 0 ? "uint" : kinds[field->kind],
                               repeat_of(layout, field));
    const char *theirs =
        text_of("%s %s %s %s", grid_cell(tsv, row, OFFSET), grid_cell(tsv, row, LENGTH),
                grid_cell(tsv, row, KIND), grid_cell(tsv, row, REPEAT));
    cr_expect_str_eq(ours, theirs, "%s is %s, not %s", name, ours, theirs);
}

Test(copybook, every_field_is_where_it_is_published)
{
    struct grid tsv = grid_read(shared("smf/layouts.tsv"), '\t');
    struct layouts *layouts = layouts_load(listener());
    size_t checked = 0;

    for (enum section_kind kind = 0; kind < SECTION_KINDS; kind++)
        for (size_t row = 1; row < tsv.rows; row++)
            if (strcasecmp(grid_cell(&tsv, row, SECTION), layouts_get(layouts, kind)->name) == 0) {
                expect_as_published(layouts_get(layouts, kind), &tsv, row);
                checked++;
            }
    cr_expect_eq(checked, tsv.rows - 1);
    layouts_free(layouts);
    grid_free(&tsv);
}
