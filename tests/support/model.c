#include "model.h"

#include <stdlib.h>
#include <string.h>

static size_t area_of(const model *game) {
    return (size_t)game->rows * (size_t)game->cols;
}

model model_create(const char *cells, int rows, int cols) {
    model game = {.rows = rows, .cols = cols};
    game.cells = memcpy(malloc(area_of(&game)), cells, area_of(&game));
    game.falls = calloc(area_of(&game), sizeof *game.falls);
    game.owner = calloc(area_of(&game), sizeof *game.owner);
    return game;
}

void model_destroy(model *game) {
    free(game->cells);
    free(game->falls);
    free(game->owner);
}

int model_label(const model *game, int *labels, int start, int label) {
    if (game->cells[start] != 'x' || labels[start]) return 0;
    int *queue = malloc(area_of(game) * sizeof *queue), size = 0, cols = game->cols;
    labels[queue[size++] = start] = label;
    for (int i = 0; i < size; i++) {
        int at = queue[i];
        int around[4] = {at % cols ? at - 1 : -1, (at + 1) % cols ? at + 1 : -1, at - cols,
                         at / cols + 1 < game->rows ? at + cols : -1};
        for (int k = 0; k < 4; k++)
            if (around[k] >= 0 && game->cells[around[k]] == 'x' && !labels[around[k]])
                labels[queue[size++] = around[k]] = label;
    }
    free(queue);
    return size;
}

/* Labels the floating clusters in reading order, measures them, and takes them out of the cave. */
static void lift_floating(model *game) {
    int area = game->rows * game->cols, cols = game->cols;
    memset(game->owner, 0, area_of(game) * sizeof *game->owner);
    for (int at = area - cols; at < area; at++) model_label(game, game->owner, at, -1);

    game->fall_count = 0;
    for (int at = 0; at < area; at++) {
        int size = model_label(game, game->owner, at, game->fall_count + 1);
        if (size) game->falls[game->fall_count++] = (mineral_fall){at / cols, cols, 0, 0, size, 0};
    }
    for (int at = 0; at < area; at++) {
        if (game->owner[at] < 0) game->owner[at] = 0;
        if (!game->owner[at]) continue;
        mineral_fall *fall = &game->falls[game->owner[at] - 1];
        game->cells[at] = '.';
        fall->rows = at / cols - fall->row + 1;
        if (at % cols < fall->col) fall->col = at % cols;
        if (at % cols >= fall->cols) fall->cols = at % cols + 1;
    }
    for (int i = 0; i < game->fall_count; i++) game->falls[i].cols -= game->falls[i].col;
}

static bool lowest_in_column(const model *game, int at) {
    for (int below = at + game->cols; below < game->rows * game->cols; below += game->cols)
        if (game->owner[below]) return false;
    return true;
}

void model_settle(model *game) {
    lift_floating(game);
    int area = game->rows * game->cols;
    game->hook = game->fall_count == 1;
    for (int step = 1, falling = game->fall_count; falling; step++) {
        for (int at = 0; at < area; at++) {
            if (!game->owner[at]) continue;
            mineral_fall *fall = &game->falls[game->owner[at] - 1];
            int beneath = at + (step + 1) * game->cols;
            if (fall->distance && fall->distance < step) continue;
            if (beneath < area && game->cells[beneath] != 'x') continue;
            falling -= !fall->distance;
            fall->distance = step;
            if (game->hook && lowest_in_column(game, at)) game->hook = false;
        }
        for (int at = 0; at < area; at++)
            if (game->owner[at] && game->falls[game->owner[at] - 1].distance == step)
                game->cells[at + step * game->cols] = 'x';
    }
}

mineral_event model_strike(model *game, mineral_side from, int height) {
    int row = game->rows - height;
    for (int i = 0; i < game->cols; i++) {
        int col = from == MINERAL_LEFT ? i : game->cols - 1 - i;
        if (game->cells[row * game->cols + col] != 'x') continue;
        game->cells[row * game->cols + col] = '.';
        return (mineral_event){.hit = true, .row = row, .col = col};
    }
    return (mineral_event){.hit = false};
}

mineral_event model_throw(model *game, mineral_side from, int height) {
    mineral_event event = model_strike(game, from, height);
    model_settle(game);
    event.falls = game->fall_count;
    return event;
}
