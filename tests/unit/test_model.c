/* The library against the naive model, event by event. */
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

static void play_random_game(int rows, int cols, int throws) {
    static char cells[MOST_CELLS];
    (roll(2) ? scatter : branch)(cells, rows, cols);
    pair game = begin(cells, rows, cols);
    int reach = roll(2) ? rows : 1 + roll(rows); /* low throws free more */
    while (throws--) play(&game, side_of_turn(roll(2)), 1 + roll(reach));
    end(&game);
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
        cmocka_unit_test(generated_games),
        cmocka_unit_test(every_cave_up_to_4x4_with_every_throw),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
