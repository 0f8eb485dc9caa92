/* Between characters and tiles.
 *
 * Every game reads and draws the whole grid, which is most of the work when little falls. So
 * neither handles a single character: both take 16 columns of 8 rows, or two tiles, at a time. */
#include "cave.h"

/* Swaps the bits in `mask` with those `shift` higher. */
static inline two_tiles swap_bits(two_tiles tiles, uint64_t mask, int shift) {
    two_tiles differ = (tiles ^ tiles >> shift) & mask;
    return tiles ^ differ ^ differ << shift;
}

/* Turns each tile's rows into its columns, by swapping the two corners off the diagonal of every
 * 2x2 block, then of every 4x4 block, then of the whole tile. */
static inline two_tiles transpose(two_tiles tiles) {
    tiles = swap_bits(tiles, UINT64_C(0x00AA00AA00AA00AA), 7);
    tiles = swap_bits(tiles, UINT64_C(0x0000CCCC0000CCCC), 14);
    return swap_bits(tiles, UINT64_C(0x00000000F0F0F0F0), 28);
}

/* Packs `width` characters, up to 16, from each of up to 8 rows into the bottom rows of two
 * tiles. Clears bytes of `*valid` if a character is not a cell.
 *
 * Each byte of the vector follows one column upwards and shifts in a bit per row. That needs no
 * move between bytes, and leaves a byte per column where a tile has one per row: its transpose. */
static inline two_tiles pack(const char *const *rows, int count, int col, size_t width,
                             sixteen_bytes *valid) {
    sixteen_bytes columns = {0};
#pragma GCC unroll 8
    for (int row = count - 1; row >= 0; row--) {
        sixteen_bytes text = (sixteen_bytes){0} + '.';
        memcpy(&text, rows[row] + col, width);
        /* x and X differ in one bit, so setting it tests for both. */
        sixteen_bytes mineral = (sixteen_bytes)((text | ('x' ^ 'X')) == 'x');
        *valid &= mineral | (sixteen_bytes)(text == '.');
        columns = columns + columns - mineral; /* shifts in a 1 where `mineral` is true, or -1 */
    }
    return transpose((two_tiles)columns) << 8 * (8 - count);
}

/* The same for the 16 columns from `col` on, or for as many as there are. A constant 16 bytes
 * are one load, so at the right wall it steps back to read that many, if the cave has them. */
static inline two_tiles pack_from(const char *const *rows, int count, int col, int cols,
                                  sixteen_bytes *valid) {
    int back = col + 16 - cols;
    if (back <= 0 && count == 8) return pack(rows, 8, col, 16, valid); /* unrolled in full */
    if (back <= 0) return pack(rows, count, col, 16, valid);
    if (back > col) return pack(rows, count, col, (size_t)cols, valid);
    two_tiles last = pack(rows, count, col - back, 16, valid);
    /* Shifts out the `back` columns that were read twice. */
    if (back >= 8) last = (two_tiles){last[1], 0};
    return (two_tiles){tile_across(last[0], last[1], back % 8), tile_across(last[1], 0, back % 8)};
}

/* Whether the 16 columns from `col` on are empty in 8 rows. */
static inline bool only_dots(const char *const *rows, int col) {
    sixteen_bytes differ = {0};
#pragma GCC unroll 8
    for (int row = 0; row < 8; row++) {
        sixteen_bytes text;
        memcpy(&text, rows[row] + col, sizeof text);
        differ |= text ^ '.';
    }
    return !any_bit(differ);
}

/* Names the first character from `row` on that is not a cell. There must be one. */
static void find_stray(const char *const *grid, int row, int cols, mineral_error *error) {
    for (;; row++)
        for (int col = 0; col < cols; col++)
            if (grid[row][col] != '.' && grid[row][col] != 'x' && grid[row][col] != 'X') {
                *error = (mineral_error){MINERAL_BAD_CELL, row, col};
                return;
            }
}

static bool is_empty_row(const char *row, int cols) {
    return row[0] == '.' && !memcmp(row, row + 1, (size_t)cols - 1);
}

bool mn_read_grid(mineral_cave *cave, const char *const *grid, mineral_error *error) {
    int cols = cave->cols;
    size_t stride = cave->stride;
    int row = 0;
    while (row < cave->rows && is_empty_row(grid[row], cols)) row++;
    /* The bottom row ends a tile, so it is the first band of rows that may be short of 8. */
    for (int count = (cave->rows - row - 1) % 8 + 1; row < cave->rows; row += count, count = 8) {
        sixteen_bytes valid = ~(sixteen_bytes){0};
        tile *out = cave->minerals + mn_tile_of(cave, row, 0);
        two_tiles tiles = {0};
        for (int col = 0; col < cols; col += 16, out += 2 * stride) {
            /* Empty space comes in stretches, and is quicker to recognise than to pack. */
            if (!(tiles[0] | tiles[1]) && count == 8 && cols >= 16 &&
                only_dots(grid + row, min_int(col, cols - 16)))
                continue;
            tiles = pack_from(grid + row, count, col, cols, &valid);
            out[0] = tiles[0];
            out[stride] = tiles[1];
        }
        if (any_bit(~valid)) {
            find_stray(grid, row, cols, error);
            return false;
        }
    }
    return true;
}

/* The reverse of pack: writes `cols` characters, up to 16, of each of the top `rows` rows. */
static inline void unpack(two_tiles tiles, int rows, int cols, char *out, size_t pitch) {
    if (!(tiles[0] | tiles[1])) {
#pragma GCC unroll 8
        for (int row = 0; row < rows; row++, out += pitch) memset(out, '.', (size_t)cols);
        return;
    }
    sixteen_bytes columns = (sixteen_bytes)transpose(tiles);
#pragma GCC unroll 8
    for (int row = 0; row < rows; row++, out += pitch) {
        sixteen_bytes empty = (sixteen_bytes)((columns & (uint8_t)(1 << row)) == 0);
        sixteen_bytes text = (empty & ('x' ^ '.')) ^ 'x';
        memcpy(out, &text, (size_t)cols);
    }
}

/* Like mn_window for up to 16 `cols`: from `across`, 0 to 7, columns into tile `at` and `down`
 * rows. */
static inline two_tiles wide_window(const tile *plane, size_t stride, size_t at, int down,
                                    int across, int cols) {
    tile left = tile_at(plane, at, down), middle = tile_at(plane, at + stride, down);
    if (!across) return (two_tiles){left, middle};
    tile right = across + cols > 16 ? tile_at(plane, at + 2 * stride, down) : 0;
    return (two_tiles){tile_across(left, middle, across), tile_across(middle, right, across)};
}

/* Draws blocks of `rows` by `cols`. The last of a row or column overlaps the one before it, so all
 * have one size. */
ALWAYS_INLINE void draw_blocks(const mineral_cave *cave, const tile *plane, box area, int rows,
                               int cols, char *out, size_t pitch) {
    size_t stride = cave->stride;
    for (int down = 0; down < area.rows; down += 8) {
        int row = min_int(down, area.rows - rows), padded = area.row + row + cave->top_padding;
        for (int across = 0; across < area.cols; across += 16) {
            int col = min_int(across, area.cols - cols);
            size_t strip = (size_t)(area.col + col) / 8 + 1;
            two_tiles tiles =
                wide_window(plane, stride, strip * stride, padded, (area.col + col) & 7, cols);
            unpack(tiles, rows, cols, out + (size_t)row * pitch + col, pitch);
        }
    }
}

void mn_draw(const mineral_cave *cave, const tile *plane, box area, char *out, size_t pitch) {
    if (!out || (area.rows > 1 && pitch < (size_t)area.cols)) return;
    if (area.rows >= 8 && area.cols >= 16)
        draw_blocks(cave, plane, area, 8, 16, out, pitch); /* constant sizes compile to 8 stores */
    else
        draw_blocks(cave, plane, area, min_int(area.rows, 8), min_int(area.cols, 16), out, pitch);
}

void mineral_draw(const mineral_cave *cave, char *out, size_t pitch) {
    if (!cave || !out || (cave->rows > 1 && pitch < (size_t)cave->cols)) return;
    int empty = cave->empty_rows;
    for (int row = 0; row < empty; row++)
        memset(out + (size_t)row * pitch, '.', (size_t)cave->cols);
    if (empty < cave->rows)
        mn_draw(cave, cave->minerals, (box){empty, 0, cave->rows - empty, cave->cols},
                out + (size_t)empty * pitch, pitch);
}
