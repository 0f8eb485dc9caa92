/* The known mistakes. */
#ifndef MINERAL_MISTAKES_H
#define MINERAL_MISTAKES_H

#include "wrong_game.h"

/* NULL if there is no such mistake. */
const struct mistake *mn_mistake(mineral_mistake mistake);

#endif
