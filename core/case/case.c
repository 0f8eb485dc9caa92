#include "case.h"

/* Dividing is slow, so it waits for a side that has a new mineral. */
void mn_spread(const mineral_case *game, struct cell_set *set) {
    int cols = game->cols, area = area_of(game);
    for (int i = 0; i < set->count; i++) {
        int cell = set->cells[i];
        if (cell >= cols) add_if_mineral(game, set, cell - cols);
        if (cell + cols < area) add_if_mineral(game, set, cell + cols);
        if (cell > 0 && is_new_mineral(game, set, cell - 1) && cell % cols) set_add(set, cell - 1);
        if (cell + 1 < area && is_new_mineral(game, set, cell + 1) && (cell + 1) % cols)
            set_add(set, cell + 1);
    }
}

void mn_find_resting(const mineral_case *game, struct cell_set *set) {
    set_clear(set);
    for (int cell = area_of(game) - game->cols; cell < area_of(game); cell++)
        if (game->cells[cell] == 'x') set_add(set, cell);
    mn_spread(game, set);
}

void mn_remove_floating(mineral_case *game) {
    struct cell_set resting = {0};
    mn_find_resting(game, &resting);
    for (int cell = 0; cell < area_of(game); cell++)
        if (!resting.has[cell]) game->cells[cell] = '.';
}

void mn_mirror(mineral_case *game) {
    for (int start = 0; start < area_of(game); start += game->cols)
        for (int left = start, right = start + game->cols - 1; left < right; left++, right--) {
            char cell = game->cells[left];
            game->cells[left] = game->cells[right];
            game->cells[right] = cell;
        }
}

static bool is_count(int count, int most) {
    return count >= 1 && count <= most;
}

mineral_status mn_check_case(const mineral_case *game) {
    if (!game) return MINERAL_BAD_ARGUMENT;
    bool fits = is_count(game->rows, MAX_SIDE) && is_count(game->cols, MAX_SIDE) &&
                is_count(game->throws, MINERAL_JUDGE_LIMIT);
    for (int i = 0; fits && i < game->throws; i++) fits = is_count(game->heights[i], game->rows);
    return fits ? MINERAL_OK : MINERAL_BAD_SIZE;
}

bool mn_copy_cells(char *to, const char *from, int count) {
    for (int cell = 0; cell < count; cell++) {
        if (from[cell] != '.' && from[cell] != 'x' && from[cell] != 'X') return false;
        to[cell] = from[cell] == '.' ? '.' : 'x';
    }
    return true;
}

mineral_cave *mn_create_cave(const mineral_case *game, bool settle, mineral_error *error) {
    const char *grid[MAX_SIDE] = {0};
    for (int row = 0; row < game->rows; row++)
        grid[row] = &game->cells[(size_t)row * (size_t)game->cols];
    return mineral_create(grid, game->rows, game->cols, settle, error);
}

mineral_cave *mn_replay(const mineral_case *game, const mineral_side *sides, int throws,
                        mineral_error *error) {
    mineral_cave *cave = mn_create_cave(game, false, error);
    for (int i = 0; cave && i < throws; i++)
        mineral_throw(cave, side_in(sides, i), game->heights[i], NULL);
    return cave;
}

mineral_status mineral_play(const mineral_case *game, int throws, char *cells) {
    mineral_error error = {.status = cells ? mn_check_case(game) : MINERAL_BAD_ARGUMENT};
    if (error.status != MINERAL_OK) return error.status;
    if (throws < 0 || throws > game->throws) return MINERAL_BAD_SIZE;
    mineral_cave *cave = mn_replay(game, NULL, throws, &error);
    if (cave) mineral_draw(cave, cells, (size_t)game->cols);
    mineral_destroy(cave);
    return error.status;
}
