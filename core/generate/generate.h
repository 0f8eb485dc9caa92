/* The generator's choice of throws, for caves that were drawn elsewhere. */
#ifndef MINERAL_GENERATE_H
#define MINERAL_GENERATE_H

#include "../mineral.h"
#include "rng.h"

/* Chooses and plays the recipe's throws from index `first` on, each from heights that are `spacing`
 * apart. Returns how many throws the game has by the time that it is done, finds no legal throw, or
 * is stopped; the last sets `status`. */
int mn_choose_throws(mineral_cave *cave, const mineral_recipe *recipe, int first, int spacing,
                     struct rng *rng, int *heights, mineral_status *status);

#endif
