/* Finding a large loose cluster by its outline alone, without exploring it.
 *
 * Take a box that is open to the ceiling. If no mineral in its bottom row stands on another, and
 * none is joined to another through either side, then nothing in it can rest, whatever its shape.
 * That is the case for all above a broken stem, or above the only link between two rows.
 *
 * Along the bottom row, the box can reach as far as the walls, or as the nearest minerals that do
 * stand. A wall closes its side. From a standing mineral, the side moves in until nothing crosses
 * it. The box is then lifted, and later put back, at the speed of copying memory. */
#include "cave.h"

/* What a strip of a box costs beyond its height, in tiles. */
enum { STRIP_COST = 12 };

/* The part of its tile that is in `row` or above it. */
static inline tile rows_down_to(const mineral_cave *cave, int row) {
    return TILE_FULL >> (56 - mn_bit_of(cave, row, 0));
}

/* The columns of a strip in which a mineral in `row` stands on another, or on the floor. */
static inline unsigned standing(const mineral_cave *cave, int row, int col) {
    const uint8_t *bytes = mn_strip_from(cave, cave->minerals, row, col);
    return bytes[0] & bytes[1];
}

/* The columns of a strip that are not joined to the next one, in `row` or above it. */
static inline unsigned parted(const mineral_cave *cave, int row, int col) {
    size_t at = mn_tile_of(cave, row, col), top = mn_tile_of(cave, cave->empty_rows, col);
    const tile *left = cave->minerals, *right = left + cave->stride;
    tile rows = rows_down_to(cave, row), joined = 0;
    for (; at >= top && tile_columns(joined) != 0xFF; at--, rows = TILE_FULL)
        joined |= left[at] & tile_across(left[at], right[at], 1) & rows;
    return ~tile_columns(joined) & 0xFF;
}

/* Gives a bit for each column of the strip that starts at `col`. */
typedef unsigned column_test(const mineral_cave *cave, int row, int col);

/* The first column from `col` rightwards that passes the test, or `end` if none before it does. */
ALWAYS_INLINE int scan_right(const mineral_cave *cave, column_test *test, int row, int col,
                             int end) {
    for (; col < end; col = (col | 7) + 1) {
        unsigned found = test(cave, row, col & ~7) >> (col & 7);
        if (found) return min_int(col + lowest_bit(found), end);
    }
    return end;
}

/* The same leftwards. */
ALWAYS_INLINE int scan_left(const mineral_cave *cave, column_test *test, int row, int col,
                            int end) {
    for (; col > end; col = (col & ~7) - 1) {
        unsigned found = test(cave, row, col & ~7) & 0xFFU >> (7 - (col & 7));
        if (found) return max_int((col & ~7) + highest_bit(found), end);
    }
    return end;
}

static bool find_box(const mineral_cave *cave, position start, size_t budget, box *area) {
    int row = start.row, col = start.col;
    size_t strips = budget / (size_t)((row - cave->empty_rows) / 8 + STRIP_COST);
    int too_wide = 8 * (int)(strips < cave->strips ? strips : cave->strips);
    /* Out to what stands, or to the walls. A scan that the budget ends leaves the box too wide. */
    int right = scan_right(cave, standing, row, col, min_int(cave->cols, col + too_wide)) - 1;
    if (right < col) return false;
    int left = scan_left(cave, standing, row, col, max_int(-1, right - too_wide)) + 1;
    if (right - left + 1 >= too_wide) return false;

    /* Back in, to where nothing crosses. */
    if (right < cave->cols - 1) right = scan_left(cave, parted, row, right, col - 1);
    if (right < col) return false;
    if (left > 0) left = scan_right(cave, parted, row, left - 1, col) + 1;
    if (left > col) return false;

    /* A cluster skips no row, so a search by halves finds most of the space above it. */
    int top = cave->empty_rows;
    for (int step = (row - top) / 2; step >= 8; step /= 2) {
        int first = mn_first_in_row(cave, cave->minerals, top + step, left);
        if (first < 0 || first > right) top += step;
    }
    *area = (box){top, left, row - top + 1, right - left + 1};
    return true;
}

static void lift_box(mineral_cave *cave, box area, region *into) {
    tile *minerals = cave->minerals, *cells = into->cells;
    int bottom = area.row + area.rows - 1, end = area.col + area.cols;
    size_t height = mn_tile_of(cave, bottom, 0) - mn_tile_of(cave, area.row, 0) + 1;
    tile last_rows = rows_down_to(cave, bottom);
    for (int col = area.col & ~7; col < end; col += 8) {
        unsigned inside = 0xFFU << max_int(area.col - col, 0) & 0xFFU >> max_int(col + 8 - end, 0);
        tile columns = inside * TILE_LEFT;
        size_t last = mn_tile_of(cave, bottom, col);
        /* Nothing is above the box, so starting a tile too high, to make pairs, takes no more. */
        for (size_t at = last - height / 2 * 2; at < last; at += 2) {
            two_tiles all = two_tiles_at(minerals, at, 0);
            two_tiles_put(cells, at, 0, all & columns);
            two_tiles_put(minerals, at, 0, all & ~columns);
        }
        cells[last] = minerals[last] & columns & last_rows;
        minerals[last] ^= cells[last];
        into->tiles[into->count++] = (uint32_t)last;
    }
    cave->freed[cave->falls++] = (cluster){.cells = into, .height = height};
}

bool mn_cut_out(mineral_cave *cave, position start, size_t budget, flood *search) {
    box area;
    if (!find_box(cave, start, budget, &area)) return false;
    flood_clear(search);
    lift_box(cave, area, &search->seen);
    return true;
}
