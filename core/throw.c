/* One throw: the stick flies, a cell breaks, and what came loose falls. */
#include "cave.h"

/* The column of the first mineral that a stick meets in `row`, or -1. */
static int fly(mineral_cave *cave, mineral_side from, int row) {
    if (row < cave->empty_rows) return -1;
    int col = from == MINERAL_LEFT ? mn_first_in_row(cave, cave->minerals, row, 0)
                                   : mn_last_in_row(cave, cave->minerals, row);
    /* Nothing floats and nothing rises, so an empty row and those above it are empty for good. */
    if (col < 0) cave->empty_rows = row + 1;
    return col;
}

void mn_forget_falls(mineral_cave *cave) {
    while (cave->falls) cluster_clear(&cave->freed[--cave->falls]);
    cave->falls_read = 0;
    cave->shown.rows = 0;
    cave->settled.loose.count = 0;
}

mineral_event mn_strike(mineral_cave *cave, mineral_side from, int height) {
    mn_forget_falls(cave);
    int row = cave->rows - height, col = fly(cave, from, row);
    if (col < 0) return (mineral_event){.hit = false};
    mn_break_cell(cave, row, col);
    return (mineral_event){.hit = true, .row = row, .col = col, .falls = cave->falls};
}

/* Flattened, because calls are most of the cost of a miss or a plain hit. */
__attribute__((flatten)) bool mineral_throw(mineral_cave *cave, mineral_side from, int height,
                                            mineral_event *event) {
    if (!cave || !mn_is_side(from) || height < 1 || height > cave->rows) return false;
    mineral_event unwanted;
    if (!event) event = &unwanted;
    *event = mn_strike(cave, from, height);
    bool hook = event->falls && mn_drop(cave);
    mn_judge_throw(cave, from, event->falls, hook);
    mn_validate(cave);
    return true;
}
