/* The library's known mistakes, played as wrong solutions. */
#ifndef WRONG_GAMES_H
#define WRONG_GAMES_H

#include <stdlib.h>
#include <string.h>

#include "case/case.h"

static inline bool exposes(const mineral_case *game, int mistake) {
    char right[MAX_CELLS], wrong[MAX_CELLS];
    if (mineral_play(game, game->throws, right) != MINERAL_OK ||
        mineral_play_wrongly(game, (mineral_mistake)mistake, wrong) != MINERAL_OK)
        abort();
    return memcmp(wrong, right, (size_t)area_of(game)) != 0;
}

static inline bool is_mistake_on(mineral_judge judge, int mistake) {
    return judge != MINERAL_JUDGE_2933 || mistake != MINERAL_MISTAKE_LOWEST_CELLS_ONLY;
}

#endif
