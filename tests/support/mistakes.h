/* Solvers with one mistake each, of the kinds that people make. They measure the generator. */
#ifndef MISTAKES_H
#define MISTAKES_H

#include "model.h"

typedef enum mistake {
    NO_MISTAKE,
    LOWEST_ROW_ONLY,
    LOWEST_CELLS_ONLY, /* wrong on 18500 alone */
    BELOW_ALWAYS_RESTS,
    LOOKS_ONLY_ABOVE,
    STICKS_TO_SIDES,
    DROPS_ONE_ROW,
    BLOCKS_ITSELF,
    MISS_KEEPS_THE_SIDE,
    MISTAKE_COUNT,
} mistake;

void play_with_mistake(model *game, const int *heights, int throws, mistake made);

#endif
