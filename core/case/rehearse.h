/* Trying a throw without making it. */
#ifndef MINERAL_REHEARSE_H
#define MINERAL_REHEARSE_H

#include "../mineral.h"

/* Features of a single cluster's fall that wrong solutions often mishandle, as bits. */
enum trait {
    TRAIT_FAR = 1,         /* it falls more than one row */
    TRAIT_HANGING = 2,     /* all of it was below the cell that broke */
    TRAIT_CAUGHT_HIGH = 4, /* a higher row stops it, and its lowest row stays in the air */
    TRAIT_OVERTAKING = 8,  /* an upper part crosses a gap, to where a lower part was */
    TRAIT_HOOK = 16,       /* the lowest cell of each of its columns stays in the air */
};

typedef struct rehearsal {
    mineral_event event;
    unsigned traits; /* 0 unless exactly one cluster falls */
} rehearsal;

/* What mineral_throw would do, for a `height` inside the cave. The cells and the verdict stay as
 * they are, but the falls of the latest real throw are forgotten. */
rehearsal mn_rehearse(mineral_cave *cave, mineral_side from, int height);

#endif
