/* Each slip is tried on the right cave before the last throw, and counts only if it gives exactly
 * the answer. Where two would, the one that says more comes first. */
#include "symptoms.h"

#include <stdlib.h>
#include <string.h>

#include "../case/case.h"

enum { MAX_FALLS = 2 };

struct last_throw {
    const char *answer;
    mineral_diagnosis *diagnosis;
    mineral_case before, struck, expected; /* struck: the cell is broken, and nothing has fallen */
    mineral_fall falls[MAX_FALLS];
    struct cell_set loose[MAX_FALLS], resting, piece;
    mineral_case scratch;
};

_Static_assert(sizeof(struct last_throw) <= MINERAL_DIAGNOSE_FOOTPRINT * 2 / 3,
               "a cave has the rest");

static bool is_answer(const struct last_throw *last, const mineral_case *cave) {
    return !memcmp(cave->cells, last->answer, (size_t)area_of(cave));
}

/* Sets the cells of `piece`, moved down by `distance`. Those below the floor are left out. */
static void paint(mineral_case *cave, const struct cell_set *piece, int distance, char value) {
    for (int i = 0; i < piece->count; i++) {
        int cell = piece->cells[i] + distance * cave->cols;
        if (cell < area_of(cave)) cave->cells[cell] = value;
    }
}

/* Leaves the expected cave without `piece`, which fell by `distance`, in the scratch cave. */
static void lift(struct last_throw *last, const struct cell_set *piece, int distance) {
    last->scratch = last->expected;
    paint(&last->scratch, piece, distance, '.');
}

/* Whether the answer is the expected cave, but with `piece` at another distance. */
static bool fell_by(struct last_throw *last, const struct cell_set *piece, int right, int actual) {
    lift(last, piece, right);
    paint(&last->scratch, piece, actual, 'x');
    return is_answer(last, &last->scratch);
}

static bool found(struct last_throw *last, mineral_symptom symptom, mineral_fall fall, int actual) {
    last->diagnosis->symptom = symptom;
    last->diagnosis->fall = fall;
    last->diagnosis->actual_distance = actual;
    return true;
}

static bool find_wrong_distance(struct last_throw *last) {
    int falls = last->diagnosis->event.falls;
    if (falls && is_answer(last, &last->struck))
        return found(last, MINERAL_SYMPTOM_DID_NOT_FALL, last->falls[0], 0);
    for (int i = 0; i < falls; i++) {
        mineral_fall fall = last->falls[i];
        for (int actual = 0; fall.row + fall.rows + actual <= last->before.rows; actual++) {
            if (!fell_by(last, &last->loose[i], fall.distance, actual)) continue;
            mineral_symptom symptom = !actual                  ? MINERAL_SYMPTOM_DID_NOT_FALL
                                      : actual < fall.distance ? MINERAL_SYMPTOM_STOPPED_EARLY
                                                               : MINERAL_SYMPTOM_FELL_TOO_FAR;
            return found(last, symptom, fall, actual);
        }
    }
    return false;
}

/* Falls keep each column's count, so a cell can only have broken where that count is one less. */
static int find_shorter_column(const struct last_throw *last) {
    int lost[MAX_SIDE] = {0}, cols = last->before.cols, shorter = NO_CELL;
    for (int cell = 0; cell < area_of(&last->before); cell++)
        lost[cell % cols] += (last->before.cells[cell] == 'x') - (last->answer[cell] == 'x');
    for (int col = 0; col < cols; col++) {
        if (lost[col] && (lost[col] != 1 || shorter != NO_CELL)) return NO_CELL;
        if (lost[col]) shorter = col;
    }
    return shorter;
}

/* Tries no hit at all, and then a hit in each of `count` rows from `first`, going round. */
static bool find_wrong_hit(struct last_throw *last, int first, int count, mineral_error *error) {
    bool matches = is_answer(last, &last->before);
    int col = find_shorter_column(last);
    for (int i = 0; col != NO_CELL && !matches && i < count && !error->status; i++) {
        int row = (first + i) % last->before.rows, cell = row * last->before.cols + col;
        if (last->before.cells[cell] != 'x') continue;
        last->scratch = last->before;
        last->scratch.cells[cell] = '.';
        mineral_cave *cave = mn_create_cave(&last->scratch, true, error);
        if (!cave) return false;
        mineral_draw(cave, last->scratch.cells, (size_t)last->scratch.cols);
        mineral_destroy(cave);
        matches = is_answer(last, &last->scratch);
        if (matches) last->diagnosis->actual = (mineral_event){.hit = true, .row = row, .col = col};
    }
    if (matches) last->diagnosis->symptom = MINERAL_SYMPTOM_WRONG_HIT;
    return matches;
}

/* Whether each cell of `piece` can fall by a distance of its own, perhaps into another mineral, to
 * turn the scratch cave into the answer. Going down a column, every new mineral needs a cell of the
 * piece at or above it, and the piece's lowest cell needs a mineral to end in. */
static bool can_scatter(const struct last_throw *last, const struct cell_set *piece) {
    const mineral_case *rest = &last->scratch;
    for (int col = 0; col < rest->cols; col++) {
        int unused = 0;
        bool in_the_air = false;
        for (int cell = col; cell < area_of(rest); cell += rest->cols) {
            bool was = rest->cells[cell] == 'x', is = last->answer[cell] == 'x';
            unused += piece->has[cell] - (is && !was);
            in_the_air = !is && (in_the_air || piece->has[cell]);
            if (unused < 0 || (was && !is)) return false;
        }
        if (in_the_air) return false;
    }
    return true;
}

static bool find_changed_shape(struct last_throw *last) {
    for (int i = 0; i < last->diagnosis->event.falls; i++) {
        lift(last, &last->loose[i], last->falls[i].distance);
        if (can_scatter(last, &last->loose[i]))
            return found(last, MINERAL_SYMPTOM_SHAPE_CHANGED, last->falls[i], 0);
    }
    return false;
}

static mineral_fall describe(const struct cell_set *piece, int cols) {
    int top = MAX_SIDE, left = MAX_SIDE, bottom = 0, right = 0;
    for (int i = 0; i < piece->count; i++) {
        int row = piece->cells[i] / cols, col = piece->cells[i] % cols;
        if (row < top) top = row;
        if (row > bottom) bottom = row;
        if (col < left) left = col;
        if (col > right) right = col;
    }
    return (mineral_fall){top, left, bottom - top + 1, right - left + 1, piece->count, 0};
}

/* Selects the resting cells that must have moved, if one piece fell by `distance` into empty
 * cells: each that is missing, from the `first`, and each that it or such a cell fell into. Returns
 * whether they are joined, and the answer has them where they would land. */
static bool select_moved(struct last_throw *last, int first, int distance) {
    const mineral_case *expected = &last->expected;
    int shift = distance * expected->cols, count = 0;
    memset(last->scratch.cells, '.', MAX_CELLS);
    for (int cell = first; cell < area_of(expected); cell++) {
        bool entered = cell >= shift && last->scratch.cells[cell - shift] == 'x';
        if (!last->resting.has[cell] || (last->answer[cell] == 'x' && !entered)) continue;
        if (cell + shift >= area_of(expected) || last->answer[cell + shift] != 'x') return false;
        last->scratch.cells[cell] = 'x';
        count++;
    }
    set_clear(&last->piece);
    set_add(&last->piece, first);
    mn_spread(&last->scratch, &last->piece);
    return last->piece.count == count;
}

/* A part of a resting cluster fell, or a whole one sank partly through the floor. */
static bool find_resting_fall(struct last_throw *last) {
    const mineral_case *struck = &last->struck;
    struct cell_set *piece = &last->piece;
    int missing = 0;
    while (missing < area_of(struck) &&
           (!last->resting.has[missing] || last->answer[missing] == 'x'))
        missing++;
    if (missing == area_of(struck)) return false;
    for (int distance = 1; distance < struck->rows; distance++)
        if (select_moved(last, missing, distance) && fell_by(last, piece, 0, distance))
            return found(last, MINERAL_SYMPTOM_RESTING_FELL, describe(piece, struck->cols),
                         distance);

    set_clear(piece);
    set_add(piece, missing);
    mn_spread(struck, piece);
    mineral_fall cluster = describe(piece, struck->cols);
    for (int distance = 1; distance < cluster.rows; distance++)
        if (fell_by(last, piece, 0, distance))
            return found(last, MINERAL_SYMPTOM_RESTING_FELL, cluster, distance);
    return false;
}

/* Plays the last throw on `cave`, and notes each stage of it. */
static void record(struct last_throw *last, mineral_cave *cave, mineral_side from, int height) {
    int cols = last->before.cols;
    mineral_event *event = &last->diagnosis->event;
    mineral_draw(cave, last->before.cells, (size_t)cols);
    last->expected = last->struck = last->scratch = last->before;
    mineral_throw(cave, from, height, event);
    mineral_draw(cave, last->expected.cells, (size_t)cols);
    if (event->hit) last->struck.cells[event->row * cols + event->col] = '.';
    mn_find_resting(&last->struck, &last->resting);

    for (int i = 0; i < MAX_FALLS && mineral_next_fall(cave, &last->falls[i]); i++) {
        char *drawing = memset(last->scratch.cells, '.', MAX_CELLS);
        mineral_draw_fall(cave, &drawing[last->falls[i].row * cols + last->falls[i].col],
                          (size_t)cols);
        for (int cell = 0; cell < area_of(&last->before); cell++)
            if (drawing[cell] == 'x') set_add(&last->loose[i], cell);
    }
}

mineral_status mn_find_symptom(const mineral_answer *answer, mineral_diagnosis *diagnosis) {
    const mineral_case *game = answer->game;
    int index = game->throws - 1, height = game->heights[index];
    mineral_error error;
    mineral_cave *cave = mn_replay(game, answer->sides, index, &error);
    if (!cave) return error.status;
    struct last_throw *last = calloc(1, sizeof *last);
    if (last) {
        last->answer = answer->cells;
        last->diagnosis = diagnosis;
        last->before = *game;
        record(last, cave, side_in(answer->sides, index), height);
        diagnosis->fall = last->falls[0];
    }
    mineral_destroy(cave);
    if (!last) return MINERAL_NO_MEMORY;

    /* A hit in the wrong row can mimic much else in a small cave, so it comes late. */
    int row = game->rows - height;
    if (!is_answer(last, &last->expected) && !find_wrong_distance(last) &&
        !find_wrong_hit(last, row, 1, &error) && !find_changed_shape(last) &&
        !find_wrong_hit(last, row + 1, game->rows - 1, &error))
        find_resting_fall(last);
    free(last);
    return error.status;
}
