/* The suite: a table of sizes and styles, from which each case is made on its own.
 *
 * Only the final cave is judged, so a game has few enough throws for a wrong fall to survive to the
 * end. Starting a program costs more than a middling case does, so most cases are middling and
 * dense, and few are as slow as they can be. */
#include "../cave.h"
#include "generate.h"
#include "styles.h"

struct plan {
    int rows, cols, throws;
    enum style style;
};

/* By area. */
static const struct plan PLANS[] = {
    {1, 1, 1, SOLID},       {1, 1, 2, EMPTY},         {1, 2, 1, SOLID},
    {2, 1, 1, BLOCK},       {1, 3, 2, SOLID},         {3, 1, 2, SOLID},
    {2, 2, 1, BEAM},        {4, 1, 2, SOLID},         {2, 2, 100, SOLID},
    {2, 3, 2, NOISE},       {3, 2, 2, STAGED},        {4, 2, 1, BEAM},
    {4, 2, 1, CORNER},      {3, 3, 2, STAGED},        {3, 3, 3, NOISE},
    {1, 9, 5, NOISE},       {3, 3, 2, TREES},         {3, 4, 3, EMPTY},
    {4, 3, 2, STAGED},      {3, 4, 3, TREES},         {12, 1, 7, SOLID},
    {6, 2, 3, STAGED},      {4, 3, 3, NOISE},         {5, 3, 3, STAGED},
    {4, 4, 3, TREES},       {4, 4, 4, NOISE},         {4, 4, 2, STAGED},
    {2, 8, 6, NOISE},       {9, 2, 6, TREES},         {5, 4, 1, BRACKET},
    {3, 7, 5, TREES},       {8, 3, 5, TREES},         {5, 5, 4, STAGED},
    {5, 5, 6, NOISE},       {5, 5, 1, FORK_BELOW},    {5, 5, 1, FORK_BESIDE},
    {6, 5, 5, STAGED},      {5, 6, 7, TREES},         {6, 6, 8, NOISE},
    {9, 4, 6, STAGED},      {4, 10, 8, TREES},        {2, 20, 16, TREES},
    {7, 6, 1, HOOK},        {8, 6, 1, LEDGE},         {7, 7, 9, TREES},
    {10, 5, 8, STAGED},     {7, 8, 12, NOISE},        {8, 8, 7, STAGED},
    {8, 8, 12, SKETCH},     {16, 4, 14, TREES},       {6, 12, 13, TREES},
    {10, 8, 6, STAGED},     {12, 7, 10, STAGED},      {9, 10, 20, NOISE},
    {1, 100, 100, NOISE},   {100, 1, 61, SOLID},      {10, 10, 10, STAGED},
    {10, 10, 100, NOISE},   {10, 11, 21, TREES},      {20, 6, 15, STAGED},
    {12, 10, 9, STAGED},    {8, 16, 12, STAGED},      {12, 12, 20, SKETCH},
    {13, 12, 30, NOISE},    {16, 10, 17, STAGED},     {12, 14, 31, TREES},
    {14, 12, 12, STAGED},   {30, 6, 40, NOISE},       {100, 2, 2, BEAM},
    {2, 100, 80, NOISE},    {15, 14, 18, STAGED},     {25, 9, 45, TREES},
    {7, 33, 35, TREES},     {16, 16, 50, NOISE},      {20, 13, 24, STAGED},
    {17, 17, 30, SKETCH},   {100, 3, 70, TREES},      {3, 100, 60, TREES},
    {14, 22, 23, STAGED},   {18, 18, 21, STAGED},     {33, 10, 32, STAGED},
    {19, 19, 60, TREES},    {100, 4, 100, NOISE},     {20, 20, 9, SOLID},
    {40, 11, 80, NOISE},    {30, 16, 36, STAGED},     {24, 20, 30, STAGED},
    {100, 5, 60, STAGED},   {5, 100, 100, TREES},     {22, 24, 70, NOISE},
    {9, 65, 60, TREES},     {25, 24, 41, STAGED},     {65, 10, 57, STAGED},
    {26, 26, 50, SKETCH},   {100, 7, 100, TREES},     {50, 15, 52, STAGED},
    {8, 100, 30, STAGED},   {100, 8, 99, NOISE},      {30, 28, 90, TREES},
    {100, 9, 80, STAGED},   {31, 32, 48, STAGED},     {64, 16, 100, NOISE},
    {80, 14, 75, STAGED},   {12, 100, 100, NOISE},    {100, 12, 100, SKETCH},
    {40, 33, 60, STAGED},   {100, 14, 100, STAGED},   {15, 100, 40, STAGED},
    {99, 17, 100, TREES},   {100, 20, 100, STAGED},   {45, 50, 100, NOISE},
    {100, 25, 99, STAGED},  {51, 64, 70, STAGED},     {100, 70, 40, STAGED},
    {99, 100, 12, TREES},   {100, 99, 12, NOISE},     {100, 100, 1, EMPTY},
    {100, 100, 3, BEAM},    {100, 100, 4, BLOCK},     {100, 100, 5, CLIFF},
    {100, 100, 20, COMB},   {100, 100, 30, SKETCH},   {100, 100, 100, STAGED},
    {100, 100, 100, TREES}, {100, 100, 100, WINDING}, {100, 100, 100, SLAB},
    {100, 100, 100, SOLID},
};
enum { PLAN_COUNT = sizeof PLANS / sizeof *PLANS };

/* The plans of one cell, one row and one column. */
static const int EDGES[] = {0, 2, 3};
enum { EDGE_COUNT = sizeof EDGES / sizeof *EDGES };

int mineral_suite_size(void) {
    return PLAN_COUNT;
}

/* For each throw. A tall cave has so many throws that a sample of its heights finds as much. */
enum { MOST_REHEARSALS = 16 };

/* Returns whether the game came out whole and legal. */
static bool try_case(struct rng *rng, enum style style, mineral_judge judge, mineral_case *game,
                     mineral_error *error) {
    int opening = mn_draw_style(rng, style, judge, game);
    mineral_cave *cave = mn_replay(game, NULL, opening, error);
    if (!cave) return false;
    mineral_recipe recipe = {
        .rows = game->rows, .cols = game->cols, .throws = game->throws, .judge = judge};
    int spacing = 1 + (game->rows - 1) / MOST_REHEARSALS;
    int made =
        mn_choose_throws(cave, &recipe, opening, spacing, rng, game->heights, &error->status);
    bool legal = made == game->throws && mineral_is_legal(mineral_review(cave), judge);
    mineral_destroy(cave);
    return legal;
}

static mineral_status make_case(struct plan plan, mineral_judge judge, struct rng *rng,
                                mineral_case *game) {
    if (!game || !mn_read_judge(&judge)) return MINERAL_BAD_ARGUMENT;
    *game = (mineral_case){.rows = plan.rows, .cols = plan.cols, .throws = plan.throws};
    mineral_error error = {.status = MINERAL_OK};
    while (!try_case(rng, plan.style, judge, game, &error) && error.status == MINERAL_OK) continue;
    return error.status;
}

/* Spreads `count` cases evenly over the plans from `first` on. The last case has the last plan. */
static int spread(int index, int count, int first) {
    return first + (int)((((int64_t)index + 1) * (PLAN_COUNT - first) - 1) / count);
}

/* A short suite skips plans, but keeps the last, and then as many of the edges as it can. */
static int choose_plan(int index, int count) {
    if (count >= PLAN_COUNT) return spread(index, count, 0);
    int edges = count > EDGE_COUNT ? EDGE_COUNT : count - 1;
    if (index < edges) return EDGES[index];
    return spread(index - edges, count - edges, EDGES[EDGE_COUNT - 1] + 1);
}

mineral_status mineral_suite_case(mineral_judge judge, uint32_t seed, int index, int count,
                                  mineral_case *game) {
    if (index < 0 || index >= count) return MINERAL_BAD_SIZE;
    /* A long suite repeats each plan, and a case depends on its plan and its repeat alone. So a
     * short suite is part of the usual one, and that is part of every longer one. */
    int64_t number = choose_plan(index, count);
    int64_t repeat = count > PLAN_COUNT ? index - number * count / PLAN_COUNT : 0;
    struct rng rng = {(uint64_t)seed << 32 | (uint64_t)(repeat * PLAN_COUNT + number)};

    struct plan plan = PLANS[number];
    if (repeat && is_drawn(plan.style)) plan.style = (enum style)rng_between(&rng, SKETCH, NOISE);
    return make_case(plan, judge, &rng, game);
}

mineral_status mineral_costly_case(mineral_case *game) {
    struct plan plan = {MAX_SIDE, MAX_SIDE, MINERAL_JUDGE_LIMIT, PERCHED};
    return make_case(plan, MINERAL_JUDGE_2933, &(struct rng){0}, game);
}
