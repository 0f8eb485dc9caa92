/* The library against the naive model, event by event. */
#include "case/rehearse.h"
#include "model.h"
#include "unit.h"

enum { MOST_CELLS = 140 * 140 };

typedef struct pair {
    mineral_cave *cave;
    model naive;
    int throws;
    mineral_verdict verdict;
} pair;

/* So that a test can tell that its games held the hard cases. */
static struct { int falls, pairs, hooks; } met;

static uint64_t dice;

static int roll(int sides) {
    dice = dice * 6364136223846793005U + 1442695040888963407U;
    return (int)((dice >> 33) % (uint64_t)sides);
}

static void expect_same_falls_and_grid(pair *game) {
    static char drawn[MOST_CELLS];
    const model *naive = &game->naive;
    mineral_fall fall;
    for (int i = 0; i < naive->fall_count; i++) {
        assert_true(mineral_next_fall(game->cave, &fall));
        assert_memory_equal(&fall, &naive->falls[i], sizeof fall);
        mineral_draw_fall(game->cave, drawn, (size_t)fall.cols);
        for (int at = 0; at < fall.rows * fall.cols; at++) {
            int cell = (fall.row + at / fall.cols) * naive->cols + fall.col + at % fall.cols;
            if (drawn[at] != (naive->owner[cell] == i + 1 ? 'x' : '.')) fail_msg("wrong shape");
        }
    }
    assert_false(mineral_next_fall(game->cave, &fall));
    mineral_draw(game->cave, drawn, (size_t)naive->cols);
    assert_int_equal(memcmp(drawn, naive->cells, (size_t)naive->rows * (size_t)naive->cols), 0);
}

static pair begin(const char *cells, int rows, int cols) {
    pair game = {.cave = cave_of(cells, rows, cols, true, NULL),
                 .naive = model_create(cells, rows, cols)};
    model_settle(&game.naive);
    expect_same_falls_and_grid(&game);
    assert_int_equal(mineral_review(game.cave).floating_start, game.naive.fall_count > 0);
    return game;
}

static void play(pair *game, mineral_side from, int height) {
    mineral_event event, expected = model_throw(&game->naive, from, height);
    assert_true(mineral_throw(game->cave, from, height, &event));
    assert_int_equal(event.hit, expected.hit);
    assert_int_equal(event.row, expected.row);
    assert_int_equal(event.col, expected.col);
    assert_int_equal(event.falls, expected.falls);
    expect_same_falls_and_grid(game);

    game->throws++;
    if (event.falls == 2 && !game->verdict.two_clusters) game->verdict.two_clusters = game->throws;
    if (game->naive.hook && !game->verdict.hook_landing) game->verdict.hook_landing = game->throws;
    assert_int_equal(mineral_review(game->cave).two_clusters, game->verdict.two_clusters);
    assert_int_equal(mineral_review(game->cave).hook_landing, game->verdict.hook_landing);
    met.falls += event.falls;
    met.pairs += event.falls == 2;
    met.hooks += game->naive.hook;
}

static void end(pair *game) {
    mineral_destroy(game->cave);
    model_destroy(&game->naive);
}

static void scatter(char *cells, int rows, int cols) {
    int density = 20 + roll(75);
    for (int at = 0; at < rows * cols; at++) cells[at] = roll(100) < density ? 'x' : '.';
}

/* A thin tree with a few loops: what keeps searches going longest, and frees the most. */
static void branch(char *cells, int rows, int cols) {
    static int grown[MOST_CELLS];
    int size = 0, loops = roll(3), longest = 2 + roll(20);
    memset(cells, '.', (size_t)rows * (size_t)cols);
    cells[grown[size++] = (rows - 1) * cols + roll(cols)] = 'x';
    for (int tries = roll(rows * cols * 2); tries; tries--) {
        int from = grown[roll(2) ? size - 1 : roll(size)], way = roll(4);
        int row = from / cols, col = from % cols;
        for (int length = 1 + roll(longest); length; length--) {
            *(way < 2 ? &row : &col) += way % 2 ? 1 : -1;
            if (row < 0 || row >= rows - 1 || col < 0 || col >= cols) break;
            char *at = &cells[row * cols + col];
            int touching = (at[cols] == 'x') + (row && at[-cols] == 'x') + (col && at[-1] == 'x') +
                           (col + 1 < cols && at[1] == 'x');
            if (*at == 'x' || (touching > 1 && roll(200) >= loops)) break;
            cells[grown[size++] = row * cols + col] = 'x';
        }
    }
}

static void fill_box(char *cells, int cols, int top, int left, int bottom, int right, char value) {
    for (int row = top; row <= bottom; row++)
        for (int col = left; col <= right; col++) cells[row * cols + col] = value;
}

/* Long straight lines, some thick, which searches follow through tiles without visiting them. */
static void rule(char *cells, int rows, int cols) {
    memset(cells, '.', (size_t)rows * (size_t)cols);
    int row = rows - 1, col = roll(cols), thickest = 1 + roll(2) * roll(10);
    for (int lines = 2 + roll(30); lines; lines--) {
        int to_row = lines % 2 ? row : roll(rows), to_col = lines % 2 ? roll(cols) : col;
        int top = (row < to_row ? row : to_row) - roll(thickest);
        int left = (col < to_col ? col : to_col) - roll(thickest);
        fill_box(cells, cols, top < 0 ? 0 : top, left < 0 ? 0 : left, row < to_row ? to_row : row,
                 col < to_col ? to_col : col, 'x');
        if (roll(4)) row = to_row, col = to_col;
    }
}

/* Crowns of any texture side by side, each on a stem with stubs. They are cut out as boxes, or
 * left to the search from the floor if they hang too low, often along with a stub. */
static void plant(char *cells, int rows, int cols) {
    (roll(2) ? scatter : branch)(cells, rows, cols);
    for (int left = 0, right; left < cols; left = right + 1 + roll(3)) {
        right = roll(2) ? cols - 1 : left + roll(cols - left);
        int brim = roll(rows), stem = left + roll(2) * roll(right - left + 1);
        fill_box(cells, cols, 0, left, roll(brim + 1) - 1, right, '.');
        fill_box(cells, cols, brim, left, rows - 1, right, '.');
        fill_box(cells, cols, brim, left, brim, right, 'x');
        fill_box(cells, cols, brim, stem, rows - 1, stem, 'x');
        if (!roll(3)) fill_box(cells, cols, brim, right, brim + roll(rows - brim), right, 'x');
        if (right + 1 < cols && roll(4))
            fill_box(cells, cols, 0, right + 1, rows - 1, right + 1, '.');
        for (int row = brim + 2; row < rows - 1; row += 2 + roll(6))
            fill_box(cells, cols, row, stem, row, stem + roll(right - stem + 1) / (1 + roll(9)),
                     'x');
    }
}

/* A rehearsal must foretell the throw, and leave no trace for the throw to find. */
static void rehearse_and_play(pair *game, mineral_side from, int height) {
    rehearsal foretold = mn_rehearse(game->cave, from, height);
    play(game, from, height);
    assert_int_equal(foretold.event.falls, game->naive.fall_count);
    assert_int_equal((foretold.traits & TRAIT_HOOK) != 0, game->naive.hook);
}

typedef void drawing(char *cells, int rows, int cols);

static void play_drawn_game(drawing *draw, int rows, int cols, int throws) {
    static char cells[MOST_CELLS];
    draw(cells, rows, cols);
    pair game = begin(cells, rows, cols);
    int reach = roll(2) ? rows : 1 + roll(rows); /* low throws free more */
    while (throws--) {
        mineral_side from = side_of_turn(roll(2));
        int height = 1 + roll(reach);
        (roll(4) ? play : rehearse_and_play)(&game, from, height);
    }
    end(&game);
}

static void play_random_game(int rows, int cols, int throws) {
    play_drawn_game(roll(2) ? scatter : branch, rows, cols, throws);
}

static void play_large_games(drawing *draw, int games) {
    met.falls = met.pairs = met.hooks = 0;
    while (games--) {
        int rows = 10 + roll(70), cols = 10 + roll(70);
        play_drawn_game(draw, rows, cols, 30);
    }
}

TEST(small_games) {
    dice = 1;
    met.falls = met.pairs = met.hooks = 0;
    for (int game = 0; game < 5000; game++) play_random_game(1 + roll(20), 1 + roll(20), 25);
    assert_true(met.falls > 10000 && met.pairs > 500);
}

TEST(games_at_the_edges_of_tiles_and_words) {
    static const int sides[] = {1, 2, 3, 7, 8, 9, 63, 64, 65, 127, 128, 129};
    dice = 2;
    met.falls = met.pairs = met.hooks = 0;
    for (int round = 0; round < 4; round++)
        for (int r = 0; r < COUNT(sides); r++)
            for (int c = 0; c < COUNT(sides); c++) play_random_game(sides[r], sides[c], 30);
    assert_true(met.falls > 1000 && met.pairs > 50);
}

TEST(games_of_straight_lines) {
    dice = 4;
    play_large_games(rule, 400);
    assert_true(met.falls > 1000);
}

TEST(games_of_large_falls) {
    dice = 5;
    play_large_games(plant, 400);
    assert_true(met.falls > 2000 && met.pairs > 200);
}

/* A ring on a stem, hit at the corner. The search from one end can follow the last side all the
 * way to the other end, which it then passes without a visit. */
TEST(a_broken_ring_falls_as_one_however_it_lies_in_the_tiles) {
    enum { ROWS = 16, COLS = 32 };
    char cells[ROWS * COLS];
    for (int bottom = 2; bottom < ROWS - 2; bottom++)
        for (int left = 0; left < 8; left++)
            for (int right = left + 2; right < COLS; right++) {
                memset(cells, '.', sizeof cells);
                fill_box(cells, COLS, bottom - 2, left, bottom, right, 'x');
                fill_box(cells, COLS, bottom - 1, left + 1, bottom - 1, right - 1, '.');
                fill_box(cells, COLS, bottom, left, ROWS - 1, left, 'x');
                pair game = begin(cells, ROWS, COLS);
                play(&game, MINERAL_LEFT, ROWS - bottom);
                assert_int_equal(game.naive.fall_count, 1);
                end(&game);
            }
}

/* A thin line widens into a bar, whose far row has a spur that points back. A roof from the other
 * wall keeps it from being cut out as a box. */
TEST(a_thick_bar_falls_with_its_spur_however_it_lies_in_the_tiles) {
    enum { ROWS = 20, COLS = 48 };
    char cells[ROWS * COLS];
    for (int row = 5; row < ROWS - 5; row++)
        for (int start = 8; start < 24; start++)
            for (int far = row - 2; far <= row + 2; far += 4) {
                memset(cells, '.', sizeof cells);
                fill_box(cells, COLS, 0, 0, 0, COLS - 1, 'x');
                fill_box(cells, COLS, 0, COLS - 1, ROWS - 1, COLS - 1, 'x');
                fill_box(cells, COLS, row, 0, ROWS - 1, 0, 'x');
                fill_box(cells, COLS, row, 0, row, start, 'x');
                int top = far < row ? far : row;
                fill_box(cells, COLS, top, start, top + 2, COLS - 4, 'x');
                cells[far * COLS + start - 1] = 'x';
                pair game = begin(cells, ROWS, COLS);
                play(&game, MINERAL_LEFT, 2);
                assert_int_equal(game.naive.fall_count, 1);
                end(&game);
            }
}

/* A long fall leaps over empty space, and must not leap over the one cell in its way. */
TEST(a_stub_stops_at_a_ledge_any_distance_below) {
    enum { ROWS = 56, COLS = 2 };
    char cells[ROWS * COLS];
    for (int stub = 0; stub < 8; stub++)
        for (int ledge = stub + 2; ledge < ROWS; ledge++) {
            memset(cells, '.', sizeof cells);
            fill_box(cells, COLS, stub, 0, ROWS - 1, 0, 'x');
            cells[stub * COLS + 1] = cells[ledge * COLS + 1] = 'x';
            pair game = begin(cells, ROWS, COLS);
            play(&game, MINERAL_LEFT, ROWS - stub);
            assert_int_equal(game.naive.falls[0].distance, ledge - stub - 1);
            end(&game);
        }
}

/* A cave in which every run stands on something is not searched, so a run that hangs must be seen
 * wherever it starts and ends. */
TEST(a_floating_run_is_found_wherever_it_is) {
    enum { ROWS = 19, COLS = 26 };
    char cells[ROWS * COLS];
    for (int row = 0; row < ROWS; row++)
        for (int left = 0; left < COLS; left++)
            for (int right = left; right < COLS; right++) {
                memset(cells, '.', sizeof cells);
                fill_box(cells, COLS, row, left, row, right, 'x');
                int post = roll(COLS); /* under the run, beside it or apart */
                fill_box(cells, COLS, row + 1, post, ROWS - 1, post, 'x');
                pair game = begin(cells, ROWS, COLS);
                end(&game);
            }
}

/* Random caves next to never hold a hook. */
TEST(generated_games) {
    static char cells[MOST_CELLS];
    int heights[20];
    dice = 3;
    met.hooks = 0;
    for (uint32_t seed = 0; seed < 500; seed++) {
        mineral_recipe recipe = {.seed = seed, .throws = COUNT(heights)};
        recipe.rows = 7 + roll(40);
        recipe.cols = 6 + roll(40);
        recipe.judge = MINERAL_JUDGE_NONE;
        assert_int_equal(mineral_generate(&recipe, cells, heights), MINERAL_OK);
        pair game = begin(cells, recipe.rows, recipe.cols);
        for (int i = 0; i < recipe.throws; i++) play(&game, side_of_turn(i), heights[i]);
        end(&game);
    }
    assert_true(met.hooks > 100);
}

TEST(every_cave_up_to_4x4_with_every_throw) {
    char cells[16];
    for (int size = 0; size < 16; size++) {
        int rows = 1 + size / 4, cols = 1 + size % 4;
        for (int bits = 0; bits < 1 << rows * cols; bits++) {
            for (int at = 0; at < rows * cols; at++) cells[at] = bits >> at & 1 ? 'x' : '.';
            for (int stick = 0; stick < 2 * rows; stick++) {
                pair game = begin(cells, rows, cols);
                bool floated = game.naive.fall_count; /* it settles into another of these caves */
                play(&game, side_of_turn(stick), 1 + stick / 2);
                end(&game);
                if (floated) break;
            }
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(small_games),
        cmocka_unit_test(games_at_the_edges_of_tiles_and_words),
        cmocka_unit_test(games_of_straight_lines),
        cmocka_unit_test(games_of_large_falls),
        cmocka_unit_test(a_broken_ring_falls_as_one_however_it_lies_in_the_tiles),
        cmocka_unit_test(a_thick_bar_falls_with_its_spur_however_it_lies_in_the_tiles),
        cmocka_unit_test(a_stub_stops_at_a_ledge_any_distance_below),
        cmocka_unit_test(a_floating_run_is_found_wherever_it_is),
        cmocka_unit_test(generated_games),
        cmocka_unit_test(every_cave_up_to_4x4_with_every_throw),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
