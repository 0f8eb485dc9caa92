/* Helpers for games of the judges' size, with one byte per cell. A cell is known by its index in
 * mineral_case.cells. */
#ifndef MINERAL_CASE_H
#define MINERAL_CASE_H

#include "../mineral.h"

enum { MAX_SIDE = MINERAL_JUDGE_LIMIT, MAX_CELLS = MAX_SIDE * MAX_SIDE, NO_CELL = -1 };

enum direction { UP, LEFT, RIGHT, DOWN, DIRECTIONS };

static inline int area_of(const mineral_case *game) {
    return game->rows * game->cols;
}

static inline bool is_on_floor(const mineral_case *game, int cell) {
    return cell >= area_of(game) - game->cols;
}

static inline mineral_side side_of_throw(int index) {
    return index % 2 ? MINERAL_RIGHT : MINERAL_LEFT;
}

/* `sides` is NULL if they alternate from the left. */
static inline mineral_side side_in(const mineral_side *sides, int index) {
    return sides ? sides[index] : side_of_throw(index);
}

/* NO_CELL if that is outside the cave. */
static inline int neighbour(const mineral_case *game, int cell, int direction) {
    switch (direction) {
    case UP:
        return cell >= game->cols ? cell - game->cols : NO_CELL;
    case LEFT:
        return cell % game->cols ? cell - 1 : NO_CELL;
    case RIGHT:
        return (cell + 1) % game->cols ? cell + 1 : NO_CELL;
    default:
        return is_on_floor(game, cell) ? NO_CELL : cell + game->cols;
    }
}

/* Cells in the order that they were added. All zero when empty. */
struct cell_set {
    int count;
    int16_t cells[MAX_CELLS];
    bool has[MAX_CELLS];
};

static inline void set_add(struct cell_set *set, int cell) {
    set->has[cell] = true;
    set->cells[set->count++] = (int16_t)cell;
}

static inline void set_clear(struct cell_set *set) {
    for (int i = 0, count = set->count; i < count; i++) set->has[set->cells[i]] = false;
    set->count = 0;
}

static inline bool is_new_mineral(const mineral_case *game, const struct cell_set *set, int cell) {
    return cell != NO_CELL && game->cells[cell] == 'x' && !set->has[cell];
}

static inline void add_if_mineral(const mineral_case *game, struct cell_set *set, int cell) {
    if (is_new_mineral(game, set, cell)) set_add(set, cell);
}

/* Adds to `set` every mineral that is joined to one of its cells. */
void mn_spread(const mineral_case *game, struct cell_set *set);

/* Replaces `set` with the minerals that rest. */
void mn_find_resting(const mineral_case *game, struct cell_set *set);

void mn_remove_floating(mineral_case *game);

/* Swaps left and right in the cave. */
void mn_mirror(mineral_case *game);

/* Whether there is a game, and its counts and heights are in range. Its cells are checked when it
 * is played. */
mineral_status mn_check_case(const mineral_case *game);

/* Copies `count` cells, with x for X. Returns false if one is no cell. */
bool mn_copy_cells(char *to, const char *from, int count);

/* The game's cave after its first `throws` throws, or NULL with the reason in `error`. */
mineral_cave *mn_replay(const mineral_case *game, const mineral_side *sides, int throws,
                        mineral_error *error);

/* mineral_create for the game's cells. */
mineral_cave *mn_create_cave(const mineral_case *game, bool settle, mineral_error *error);

#endif
