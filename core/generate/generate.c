/* Making a puzzle: sketch a cave, then play it, rehearsing each throw before choosing it.
 * That keeps the game legal, and steers it to the falls that wrong solutions get wrong. */
#include "generate.h"

#include <stdlib.h>

#include "../case/case.h"
#include "../case/rehearse.h"
#include "../cave.h"
#include "sketch.h"

/* Past the judges' sizes any throw will do, so a few rehearsals are enough. */
enum { FEW_REHEARSALS = 3 };

typedef enum outcome { OUTCOME_MISS, OUTCOME_HIT_ONLY, OUTCOME_FALL } outcome;

static bool fits_the_judges(const mineral_recipe *recipe) {
    return recipe->rows <= MINERAL_JUDGE_LIMIT && recipe->cols <= MINERAL_JUDGE_LIMIT &&
           recipe->throws <= MINERAL_JUDGE_LIMIT;
}

static bool is_legal_throw(rehearsal tried, mineral_judge judge) {
    mineral_verdict verdict = {.two_clusters = tried.event.falls == 2,
                               .hook_landing = (tried.traits & TRAIT_HOOK) != 0};
    return mineral_is_legal(verdict, judge);
}

/* At least 1. A trait that is not yet among those `shown` outweighs everything else. */
static int score_throw(rehearsal tried, outcome wanted, unsigned shown, struct rng *rng) {
    outcome actual = !tried.event.hit    ? OUTCOME_MISS
                     : tried.event.falls ? OUTCOME_FALL
                                         : OUTCOME_HIT_ONLY;
    return rng_between(rng, 1, 20) + 30 * tried.event.hit + 100 * (actual == wanted) +
           15 * tile_count(tried.traits) + 200 * (int)(tried.traits & ~shown);
}

/* Returns a height, or 0 if none is legal, and adds that throw's traits to `shown`. */
static int choose_height(mineral_cave *cave, mineral_side from, const mineral_recipe *recipe,
                         int spacing, unsigned *shown, struct rng *rng) {
    int draw = rng_between(rng, 1, 12);
    outcome wanted = draw == 1 ? OUTCOME_MISS : draw <= 4 ? OUTCOME_HIT_ONLY : OUTCOME_FALL;
    bool in_turn = fits_the_judges(recipe);
    int lowest = spacing > 1 ? rng_between(rng, 1, spacing) : 1;
    int best = 0, best_score = 0;
    unsigned best_traits = 0;
    for (int i = lowest; i <= (in_turn ? cave->rows : FEW_REHEARSALS); i += spacing) {
        int height = in_turn ? i : rng_between(rng, 1, max_int(1, cave->rows - cave->empty_rows));
        rehearsal tried = mn_rehearse(cave, from, height);
        int score =
            is_legal_throw(tried, recipe->judge) ? score_throw(tried, wanted, *shown, rng) : 0;
        if (score > best_score) best = height, best_score = score, best_traits = tried.traits;
    }
    *shown |= best_traits;
    return best;
}

int mn_choose_throws(mineral_cave *cave, const mineral_recipe *recipe, int first, int spacing,
                     struct rng *rng, int *heights, mineral_status *status) {
    unsigned shown = 0;
    for (int i = first; i < recipe->throws; i++) {
        if (recipe->keep_going && !recipe->keep_going(recipe->context)) {
            *status = MINERAL_STOPPED;
            return i;
        }
        mineral_side from = side_of_throw(i);
        // NOLINTNEXTLINE(clang-analyzer-core.NullDereference): it is NULL only with no throws
        heights[i] = choose_height(cave, from, recipe, spacing, &shown, rng);
        if (!mineral_throw(cave, from, heights[i], NULL)) return i;
    }
    return recipe->throws;
}

static mineral_status generate(const mineral_recipe *recipe, char *cells, int *heights) {
    int rows = recipe->rows, cols = recipe->cols;
    bool judged = recipe->judge != MINERAL_JUDGE_NONE;
    if (!mineral_footprint(rows, cols) || recipe->throws < judged) return MINERAL_BAD_SIZE;
    if (judged && !fits_the_judges(recipe)) return MINERAL_BAD_SIZE;

    const char **grid = malloc((size_t)rows * sizeof *grid);
    if (!grid) return MINERAL_NO_MEMORY;
    for (int row = 0; row < rows; row++) grid[row] = cells + (size_t)row * (size_t)cols;

    /* A game in which every height would break a rule is given up for a new cave. */
    struct rng rng = {recipe->seed};
    mineral_error error = {.status = MINERAL_OK};
    for (int made = -1; made < recipe->throws && error.status == MINERAL_OK;) {
        mn_sketch(&rng, cells, rows, cols, recipe->judge != MINERAL_JUDGE_2933);
        mineral_cave *cave = mineral_create(grid, rows, cols, false, &error);
        if (cave) made = mn_choose_throws(cave, recipe, 0, 1, &rng, heights, &error.status);
        mineral_destroy(cave);
    }
    free(grid);
    return error.status;
}

mineral_status mineral_generate(const mineral_recipe *recipe, char *cells, int *heights) {
    if (!recipe || !cells || (!heights && recipe->throws)) return MINERAL_BAD_ARGUMENT;
    mineral_recipe plain = *recipe;
    return mn_read_judge(&plain.judge) ? generate(&plain, cells, heights) : MINERAL_BAD_ARGUMENT;
}
