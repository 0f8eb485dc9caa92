/* What every unit test includes. */
#ifndef UNIT_H
#define UNIT_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#include "mineral.h"

#define TEST(name) static void name(void **state __attribute__((unused)))
#define COUNT(array) ((int)(sizeof(array) / sizeof *(array)))

/* mineral_create for cells that are stored row by row. */
static inline mineral_cave *cave_of(const char *cells, int rows, int cols, bool settle,
                                    mineral_error *error) {
    const char **grid = malloc((size_t)rows * sizeof *grid);
    for (int row = 0; row < rows; row++) grid[row] = cells + (size_t)row * (size_t)cols;
    mineral_cave *cave = mineral_create(grid, rows, cols, settle, error);
    free(grid);
    return cave;
}

static inline mineral_side side_of_turn(int index) {
    return index % 2 ? MINERAL_RIGHT : MINERAL_LEFT;
}

#endif
