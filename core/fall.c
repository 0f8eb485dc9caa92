/* Dropping the one or two clusters that a throw freed.
 *
 * A cluster is out of the cave while it falls, so it is stopped by the first mineral that any of
 * its cells meets. Only its undersides, the cells above a gap, need to look. One that reaches
 * another cell of the cluster retires, because that cell meets everything sooner. So each gap is
 * crossed once at most.
 *
 * Two clusters fall side by side and cannot meet until one has landed. The other then falls on
 * from there, into a cave that holds the first. */
#include "cave.h"

void mn_lift(mineral_cave *cave, region *cells) {
    region_toggle(cells, cave->minerals, 0);
    cave->freed[cave->falls++] = (cluster){.cells = cells, .height = 1};
}

/* Whether `columns` are empty in all that tile `at` passes in the 8 steps from `down` on. */
static inline bool is_clear(const tile *plane, size_t at, int down, tile columns) {
    return !any_bit((sixteen_bytes)(two_tiles_at(plane, at, down) & columns));
}

/* The first number of rows past `fallen`, from `down` on, after which `under` has a mineral beneath
 * it, or `limit` if that comes first. Retires the cells of `under` that reach the cluster's `own`.
 */
static inline int look_down(const tile *minerals, const tile *own, patch *under, int fallen,
                            int down, int limit) {
    tile columns = tile_columns(under->cells) * TILE_LEFT;
    while (down < limit && is_clear(minerals, under->at, fallen + down + 1, columns) &&
           is_clear(own, under->at, down + 1, columns))
        down += 8;
    for (; down < limit && under->cells; down++) {
        if (under->cells & tile_at(minerals, under->at, fallen + down + 1)) return down;
        under->cells &= ~tile_at(own, under->at, down + 1);
    }
    return limit;
}

/* Where a cluster that has `fallen` so far, and has nothing beneath it there, will stop. */
static int find_stop(const mineral_cave *cave, const cluster *freed, int fallen) {
    const region own = *freed->cells;
    const tile *minerals = cave->minerals;
    patch *undersides = cave->undersides;

    /* Most clusters fall one row, into the broken cell's place, which is near their first tile. */
    size_t count = 0;
    for (size_t up = 0; up < freed->height; up++)
        for (size_t i = 0; i < own.count; i++) {
            size_t at = own.tiles[i] - up;
            if (own.cells[at] & tile_at(minerals, at, fallen + 2)) return fallen + 1;
            undersides[count] = (patch){at, own.cells[at] & ~tile_at(own.cells, at, 1)};
            count += undersides[count].cells != 0;
        }

    /* The reach grows by rounds, so that no underside looks much further than the fall goes. */
    for (int from = 2, reach = 8;; from = reach, reach *= 2) {
        int nearest = reach;
        size_t kept = 0;
        for (size_t i = 0; i < count; i++) {
            patch under = undersides[i];
            nearest = look_down(minerals, own.cells, &under, fallen, from, nearest);
            undersides[kept] = under;
            kept += under.cells != 0;
        }
        if (nearest < reach) return fallen + nearest;
        count = kept;
    }
}

/* Whether each of the cells that stop a cluster has more of that cluster below it. */
static bool hooked(const mineral_cave *cave, const cluster *lone) {
    const region own = *lone->cells;
    for (size_t i = 0; i < own.count; i++) {
        size_t at = own.tiles[i];
        tile stopped = own.cells[at] & tile_at(cave->minerals, at, lone->fall.distance + 1);
        if (!stopped) continue;
        unsigned lowest = tile_columns(stopped & tile_lowest_cells(own.cells[at]));
        /* A cluster of n tiles is at most n tiles tall. */
        size_t to_floor = cave->stride - 1 - (uint32_t)at % (uint32_t)cave->stride;
        size_t end = at + (own.count < to_floor ? own.count : to_floor);
        while (lowest && ++at < end)
            if (own.cells[at]) lowest &= ~tile_columns(own.cells[at]);
        if (lowest) return false;
    }
    return true;
}

bool mn_drop(mineral_cave *cave) {
    cluster *first = &cave->freed[0], *second = &cave->freed[1];
    first->fall.distance = find_stop(cave, first, 0);
    if (cave->falls == 1) {
        /* Nothing rests inside a box, so what stops one is below all of it. */
        bool hook = first->height == 1 && hooked(cave, first);
        cluster_toggle(first, cave->minerals, first->fall.distance);
        return hook;
    }

    second->fall.distance = find_stop(cave, second, 0);
    cluster *sooner = first->fall.distance <= second->fall.distance ? first : second;
    cluster *later = sooner == first ? second : first;
    cluster_toggle(sooner, cave->minerals, sooner->fall.distance);
    if (later->fall.distance > sooner->fall.distance)
        later->fall.distance = find_stop(cave, later, sooner->fall.distance);
    cluster_toggle(later, cave->minerals, later->fall.distance);
    return false;
}
