#include "styles.h"

#include "grow.h"
#include "sketch.h"
#include "stage.h"

/* Each picture is made for one throw from the left, at this height. */
enum { FIRST_PICTURE = CORNER, PICTURE_HEIGHT = 3 };

// clang-format off
static const char *const PICTURES[] = {
    [CORNER] = "xx"
               "xx"
               "x."
               "x.",

    [BRACKET] = ".xxx"
                ".x.."
                "xxx."
                "x..."
                "x..x",

    [FORK_BELOW] = "xxxxx"
                   "x...x"
                   "xxx.x"
                   "x.x.x"
                   "..x.x",

    [FORK_BESIDE] = "xxxxx"
                    "x...x"
                    "xxx.x"
                    "x...x"
                    "x...x",

    [HOOK] = ".xxx.."
             ".x...."
             ".x.xxx"
             ".x...x"
             "xxxx.x"
             "x....x"
             "x....x",

    [LEDGE] = ".xxx.."
              ".x...."
              ".x...."
              ".x.xxx"
              ".x...x"
              "xxxx.x"
              "x....x"
              "x..x.x",
};
// clang-format on

/* Long enough that a search by breadth has seen the whole block before it comes to the floor. */
enum { LEG_HEIGHT = 5 };

static bool is_on_winding_line(int cols, int height, int col) {
    return height % 2 == 0 || col == (height % 4 == 1 ? cols - 1 : 0);
}

static bool has_mineral(enum style style, int rows, int cols, int row, int col) {
    int height = rows - row;
    switch (style) {
    case SOLID:
        return true;
    case COMB:
        return col % 2 == 0;
    case WINDING:
        return is_on_winding_line(cols, height, col);
    case PERCHED:
        return height > LEG_HEIGHT || is_on_winding_line(cols, height, col);
    case BLOCK:
        return height > 1 || col == cols - 1;
    case SLAB:
        return height > rows / 2 || col == cols / 2;
    case BEAM:
        return row == 0 || col == 0;
    case CLIFF:
        return row == 0 || col == 0 || (height > rows / 2 && col > 1);
    default:
        return (int)style >= FIRST_PICTURE && PICTURES[style][row * cols + col] == 'x';
    }
}

static int open_with(mineral_case *game, int height, int count) {
    if (count > game->throws) count = game->throws;
    for (int i = 0; i < count; i++) game->heights[i] = height;
    return count;
}

static void draw_trees(struct rng *rng, mineral_case *game) {
    for (int roots = rng_between(rng, 1, 1 + game->cols / 4); roots > 0; roots--)
        game->cells[area_of(game) - rng_between(rng, 1, game->cols)] = 'x';
    int count = area_of(game) * rng_between(rng, 35, 65) / 100;
    mn_grow(rng, game, count, rng_between(rng, 0, 15));
}

/* Below 60%, next to nothing would be joined to the floor. */
static void draw_noise(struct rng *rng, mineral_case *game) {
    int percent = rng_between(rng, 62, 75);
    for (int cell = 0; cell < area_of(game); cell++)
        if (rng_between(rng, 1, 100) <= percent) game->cells[cell] = 'x';
    mn_remove_floating(game);
}

int mn_draw_style(struct rng *rng, enum style style, mineral_judge judge, mineral_case *game) {
    int rows = game->rows, cols = game->cols;
    bool hooks = judge == MINERAL_JUDGE_18500;
    for (int cell = 0; cell < area_of(game); cell++)
        game->cells[cell] = has_mineral(style, rows, cols, cell / cols, cell % cols) ? 'x' : '.';

    switch (style) {
    case SKETCH:
        mn_sketch(rng, game->cells, rows, cols, hooks);
        return 0;
    case STAGED:
        return mn_stage_falls(rng, game, hooks);
    case TREES:
        draw_trees(rng, game);
        return 0;
    case NOISE:
        draw_noise(rng, game);
        return 0;
    case BLOCK:
    case SLAB:
        return open_with(game, 1, style == SLAB ? rows / 2 : 1);
    case BEAM:
    case CLIFF:
        return open_with(game, rows, 1);
    case PERCHED:
        /* Two rows share the hits, so that each leaves three neighbours and frees nothing. */
        for (int i = 0; i < game->throws; i++) game->heights[i] = rows - (i % 4 < 2 ? 1 : 3);
        return game->throws;
    case HOOK:
        return hooks ? open_with(game, PICTURE_HEIGHT, 1) : 0;
    default:
        return (int)style >= FIRST_PICTURE ? open_with(game, PICTURE_HEIGHT, 1) : 0;
    }
}
