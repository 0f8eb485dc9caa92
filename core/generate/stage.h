/* Caves that are built around their falls. */
#ifndef MINERAL_STAGE_H
#define MINERAL_STAGE_H

#include "../case/case.h"
#include "rng.h"

/* Draws in an empty cave, and sets the heights of the throws that cause the falls. Returns how
 * many there are. One fall may disturb another, so the caller must check that they are legal. */
int mn_stage_falls(struct rng *rng, mineral_case *game, bool hooks);

#endif
