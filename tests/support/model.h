/* The rules, followed to the letter and with no regard for speed: one byte per cell, a fresh
 * search of the whole cave, and one row per step. The library is checked against this. */
#ifndef MODEL_H
#define MODEL_H

#include "mineral.h"

typedef struct model {
    int rows, cols;
    char *cells; /* x and ., row by row */

    /* The latest throw, or settling. */
    int fall_count;
    mineral_fall *falls;
    int *owner; /* per cell, where it was before falling: 1 + its index in `falls`, or 0 */
    bool hook;
} model;

model model_create(const char *cells, int rows, int cols);
void model_destroy(model *game);
void model_settle(model *game);
mineral_event model_throw(model *game, mineral_side from, int height);

/* Gives `label` to the unlabelled cluster at `start`, if there is one, and returns its size. */
int model_label(const model *game, int *labels, int start, int label);

/* Breaks the first mineral in the stick's way, and lets nothing fall. */
mineral_event model_strike(model *game, mineral_side from, int height);

#endif
