#include "tests/support/grid.h"

#include "tests/support/query.h"

#include <csv.h>
#include <stdlib.h>

static void add_cell(void *text, size_t length, void *context)
{
    struct grid *grid = context;
    const char **cell = vector_push(&grid->cells);

    if (!cell)
        abort();
    *cell = length ? text_of("%.*s", (int)length, (const char *)text) : "";
}

static void end_row(int terminator, void *context)
{
    struct grid *grid = context;

    (void)terminator;
    if (grid->rows++ == 0)
        grid->columns = grid->cells.count;
    cr_assert_eq(grid->cells.count, grid->rows * grid->columns, "row %zu is ragged", grid->rows);
}

static int is_blank(unsigned char character)
{
    return character == ' ';
}

struct grid grid_read(const char *path, char separator)
{
    struct grid grid = {.cells = VECTOR_OF(const char *)};
    struct bytes file = read_bytes(path);
    struct csv_parser parser;

    csv_init(&parser, 0);
    csv_set_delim(&parser, (unsigned char)separator);
    csv_set_space_func(&parser, is_blank);
    cr_assert_eq(csv_parse(&parser, file.data, file.length, add_cell, end_row, &grid), file.length);
    csv_fini(&parser, add_cell, end_row, &grid);
    csv_free(&parser);
    return grid;
}

void grid_free(struct grid *grid)
{
    vector_free(&grid->cells);
}

const char *grid_cell(const struct grid *grid, size_t row, size_t column)
{
    return *(const char **)vector_at(&grid->cells, row * grid->columns + column);
}
