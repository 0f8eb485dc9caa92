/* Caves that grow one cell at a time. */
#ifndef MINERAL_GROW_H
#define MINERAL_GROW_H

#include "../case/case.h"
#include "rng.h"

/* Adds up to `count` minerals in cells that hold '.', each beside one that is there already.
 * A cell that would close a loop is taken `loop_percent` times in 100. With none, the minerals are
 * trees, and most hits cause a fall; with some, a piece may still hang on by a long way round. */
void mn_grow(struct rng *rng, mineral_case *game, int count, int loop_percent);

#endif
