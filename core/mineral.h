/* Mineral: sticks thrown into a cave of minerals (Baekjoon 2933 and 18500).
 *
 *     mineral_cave *cave = mineral_create(grid, rows, cols, false, &error);
 *     mineral_throw(cave, MINERAL_LEFT, 3, &event);
 *     while (mineral_next_fall(cave, &fall)) ...;
 *     mineral_draw(cave, text, cols);
 *     mineral_destroy(cave);
 *
 * Rows and columns count from 0 at the top left; heights count from 1 at the bottom row.
 * The library has no global state. One cave belongs to one thread at a time. */
#ifndef MINERAL_H
#define MINERAL_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define MINERAL_VERSION "1.0.0"

/* The most rows, and the most columns, that a cave can have. */
#define MINERAL_SIDE_LIMIT 16384

typedef enum mineral_status {
    MINERAL_OK,
    MINERAL_NO_MEMORY,
    MINERAL_BAD_SIZE, /* a count is out of range */
    MINERAL_BAD_CELL, /* a character other than x, X and . */
    MINERAL_FLOATING, /* a cluster does not reach the floor */
    MINERAL_STOPPED,  /* the caller's keep_going returned false */
} mineral_status;

typedef struct mineral_error {
    mineral_status status;
    int row, col; /* the first bad or floating cell in reading order */
} mineral_error;

/* Caves */

/* A cave in which every cluster rests. */
typedef struct mineral_cave mineral_cave;

/* Copies `grid`: `rows` strings of `cols` characters each, which need no terminator.
 * A floating cluster is an error, unless `settle` is set: then all of them fall, and
 * mineral_next_fall lists them. On failure, returns NULL and fills `error` if it is not NULL.
 * This is the only call on a cave that allocates. */
mineral_cave *mineral_create(const char *const *grid, int rows, int cols, bool settle,
                             mineral_error *error);

/* Accepts NULL. */
void mineral_destroy(mineral_cave *cave);

/* The bytes that mineral_create allocates for this size, or 0 if it refuses the size. */
size_t mineral_footprint(int rows, int cols);

/* Writes the cave as x and . with row r at out + r * pitch. Writes nothing between rows. */
void mineral_draw(const mineral_cave *cave, char *out, size_t pitch);

/* Throws */

typedef enum mineral_side { MINERAL_LEFT, MINERAL_RIGHT } mineral_side;

typedef struct mineral_event {
    bool hit;
    int row, col; /* the cell that broke, if any */
    int falls;    /* clusters that came loose: 0, 1 or 2 */
} mineral_event;

/* Throws one stick and lets what came loose fall. Returns false, and changes nothing, if
 * `height` is outside the cave. */
bool mineral_throw(mineral_cave *cave, mineral_side from, int height, mineral_event *event);

typedef struct mineral_fall {
    int row, col, rows, cols; /* the bounding box before the fall */
    int size;                 /* cells */
    int distance;             /* rows fallen */
} mineral_fall;

/* Reads the next fall of the latest throw, or of settling before the first throw, in the
 * reading order of their first cells. Returns false after the last. Unread falls cost nothing. */
bool mineral_next_fall(mineral_cave *cave, mineral_fall *fall);

/* Like mineral_draw, for the fall that mineral_next_fall has just returned: that cluster alone,
 * inside its bounding box. */
void mineral_draw_fall(const mineral_cave *cave, char *out, size_t pitch);

/* The judges */

/* The most rows, columns and throws that the judges allow. */
#define MINERAL_JUDGE_LIMIT 100

typedef enum mineral_judge {
    MINERAL_JUDGE_2933,
    MINERAL_JUDGE_18500,
    MINERAL_JUDGE_NONE, /* accepts every game */
} mineral_judge;

/* The judges' promises that a game has broken. An int is the number, from 1, of the first throw
 * that broke the promise, or 0. */
typedef struct mineral_verdict {
    bool size;           /* rows, columns or throws are outside 1 to MINERAL_JUDGE_LIMIT */
    bool floating_start; /* settling moved something */
    int side_order;      /* the sides are not left, right, left, ... */
    int two_clusters;    /* two clusters fell after one throw */
    int hook_landing;    /* a lone cluster stopped with each column's lowest cell in the air */
} mineral_verdict;

/* The verdict on the game, were it to end now. */
mineral_verdict mineral_review(const mineral_cave *cave);

bool mineral_is_legal(mineral_verdict verdict, mineral_judge judge);

/* Generated puzzles */

typedef struct mineral_recipe {
    uint32_t seed;
    int rows, cols, throws;
    mineral_judge judge;
    bool (*keep_going)(void *context); /* asked between throws, unless NULL */
    void *context;
} mineral_recipe;

/* Makes a puzzle that is legal on the recipe's judge and depends on nothing but the recipe and
 * MINERAL_VERSION. Fills `cells` with rows * cols characters, row by row, and `heights` with one
 * height per throw; sides alternate from the left. While it runs it holds one cave and one
 * pointer per row. */
mineral_status mineral_generate(const mineral_recipe *recipe, char *cells, int *heights);

#ifdef __cplusplus
}
#endif

#endif
