/* A CSV or TSV file as text cells, with nothing converted. Row 0 is its header. */
#ifndef TESTS_SUPPORT_GRID_H
#define TESTS_SUPPORT_GRID_H

#include "common/vector.h"

struct grid {
    struct vector cells;
    size_t rows;
    size_t columns;
};

/* Every row must be as long as the header. The cells last until the test ends. */
struct grid grid_read(const char *path, char separator);
void grid_free(struct grid *grid);

const char *grid_cell(const struct grid *grid, size_t row, size_t column);

#endif
