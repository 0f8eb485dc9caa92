/* Creating a cave: one allocation holds everything that a game will ever need. */
#include "cave.h"

#include <stdlib.h>

/* Hands out consecutive parts of a block. Without a block, it only adds up their sizes. */
typedef struct carver {
    char *block;
    size_t used, tiles;
} carver;

static void *carve(carver *from, size_t bytes_per_tile) {
    void *part = from->block ? from->block + from->used : NULL;
    from->used += (from->tiles * bytes_per_tile + 7) / 8 * 8;
    return part;
}

static void carve_region(carver *from, region *set) {
    set->cells = carve(from, sizeof(tile));
    set->tiles = carve(from, sizeof(uint32_t));
}

static void carve_flood(carver *from, flood *fill) {
    carve_region(from, &fill->seen);
    fill->next = carve(from, sizeof(uint32_t));
}

/* Sets the geometry and the pointers, and returns the size of the block that starts with `cave`. */
static size_t lay_out(mineral_cave *cave, int rows, int cols, char *block) {
    cave->rows = rows;
    cave->cols = cols;
    cave->stride = (size_t)rows / 8 + 3; /* with an empty row, so nothing touches the ceiling */
    cave->strips = (size_t)(cols + 7) / 8 + 2;
    cave->headroom = 8 * (int)(cave->stride - 1) - rows;

    carver from = {block, (sizeof *cave + 7) / 8 * 8, cave->stride * cave->strips};
    cave->minerals = carve(&from, sizeof(tile));
    for (int i = 0; i < NEIGHBOURS; i++) carve_flood(&from, &cave->search[i]);
    carve_flood(&from, &cave->ground);
    carve_region(&from, &cave->loose);
    cave->falling = carve(&from, sizeof(tile));
    cave->undersides = carve(&from, sizeof(patch));
    carve_region(&from, &cave->ledges);
    carve_flood(&from, &cave->cluster);
    cave->distances = carve(&from, mn_slot(1, 0) * sizeof(uint16_t));
    return from.used;
}

size_t mineral_footprint(int rows, int cols) {
    if (rows < 1 || rows > MINERAL_SIDE_LIMIT || cols < 1 || cols > MINERAL_SIDE_LIMIT) return 0;
    mineral_cave measured;
    return lay_out(&measured, rows, cols, NULL);
}

static void build_floor_and_ceiling(mineral_cave *cave) {
    for (size_t strip = 1; strip < cave->strips - 1; strip++) {
        size_t ceiling = strip * cave->stride, floor = ceiling + cave->stride - 1;
        cave->loose.cells[ceiling] = TILE_FULL;
        for (int i = 0; i < NEIGHBOURS; i++) cave->search[i].seen.cells[ceiling] = TILE_FULL;
        cave->minerals[floor] = cave->ground.seen.cells[floor] = TILE_FULL;
    }
}

static bool bring_to_rest(mineral_cave *cave, bool settle, mineral_error *error) {
    mn_find_floating(cave);
    if (!cave->clusters) return true;
    if (!settle) {
        error->status = MINERAL_FLOATING;
        mn_next_loose_cell(cave, &error->row, &error->col);
        return false;
    }
    cave->verdict.floating_start = true;
    mn_drop(cave);
    return true;
}

mineral_cave *mineral_create(const char *const *grid, int rows, int cols, bool settle,
                             mineral_error *error) {
    mineral_error unwanted;
    if (!error) error = &unwanted;
    *error = (mineral_error){.status = MINERAL_OK};

    size_t bytes = mineral_footprint(rows, cols);
    mineral_cave *cave = bytes ? calloc(1, bytes) : NULL;
    if (!cave) {
        error->status = bytes ? MINERAL_NO_MEMORY : MINERAL_BAD_SIZE;
        return NULL;
    }
    lay_out(cave, rows, cols, (char *)cave);
    build_floor_and_ceiling(cave);
    if (mn_read_grid(cave, grid, error) && bring_to_rest(cave, settle, error)) return cave;
    free(cave);
    return NULL;
}

void mineral_destroy(mineral_cave *cave) {
    free(cave);
}
