/* A rehearsal makes the throw on the real cave, notes what the fall was like, and takes it back.
 * That costs what the throw costs, where a copy of the cave would cost its area. */
#include "rehearse.h"

#include "../cave.h"

/* Whether no cell of the cluster's lowest row has a mineral beneath it after the fall. */
static bool lowest_row_in_air(const mineral_cave *cave, const cluster *lone) {
    const mineral_fall *fall = &lone->fall;
    int lowest = fall->row + fall->rows - 1;
    for (int col = fall->col; col < fall->col + fall->cols; col += 8)
        if (mn_window(cave, lone->cells->cells, lowest, col) & TILE_TOP &
            mn_window(cave, cave->minerals, lowest + fall->distance + 1, col))
            return false;
    return true;
}

/* Whether a cell above a gap in the cluster reaches where the cell below that gap was. Only gaps
 * of under 8 rows count, which bounds the work. */
static bool crosses_own_gap(const cluster *lone) {
    const tile *cells = lone->cells->cells;
    for (size_t i = 0; i < lone->cells->count; i++)
        for (size_t at = cluster_top(lone, i); at <= lone->cells->tiles[i]; at++) {
            tile undersides = cells[at] & ~tile_at(cells, at, 1);
            for (int down = 2; down <= min_int(lone->fall.distance, 8); down++)
                if (undersides & tile_at(cells, at, down)) return true;
        }
    return false;
}

rehearsal mn_rehearse(mineral_cave *cave, mineral_side from, int height) {
    rehearsal result = {.event = mn_strike(cave, from, height)};
    if (result.event.falls == 1) {
        const cluster *lone = &cave->freed[0];
        mineral_fall fall;
        if (mn_drop(cave)) result.traits |= TRAIT_HOOK;
        mineral_next_fall(cave, &fall);
        cluster_toggle(lone, cave->minerals, fall.distance);
        if (fall.distance > 1) result.traits |= TRAIT_FAR;
        if (fall.row > result.event.row) result.traits |= TRAIT_HANGING;
        if (lowest_row_in_air(cave, lone)) result.traits |= TRAIT_CAUGHT_HIGH;
        if (crosses_own_gap(lone)) result.traits |= TRAIT_OVERTAKING;
    }
    for (int i = 0; i < result.event.falls; i++) cluster_toggle(&cave->freed[i], cave->minerals, 0);
    if (result.event.hit) mn_toggle_cell(cave, result.event.row, result.event.col);
    mn_forget_falls(cave);
    return result;
}
