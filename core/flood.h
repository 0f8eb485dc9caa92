/* Sets of cells, and the flood fill that grows one a tile at a time. */
#ifndef MINERAL_FLOOD_H
#define MINERAL_FLOOD_H

#include <stdbool.h>

#include "tile.h"

/* A set of cells whose cost follows its size, not the cave's. */
typedef struct region {
    tile *cells;     /* a plane, empty outside the listed tiles */
    uint32_t *tiles; /* each occupied tile once */
    size_t count;
} region;

static inline void region_add(region *set, size_t at, tile cells) {
    /* Without a branch, which would be unpredictable. The list has room for the spare entry. */
    set->tiles[set->count] = (uint32_t)at;
    set->count += (size_t)(!set->cells[at] & !!cells);
    set->cells[at] |= cells;
}

/* Adds the cells of tile `at`, moved `down` rows. */
static inline void region_add_lower(region *set, size_t at, tile cells, int down) {
    region_add(set, at + (size_t)down / 8, tile_upper_part(cells, down));
    region_add(set, at + (size_t)down / 8 + 1, tile_lower_part(cells, down));
}

static inline void region_clear(region *set) {
    for (size_t i = 0, count = set->count; i < count; i++) set->cells[set->tiles[i]] = 0;
    set->count = 0;
}

/* A region that is still spreading. Tile 0 is outside the cave, so 0 can mean "none". */
typedef struct flood {
    region seen;
    uint32_t *next;    /* the queue of tiles to visit, linked; 0 for a tile that is not in it */
    size_t head, tail; /* head is 0 when the queue is empty; the tail links to itself */
} flood;

static inline bool flood_done(const flood *fill) {
    return !fill->head;
}

/* Adds `cells`, and returns whether their tile must now join the queue. */
static inline bool flood_reach(flood *fill, size_t at, tile cells) {
    if (!(cells & ~fill->seen.cells[at])) return false;
    region_add(&fill->seen, at, cells);
    return !fill->next[at];
}

/* Spreads from `cells` as well, after all that is queued. */
static inline void flood_seed(flood *fill, size_t at, tile cells) {
    if (!flood_reach(fill, at, cells)) return;
    if (fill->head)
        fill->next[fill->tail] = (uint32_t)at;
    else
        fill->head = at;
    fill->next[at] = (uint32_t)at;
    fill->tail = at;
}

/* Spreads from `cells` as well, before all that is queued. */
static inline void flood_seed_first(flood *fill, size_t at, tile cells) {
    if (!flood_reach(fill, at, cells)) return;
    if (!fill->head) fill->head = fill->tail = at;
    fill->next[at] = (uint32_t)fill->head;
    fill->head = at;
}

/* Fills the next tile through `plane`, seeds its four neighbours, and returns its index. The way
 * down jumps the queue, so that a resting cluster finds the floor without being explored. */
static inline __attribute__((always_inline)) size_t flood_step(flood *fill, const tile *plane,
                                                               size_t stride) {
    size_t at = fill->head;
    fill->head = at == fill->tail ? 0 : fill->next[at];
    fill->next[at] = 0;

    tile cells = fill->seen.cells[at] = tile_fill(fill->seen.cells[at], plane[at]);
    flood_seed_first(fill, at + 1, cells >> 56 & plane[at + 1]);
    flood_seed(fill, at - stride, (cells & TILE_LEFT) << 7 & plane[at - stride]);
    flood_seed(fill, at + stride, (cells & TILE_RIGHT) >> 7 & plane[at + stride]);
    flood_seed(fill, at - 1, cells << 56 & plane[at - 1]);
    return at;
}

static inline void flood_finish(flood *fill, const tile *plane, size_t stride) {
    flood local = *fill; /* a copy stays in registers */
    while (!flood_done(&local)) flood_step(&local, plane, stride);
    *fill = local;
}

static inline void flood_clear(flood *fill) {
    for (size_t i = 0, count = fill->seen.count; i < count; i++) {
        fill->seen.cells[fill->seen.tiles[i]] = 0;
        fill->next[fill->seen.tiles[i]] = 0;
    }
    fill->seen.count = fill->head = 0;
}

#endif
