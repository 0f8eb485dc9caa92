/* What mineral.h promises at its edges. */
#include "unit.h"

TEST(sizes_out_of_range_are_refused) {
    const int sizes[][2] = {{0, 1}, {1, 0}, {-1, 5}, {MINERAL_SIDE_LIMIT + 1, 1}, {1, INT32_MAX}};
    for (int i = 0; i < COUNT(sizes); i++) {
        mineral_error error;
        assert_null(mineral_create(NULL, sizes[i][0], sizes[i][1], false, &error));
        assert_int_equal(error.status, MINERAL_BAD_SIZE);
        assert_int_equal(mineral_footprint(sizes[i][0], sizes[i][1]), 0);
    }
    mineral_destroy(NULL);
}

TEST(every_stray_byte_is_found_wherever_it_is) {
    enum { ROWS = 11, MOST_COLS = 41 };
    char cells[ROWS * MOST_COLS];
    for (int trial = 0; trial < 256 * 32; trial++) {
        int cols = 2 + trial % (MOST_COLS - 1), at = trial * 97 % (ROWS * cols);
        char byte = (char)(trial / 32);
        memset(cells, trial % 32 < 16 ? 'x' : '.', sizeof cells);
        cells[at] = byte;
        mineral_error error;
        mineral_destroy(cave_of(cells, ROWS, cols, true, &error));
        bool is_cell = byte == 'x' || byte == 'X' || byte == '.';
        assert_int_equal(error.status, is_cell ? MINERAL_OK : MINERAL_BAD_CELL);
        assert_int_equal(error.row * cols + error.col, is_cell ? 0 : at);
    }
}

TEST(the_first_floating_cell_is_named) {
    mineral_error error;
    assert_null(cave_of("x........x"
                        "x.x......x"
                        "x........."
                        "x.........",
                        4, 10, false, &error));
    assert_int_equal(error.status, MINERAL_FLOATING);
    assert_int_equal(error.row, 0);
    assert_int_equal(error.col, 9);
}

TEST(a_height_outside_the_cave_changes_nothing) {
    mineral_cave *cave = cave_of("xX", 2, 1, false, NULL);
    mineral_event event;
    assert_false(mineral_throw(cave, MINERAL_LEFT, 0, &event));
    assert_false(mineral_throw(cave, MINERAL_LEFT, 3, &event));
    char drawn[] = "?|?|";
    mineral_draw(cave, drawn, 2);
    assert_string_equal(drawn, "x|x|");
    assert_true(mineral_review(cave).size); /* still no throws */
    mineral_destroy(cave);
}

TEST(a_side_that_does_not_exist_changes_nothing) {
    mineral_cave *cave = cave_of("xx", 1, 2, false, NULL);
    assert_false(mineral_throw(cave, (mineral_side)'L', 1, NULL));
    assert_false(mineral_throw(cave, (mineral_side)-1, 1, NULL));
    assert_true(mineral_throw(cave, MINERAL_LEFT, 1, NULL));
    char drawn[] = "??";
    mineral_draw(cave, drawn, 0); /* one row overlaps no other */
    assert_string_equal(drawn, ".x");
    mineral_destroy(cave);
}

TEST(nothing_is_drawn_over_itself_or_from_an_earlier_throw) {
    mineral_cave *cave = cave_of("xxx.", 2, 2, false, NULL);
    char drawn[] = "????";
    mineral_fall fall;
    mineral_draw(cave, drawn, 1);
    mineral_draw_fall(cave, drawn, 2);
    mineral_throw(cave, MINERAL_LEFT, 1, NULL);
    assert_true(mineral_next_fall(cave, &fall));
    mineral_throw(cave, MINERAL_RIGHT, 2, NULL);
    mineral_draw_fall(cave, drawn, 2);
    assert_string_equal(drawn, "????");
    mineral_destroy(cave);
}

static mineral_trial always_fails(const mineral_case *candidate, void *trials) {
    (void)candidate;
    ++*(int *)trials;
    return MINERAL_TRIAL_FAILS;
}

TEST(a_judge_may_be_given_by_its_number) {
    const mineral_judge judges[][2] = {{MINERAL_JUDGE_2933, (mineral_judge)2933},
                                       {MINERAL_JUDGE_18500, (mineral_judge)18500}};
    for (int i = 0; i < COUNT(judges); i++) {
        assert_int_equal(mineral_is_legal((mineral_verdict){.hook_landing = 1}, judges[i][1]), i);
        for (uint32_t seed = 0; seed < 10; seed++) {
            static mineral_case generated[2], staged[2];
            for (int way = 0; way < 2; way++) {
                mineral_recipe recipe = {seed, 12, 12, 20, judges[i][way], NULL, NULL};
                assert_int_equal(
                    mineral_generate(&recipe, generated[way].cells, generated[way].heights),
                    MINERAL_OK);
                assert_int_equal(mineral_suite_case(judges[i][way], seed, 66, 127, &staged[way]),
                                 MINERAL_OK);
            }
            assert_memory_equal(&generated[0], &generated[1], sizeof *generated);
            assert_memory_equal(&staged[0], &staged[1], sizeof *staged);
        }
    }
}

#define assert_refused(call) assert_int_equal(call, MINERAL_BAD_ARGUMENT)

TEST(a_judge_side_or_mistake_that_does_not_exist_is_refused) {
    mineral_case game = {.rows = 2, .cols = 1, .throws = 1, .cells = "xx", .heights = {1}};
    char cells[2];
    int trials = 0;
    mineral_diagnosis found;
    const int numbers[] = {-1, mineral_mistake_count(), 99, 2934};
    for (int i = 0; i < COUNT(numbers); i++) {
        mineral_judge judge = (mineral_judge)numbers[i];
        mineral_side side = (mineral_side)numbers[i];
        assert_false(mineral_is_legal((mineral_verdict){0}, judge));
        assert_refused(mineral_generate(&(mineral_recipe){1, 2, 1, 1, judge, NULL, NULL}, cells,
                                        game.heights));
        assert_refused(mineral_suite_case(judge, 1, 0, 1, &game));
        assert_refused(mineral_shrink(&(mineral_shrinker){judge, 9, always_fails, &trials}, &game));
        assert_refused(mineral_diagnose(&(mineral_answer){&game, &side, "..", NULL, NULL}, &found));
        assert_refused(mineral_play_wrongly(&game, (mineral_mistake)numbers[i], cells));
        assert_null(mineral_mistake_name((mineral_mistake)numbers[i]));
    }
    assert_true(!trials && game.rows == 2);
}

TEST(every_call_refuses_null) {
    mineral_error error;
    assert_null(mineral_create(NULL, 1, 1, false, &error));
    assert_refused(error.status);
    assert_null(mineral_create((const char *[]){"x", NULL}, 2, 1, false, &error));
    assert_refused(error.status);

    char cells[] = "??";
    mineral_fall fall;
    mineral_cave *cave = cave_of("x.", 2, 1, true, NULL);
    assert_false(mineral_throw(NULL, MINERAL_LEFT, 1, NULL));
    assert_false(mineral_next_fall(NULL, &fall) || mineral_next_fall(cave, NULL));
    assert_true(mineral_next_fall(cave, &fall));
    assert_false(mineral_is_legal(mineral_review(NULL), MINERAL_JUDGE_18500));
    mineral_draw(NULL, cells, 1);
    mineral_draw(cave, NULL, 1);
    mineral_draw_fall(NULL, cells, 1);
    mineral_draw_fall(cave, NULL, 1);
    mineral_destroy(cave);

    mineral_case game = {.rows = 2, .cols = 1, .throws = 1, .cells = "xx", .heights = {1}};
    mineral_recipe recipe = {.rows = 2, .cols = 1, .throws = 1};
    mineral_diagnosis found;
    assert_refused(mineral_generate(NULL, cells, game.heights));
    assert_refused(mineral_generate(&recipe, NULL, game.heights));
    assert_refused(mineral_generate(&recipe, cells, NULL));
    assert_refused(mineral_play(NULL, 0, cells));
    assert_refused(mineral_play(&game, 0, NULL));
    assert_refused(mineral_play_wrongly(NULL, MINERAL_MISTAKE_DROPS_ONE_ROW, cells));
    assert_refused(mineral_play_wrongly(&game, MINERAL_MISTAKE_DROPS_ONE_ROW, NULL));
    assert_refused(mineral_first_wrong_throw(NULL, MINERAL_MISTAKE_DROPS_ONE_ROW, &(int){0}));
    assert_refused(mineral_first_wrong_throw(&game, MINERAL_MISTAKE_DROPS_ONE_ROW, NULL));
    assert_refused(mineral_suite_case(MINERAL_JUDGE_2933, 1, 0, 1, NULL));
    assert_refused(mineral_costly_case(NULL));
    assert_refused(mineral_shrink(NULL, &game));
    assert_refused(mineral_shrink(&(mineral_shrinker){.max_trials = 9}, &game));
    assert_refused(mineral_shrink(&(mineral_shrinker){.trial = always_fails}, NULL));
    assert_refused(mineral_diagnose(NULL, &found));
    assert_refused(mineral_diagnose(&(mineral_answer){.game = &game}, &found));
    assert_refused(mineral_diagnose(&(mineral_answer){.cells = ".x"}, &found));
    assert_refused(mineral_diagnose(&(mineral_answer){.game = &game, .cells = ".x"}, NULL));
    assert_string_equal(cells, "??");
}

TEST(a_capital_x_is_a_mineral_in_a_case_and_in_an_answer) {
    mineral_case game = {.rows = 3, .cols = 2, .throws = 1, .cells = "XXX.X.", .heights = {3}};
    char cells[7] = "";
    mineral_play_wrongly(&game, MINERAL_MISTAKE_DROPS_ONE_ROW, cells);
    assert_string_equal(cells, "..xxx.");

    mineral_diagnosis found;
    mineral_answer answer = {.game = &game, .cells = "..XXX."};
    assert_int_equal(mineral_diagnose(&answer, &found), MINERAL_OK);
    assert_int_equal(found.symptom, MINERAL_SYMPTOM_STOPPED_EARLY);
    assert_int_equal(found.matches[0].mistake, MINERAL_MISTAKE_DROPS_ONE_ROW);
    answer.cells = "..###.";
    assert_int_equal(mineral_diagnose(&answer, &found), MINERAL_BAD_CELL);

    mineral_case lower = game;
    memcpy(lower.cells, "xxx.x.", 6);
    int trials[2] = {0};
    mineral_shrink(&(mineral_shrinker){MINERAL_JUDGE_2933, 1, always_fails, &trials[0]}, &game);
    mineral_shrink(&(mineral_shrinker){MINERAL_JUDGE_2933, 1, always_fails, &trials[1]}, &lower);
    assert_true(trials[0] && trials[1]);
    assert_memory_equal(&game, &lower, sizeof game);
}

TEST(unread_falls_do_not_linger) {
    mineral_cave *cave = cave_of("x.x...", 2, 3, true, NULL);
    mineral_fall fall;
    mineral_event event;
    assert_true(mineral_next_fall(cave, &fall));
    assert_true(mineral_throw(cave, MINERAL_LEFT, 2, &event));
    assert_false(event.hit);
    assert_false(mineral_next_fall(cave, &fall));
    mineral_destroy(cave);
}

TEST(the_size_rule_ends_at_100) {
    char cells[101];
    memset(cells, '.', sizeof cells);
    const int games[][4] = {{100, 1, 100, false}, {1, 100, 1, false}, {101, 1, 1, true},
                            {1, 101, 1, true},    {1, 1, 101, true},  {1, 1, 0, true}};
    for (int i = 0; i < COUNT(games); i++) {
        mineral_cave *cave = cave_of(cells, games[i][0], games[i][1], false, NULL);
        mineral_event event;
        for (int turn = 0; turn < games[i][2]; turn++)
            mineral_throw(cave, side_of_turn(turn), 1, &event);
        assert_int_equal(mineral_review(cave).size, games[i][3]);
        assert_int_equal(mineral_is_legal(mineral_review(cave), MINERAL_JUDGE_18500), !games[i][3]);
        mineral_destroy(cave);
    }
}

TEST(the_tallest_cave_drops_a_cell_all_the_way) {
    static char cells[MINERAL_SIDE_LIMIT * 3];
    memset(cells, '.', sizeof cells);
    cells[0] = cells[2] = 'x';
    mineral_cave *cave = cave_of(cells, MINERAL_SIDE_LIMIT, 3, true, NULL);
    mineral_fall fall;
    for (int col = 0; col <= 2; col += 2) {
        assert_true(mineral_next_fall(cave, &fall));
        assert_memory_equal(&fall, (&(mineral_fall){0, col, 1, 1, 1, MINERAL_SIDE_LIMIT - 1}),
                            sizeof fall);
    }
    mineral_destroy(cave);
}

TEST(the_tallest_block_is_counted_in_full) {
    enum { COLS = 9, ROWS = MINERAL_SIDE_LIMIT - 2 };
    static char cells[MINERAL_SIDE_LIMIT * COLS];
    memset(cells, 'x', sizeof cells);
    for (int at = ROWS * COLS; at < COUNT(cells); at++) cells[at] = at % COLS ? '.' : 'x';
    mineral_cave *cave = cave_of(cells, MINERAL_SIDE_LIMIT, COLS, false, NULL);
    mineral_event event;
    mineral_fall fall;
    mineral_throw(cave, MINERAL_LEFT, 2, &event);
    assert_true(mineral_next_fall(cave, &fall));
    assert_memory_equal(&fall, (&(mineral_fall){0, 0, ROWS, COLS, ROWS * COLS, 1}), sizeof fall);
    mineral_destroy(cave);
}

TEST(a_checkerboard_of_half_a_million_specks_settles) {
    enum { SIDE = 1024 };
    static char cells[SIDE * SIDE];
    for (int at = 0; at < SIDE * SIDE; at++) cells[at] = (at / SIDE + at % SIDE) % 2 ? '.' : 'x';
    mineral_cave *cave = cave_of(cells, SIDE, SIDE, true, NULL);
    int count = 0;
    for (mineral_fall fall; mineral_next_fall(cave, &fall); count++)
        if (fall.size != 1 || fall.distance != (SIDE - fall.row) / 2) fail();
    assert_int_equal(count, SIDE * (SIDE - 1) / 2);
    mineral_draw(cave, cells, SIDE);
    assert_null(memchr(cells, 'x', sizeof cells / 2));
    assert_null(memchr(cells + sizeof cells / 2, '.', sizeof cells / 2));
    mineral_destroy(cave);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sizes_out_of_range_are_refused),
        cmocka_unit_test(every_stray_byte_is_found_wherever_it_is),
        cmocka_unit_test(the_first_floating_cell_is_named),
        cmocka_unit_test(a_height_outside_the_cave_changes_nothing),
        cmocka_unit_test(a_side_that_does_not_exist_changes_nothing),
        cmocka_unit_test(nothing_is_drawn_over_itself_or_from_an_earlier_throw),
        cmocka_unit_test(a_judge_may_be_given_by_its_number),
        cmocka_unit_test(a_judge_side_or_mistake_that_does_not_exist_is_refused),
        cmocka_unit_test(every_call_refuses_null),
        cmocka_unit_test(a_capital_x_is_a_mineral_in_a_case_and_in_an_answer),
        cmocka_unit_test(unread_falls_do_not_linger),
        cmocka_unit_test(the_size_rule_ends_at_100),
        cmocka_unit_test(the_tallest_cave_drops_a_cell_all_the_way),
        cmocka_unit_test(the_tallest_block_is_counted_in_full),
        cmocka_unit_test(a_checkerboard_of_half_a_million_specks_settles),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
