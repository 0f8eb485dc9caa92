#include "mistakes.h"

#include <stdlib.h>

typedef struct cluster {
    const model *game;
    const int *labels;
    int label, area, lowest_row;
} cluster;

static bool owns(const cluster *piece, int at) {
    return piece->labels[at] == piece->label;
}

static bool is_checked(const cluster *piece, int at, mistake made) {
    int cols = piece->game->cols;
    if (made == LOWEST_ROW_ONLY) return at / cols == piece->lowest_row;
    for (int below = at + cols; made == LOWEST_CELLS_ONLY && below < piece->area; below += cols)
        if (owns(piece, below)) return false;
    return true;
}

/* The cluster has been lifted out of the cave. */
static bool stops(const cluster *piece, int drop, mistake made) {
    const char *cells = piece->game->cells;
    int cols = piece->game->cols;
    if (made == DROPS_ONE_ROW) return drop == 1;
    for (int at = 0; at < piece->area; at++) {
        if (!owns(piece, at) || !is_checked(piece, at, made)) continue;
        int now = at + drop * cols, beneath = now + cols;
        if (beneath >= piece->area || cells[beneath] == 'x') return true;
        /* It skips cells with their own directly beneath, but not those above a gap. */
        if (made == BLOCKS_ITSELF && !owns(piece, at + cols) && owns(piece, beneath)) return true;
        bool touches =
            (now % cols && cells[now - 1] == 'x') || ((now + 1) % cols && cells[now + 1] == 'x');
        if (made == STICKS_TO_SIDES && touches) return true;
    }
    return false;
}

static void drop_if_loose(model *game, int *labels, int start, mistake made) {
    cluster piece = {game, labels, start + 1, game->rows * game->cols, 0};
    if (!model_label(game, labels, start, piece.label)) return;
    for (int at = 0; at < piece.area; at++)
        if (owns(&piece, at)) piece.lowest_row = at / game->cols;
    if (piece.lowest_row == game->rows - 1) return;

    for (int at = 0; at < piece.area; at++)
        if (owns(&piece, at)) game->cells[at] = '.';
    int drop = 0;
    while (!stops(&piece, drop, made)) drop++;
    for (int at = piece.area - 1; at >= 0; at--)
        if (owns(&piece, at)) {
            labels[at] = 0;
            labels[at + drop * game->cols] = -1;
            game->cells[at + drop * game->cols] = 'x';
        }
}

static bool is_looked_at(mineral_event hit, int row, int col, mistake made) {
    bool above = row == hit.row - 1 && col == hit.col;
    bool beside = row == hit.row && abs(col - hit.col) == 1;
    return made == LOOKS_ONLY_ABOVE ? above : made == BELOW_ALWAYS_RESTS ? above || beside : true;
}

void play_with_mistake(model *game, const int *heights, int throws, mistake made) {
    int area = game->rows * game->cols;
    bool left = true;
    for (int i = 0; i < throws; i++) {
        mineral_event hit = model_strike(game, left ? MINERAL_LEFT : MINERAL_RIGHT, heights[i]);
        if (hit.hit || made != MISS_KEEPS_THE_SIDE) left = !left;
        int *labels = calloc((size_t)area, sizeof *labels);
        for (int at = 0; hit.hit && at < area; at++)
            if (is_looked_at(hit, at / game->cols, at % game->cols, made))
                drop_if_loose(game, labels, at, made);
        free(labels);
    }
}
