/* The generator: legal, lively, repeatable, and hard on wrong solutions. */
#include "unit.h"
#include "wrong_games.h"

enum { MOST = MINERAL_JUDGE_LIMIT, WINDOW = 20, SEEDS = 50 * WINDOW };

typedef struct game {
    mineral_recipe recipe;
    char cells[MOST * MOST], final[MOST * MOST];
    int heights[MOST];
    int hits, falls;
    mineral_verdict verdict;
} game;

static const game *play(uint32_t seed, int rows, int cols, int throws, mineral_judge judge) {
    static game made;
    made.recipe = (mineral_recipe){seed, rows, cols, throws, judge, NULL, NULL};
    made.hits = made.falls = 0;
    assert_int_equal(mineral_generate(&made.recipe, made.cells, made.heights), MINERAL_OK);
    mineral_cave *cave = cave_of(made.cells, rows, cols, false, NULL);
    assert_non_null(cave);
    for (int i = 0; i < throws; i++) {
        mineral_event event;
        assert_true(mineral_throw(cave, side_of_turn(i), made.heights[i], &event));
        made.hits += event.hit;
        made.falls += event.falls;
    }
    made.verdict = mineral_review(cave);
    mineral_draw(cave, made.final, (size_t)cols);
    mineral_destroy(cave);
    return &made;
}

TEST(puzzles_of_every_shape_are_legal) {
    static const int sides[] = {1, 2, 3, 4, 5, 6, 7, 8, 9, 12, 20, 41, 99, 100};
    uint32_t seed = 0;
    for (int r = 0; r < COUNT(sides); r++)
        for (int c = 0; c < COUNT(sides); c++)
            for (int round = 0; round < 6; round++) {
                mineral_judge judge = round % 3;
                const game *made =
                    play(seed++, sides[r], sides[c], round < 3 ? MOST : round - 2, judge);
                assert_true(mineral_is_legal(made->verdict, judge));
            }
}

TEST(most_throws_hit_and_many_cause_a_fall) {
    static const int sizes[][2] = {{12, 20}, {30, 50}, {100, 100}};
    for (int i = 0; i < COUNT(sizes); i++) {
        int hits = 0, falls = 0, throws = 0;
        for (uint32_t seed = 0; seed < 20; seed++) {
            const game *made =
                play(seed, sizes[i][0], sizes[i][0], sizes[i][1], MINERAL_JUDGE_2933);
            hits += made->hits, falls += made->falls, throws += sizes[i][1];
        }
        assert_in_range(100 * hits / throws, 85, 99);
        assert_in_range(100 * falls / throws, 40, 80);
    }
}

/* These need a tall cave, a cluster on one foot, and bare floor, which are left to the suite. */
static bool can_show(int mistake, mineral_judge judge) {
    return mistake != MINERAL_MISTAKE_ROWS_AND_COLUMNS_CONFUSED &&
           mistake != MINERAL_MISTAKE_NO_SPLIT_NO_FALL &&
           mistake != MINERAL_MISTAKE_FIRST_CELL_NOT_TESTED && is_mistake_on(judge, mistake);
}

/* Every run of WINDOW seeds must catch each mistake. */
static void measure_mistakes(mineral_judge judge) {
    static mineral_case tried = {.rows = 12, .cols = 12, .throws = 20};
    int waited[MINERAL_MATCH_LIMIT] = {0};
    for (uint32_t seed = 0; seed < SEEDS; seed++) {
        const game *made = play(seed, tried.rows, tried.cols, tried.throws, judge);
        assert_true(mineral_is_legal(made->verdict, judge));
        memcpy(tried.cells, made->cells, sizeof tried.cells);
        memcpy(tried.heights, made->heights, sizeof tried.heights);
        for (int mistake = 0; mistake < mineral_mistake_count(); mistake++) {
            waited[mistake] = exposes(&tried, mistake) ? 0 : waited[mistake] + 1;
            if (can_show(mistake, judge)) assert_in_range(waited[mistake], 0, WINDOW - 1);
        }
    }
}

TEST(mistakes_are_exposed_on_2933) {
    measure_mistakes(MINERAL_JUDGE_2933);
}

TEST(mistakes_are_exposed_on_18500) {
    measure_mistakes(MINERAL_JUDGE_18500);
}

/* If this changes on purpose, so must MINERAL_VERSION. */
TEST(a_seed_means_the_same_everywhere) {
    uint32_t digest = 0;
    for (int i = 0; i < 60; i++) {
        int side = 1 + i * 5 / 3;
        const game *made = play(UINT32_MAX - (uint32_t)i, side, side, 20, i % 3);
        for (int at = 0; at < side * side; at++) digest = digest * 31 + (made->cells[at] == 'x');
        for (int at = 0; at < 20; at++) digest = digest * 31 + (uint32_t)made->heights[at];
    }
    assert_int_equal(digest, 0x436ce7b);
}

static bool count_down(void *left) {
    return (*(int *)left)-- > 0;
}

TEST(it_can_be_stopped_and_refuses_illegal_sizes) {
    char cells[101];
    int heights[101], left = 3;
    mineral_recipe recipe = {1, 5, 5, 10, MINERAL_JUDGE_2933, count_down, &left};
    assert_int_equal(mineral_generate(&recipe, cells, heights), MINERAL_STOPPED);
    assert_int_equal(left, -1);

    const int sizes[][3] = {{101, 1, 1}, {1, 101, 1}, {1, 1, 101}, {1, 1, 0}, {0, 1, 1}};
    for (int i = 0; i < COUNT(sizes); i++) {
        recipe = (mineral_recipe){.rows = sizes[i][0], .cols = sizes[i][1], .throws = sizes[i][2]};
        assert_int_equal(mineral_generate(&recipe, cells, heights), MINERAL_BAD_SIZE);
        recipe.judge = MINERAL_JUDGE_NONE;
        assert_int_equal(mineral_generate(&recipe, cells, heights),
                         recipe.rows ? MINERAL_OK : MINERAL_BAD_SIZE);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(puzzles_of_every_shape_are_legal),
        cmocka_unit_test(most_throws_hit_and_many_cause_a_fall),
        cmocka_unit_test(mistakes_are_exposed_on_2933),
        cmocka_unit_test(mistakes_are_exposed_on_18500),
        cmocka_unit_test(a_seed_means_the_same_everywhere),
        cmocka_unit_test(it_can_be_stopped_and_refuses_illegal_sizes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
