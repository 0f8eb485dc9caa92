/* Staging a fall: draw a piece of any shape that hangs from a single cell, its peg; choose how far
 * it falls and which of its cells lands; then build, around its path, whatever holds up the peg and
 * the landing place.
 *
 * Throws at a random cave almost always drop a small piece by one row. Here the fall is chosen
 * first, so a long drop past a ledge, or a hook, is as easy to get as any other. */
#include "stage.h"

#include <string.h>

#include "grow.h"

/* What a cell holds until the cave is finished, besides x for a mineral that rests. */
enum {
    FREE = '.',
    PEG = 'p',
    PIECE = 'o',
    PATH = '|',  /* a piece falls through it */
    CLEAR = ' ', /* a stick flies through it, or a mineral in it would hold a piece up */
};

enum { ATTEMPTS = 400 }; /* at one fall, before the cave counts as full */

enum fall_kind {
    PLAIN,
    LEDGE, /* a ledge reaches in between two arms of the piece, which lands on a lowest cell */
    HOOK,  /* the piece lands on that ledge alone */
};

struct stage {
    struct rng *rng;
    mineral_case *game;
    int peg;
    struct cell_set piece, search;
};

static bool is_mineral(char cell) {
    return cell == 'x' || cell == PEG || cell == PIECE;
}

static bool is_in_the_way(char cell) {
    return is_mineral(cell) || cell == PATH;
}

/* Puts the peg where a stick from that side will reach it, often right at the wall. On failure,
 * draws nothing. */
static bool place_peg(struct stage *stage, mineral_side from) {
    mineral_case *game = stage->game;
    int step = from == MINERAL_LEFT ? 1 : -1, open = 0;
    int wall =
        rng_between(stage->rng, 0, game->rows - 1) * game->cols + (step < 0) * (game->cols - 1);
    while (open < game->cols && !is_in_the_way(game->cells[wall + open * step])) open++;
    if (!open) return false;

    int depth = rng_one_in(stage->rng, 3) ? 0 : rng_between(stage->rng, 0, open - 1);
    stage->peg = wall + depth * step;
    if (game->cells[stage->peg] != FREE) return false;
    for (int cell = wall; cell != stage->peg; cell += step) game->cells[cell] = CLEAR;
    game->cells[stage->peg] = PEG;
    return true;
}

static bool piece_may_enter(const struct stage *stage, int cell) {
    const mineral_case *game = stage->game;
    if (cell == NO_CELL || game->cells[cell] != FREE || is_on_floor(game, cell)) return false;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        int next = neighbour(game, cell, direction);
        if (next == NO_CELL || next == stage->peg || stage->piece.has[next]) continue;
        if (is_mineral(game->cells[next])) return false;
    }
    return true;
}

/* Returns the cell where the line ends. */
static int draw_line(struct stage *stage, int pen, int direction, int length) {
    for (; length > 0; length--) {
        int next = neighbour(stage->game, pen, direction);
        if (piece_may_enter(stage, next) && !stage->piece.has[next]) set_add(&stage->piece, next);
        if (next != NO_CELL && stage->piece.has[next]) pen = next;
    }
    return pen;
}

static int any_cell(struct stage *stage) {
    return stage->piece.cells[rng_between(stage->rng, 0, stage->piece.count - 1)];
}

/* A C or an E that opens to the left or the right: a spine with two or three arms. */
static void draw_arms(struct stage *stage, int pen) {
    int along = rng_one_in(stage->rng, 2) ? UP : DOWN;
    int across = rng_one_in(stage->rng, 2) ? LEFT : RIGHT;
    for (int arms = rng_between(stage->rng, 2, 3); arms > 0; arms--) {
        draw_line(stage, pen, across, rng_between(stage->rng, 2, 4));
        if (arms > 1) pen = draw_line(stage, pen, along, rng_between(stage->rng, 2, 7));
    }
}

/* Straight lines, the first from the peg, and each other from the end of the last or a branch. */
static bool draw_piece(struct stage *stage, enum fall_kind kind) {
    set_clear(&stage->piece);
    int pen = stage->peg, max_length = rng_between(stage->rng, 1, kind == PLAIN ? 7 : 2);
    for (int lines = rng_between(stage->rng, 1, kind == PLAIN ? 9 : 3); lines > 0; lines--) {
        if (stage->piece.count && rng_one_in(stage->rng, 4)) pen = any_cell(stage);
        int direction = rng_between(stage->rng, 0, DIRECTIONS - 1);
        pen = draw_line(stage, pen, direction, rng_between(stage->rng, 1, max_length));
    }
    if (!stage->piece.count) return false;
    if (kind != PLAIN) draw_arms(stage, any_cell(stage));
    return true;
}

/* How far the piece can fall before it meets the floor or anything that is there already. */
static int measure_room(const struct stage *stage) {
    const mineral_case *game = stage->game;
    for (int distance = 1;; distance++)
        for (int i = 0; i < stage->piece.count; i++) {
            int cell = stage->piece.cells[i] + distance * game->cols;
            if (cell >= area_of(game) || (cell != stage->peg && is_in_the_way(game->cells[cell])))
                return distance - 1;
        }
}

static void reserve_path(struct stage *stage, int distance) {
    mineral_case *game = stage->game;
    for (int i = 0; i < stage->piece.count; i++) {
        int cell = stage->piece.cells[i];
        game->cells[cell] = PIECE;
        for (int down = 1; down <= distance; down++) {
            char *below = &game->cells[cell + down * game->cols];
            if (!is_mineral(*below)) *below = PATH;
        }
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            int next = neighbour(game, cell, direction);
            if (next != NO_CELL && game->cells[next] == FREE) game->cells[next] = CLEAR;
        }
    }
}

static bool has_piece_below(const struct stage *stage, int cell) {
    for (cell += stage->game->cols; cell < area_of(stage->game); cell += stage->game->cols)
        if (stage->piece.has[cell]) return true;
    return false;
}

/* A free cell that would stop the piece after `distance` rows, or NO_CELL. A `ledge` has another
 * part of the piece below it. Unless `col` is NO_CELL, it is in that column. */
static int choose_landing(struct stage *stage, int distance, bool ledge, int col) {
    const mineral_case *game = stage->game;
    int chosen = NO_CELL, choices = 0;
    for (int i = 0; i < stage->piece.count; i++) {
        int cell = stage->piece.cells[i], landing = cell + (distance + 1) * game->cols;
        if (landing >= area_of(game) || game->cells[landing] != FREE) continue;
        if (col != NO_CELL && landing % game->cols != col) continue;
        if (ledge ? !has_piece_below(stage, landing) : has_piece_below(stage, cell)) continue;
        if (rng_one_in(stage->rng, ++choices)) chosen = landing;
    }
    return chosen;
}

/* Joins `start` to the floor, or to a mineral that rests, by a shortest line of free cells. */
static bool support(struct stage *stage, int start) {
    mineral_case *game = stage->game;
    struct cell_set *search = &stage->search;
    int16_t came_from[MAX_CELLS];
    set_clear(search);
    set_add(search, start);
    for (int i = 0; i < search->count; i++) {
        int cell = search->cells[i], turn = rng_between(stage->rng, 0, DIRECTIONS - 1);
        if (is_on_floor(game, cell) || game->cells[cell] == 'x') {
            for (; cell != start; cell = came_from[cell]) game->cells[cell] = 'x';
            return true;
        }
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            int next = neighbour(game, cell, (direction + turn) % DIRECTIONS);
            if (next == NO_CELL || search->has[next]) continue;
            if (game->cells[next] != FREE && game->cells[next] != 'x') continue;
            set_add(search, next);
            came_from[next] = (int16_t)cell;
        }
    }
    return false;
}

/* A second place to land would hide a solution's failure to see the first. */
static void forbid_other_landings(struct stage *stage, int distance) {
    mineral_case *game = stage->game;
    for (int i = 0; i < stage->piece.count; i++) {
        int cell = stage->piece.cells[i] + (distance + 1) * game->cols;
        if (cell < area_of(game) && game->cells[cell] == FREE) game->cells[cell] = CLEAR;
    }
}

/* Accepts NO_CELL. */
static bool build(struct stage *stage, int cell) {
    if (cell == NO_CELL) return true;
    if (!support(stage, cell)) return false;
    stage->game->cells[cell] = 'x';
    return true;
}

/* Now and then from every free side, so that the hit splits its cluster in three. */
static bool support_peg(struct stage *stage) {
    if (!rng_one_in(stage->rng, 3)) return support(stage, stage->peg);
    int supports = 0;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        int next = neighbour(stage->game, stage->peg, direction);
        supports += next != NO_CELL && stage->game->cells[next] == FREE && build(stage, next);
    }
    return supports > 1;
}

/* On failure, leaves half a drawing behind. */
static bool try_fall(struct stage *stage, enum fall_kind kind) {
    if (!draw_piece(stage, kind)) return false;
    int room = measure_room(stage), longest = room - (kind != PLAIN);
    if (longest < 1) return false;
    /* Short falls leave room for more of them. */
    if (longest > 4 && !rng_one_in(stage->rng, 4)) longest = 4;
    int distance = rng_between(stage->rng, 1, longest), ledge = NO_CELL, landing = NO_CELL;
    reserve_path(stage, distance);

    if (kind != PLAIN) {
        int spare = kind == LEDGE && !rng_one_in(stage->rng, 4);
        ledge = choose_landing(stage, distance + spare, true, NO_CELL);
        if (ledge == NO_CELL) return false;
    }
    if (kind != HOOK && distance < room) {
        /* Two stops in one column, of which a solution may see only the upper. */
        bool under_ledge = kind == LEDGE && !rng_one_in(stage->rng, 3);
        landing = choose_landing(stage, distance, false,
                                 under_ledge ? ledge % stage->game->cols : NO_CELL);
        if (landing == NO_CELL) return false;
    }
    forbid_other_landings(stage, distance);
    return build(stage, ledge) && build(stage, landing) && support_peg(stage);
}

static bool add_fall(struct stage *stage, mineral_side from, enum fall_kind kind) {
    mineral_case *game = stage->game;
    char before[MAX_CELLS];
    memcpy(before, game->cells, (size_t)area_of(game));
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
        if (!place_peg(stage, from)) continue;
        if (try_fall(stage, kind)) return true;
        memcpy(game->cells, before, (size_t)area_of(game));
    }
    return false;
}

int mn_stage_falls(struct rng *rng, mineral_case *game, bool hooks) {
    struct stage stage = {.rng = rng, .game = game};
    int count = 0;
    for (; count < game->throws; count++) {
        mineral_side from = side_of_throw(count);
        enum fall_kind kind = (enum fall_kind)rng_between(rng, PLAIN, hooks ? HOOK : LEDGE);
        if (!add_fall(&stage, from, kind) && !add_fall(&stage, from, PLAIN)) break;
        game->heights[count] = game->rows - stage.peg / game->cols;
    }
    /* Minerals beside the paths, which the pieces must brush past. */
    mn_grow(rng, game, rng_between(rng, 0, area_of(game) / 3), 30);
    for (int cell = 0; cell < area_of(game); cell++)
        game->cells[cell] = is_mineral(game->cells[cell]) ? 'x' : '.';
    return count;
}
