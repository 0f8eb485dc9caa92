/* Between a puzzle and the library's mineral_case. */
#ifndef CASE_H
#define CASE_H

#include "formats/puzzle.h"

/* Fills an empty puzzle, which the caller frees even after a failure. */
bool puzzle_from_case(struct job *job, struct puzzle *puzzle, const mineral_case *game);

/* Returns false if the puzzle is not of the judges' size. A case has no sides. */
bool case_from_puzzle(mineral_case *game, const struct puzzle *puzzle);

/* The cave of a case's cells, for mineral_destroy. NULL if they are no legal start, or if it has
 * set the job's problem. */
mineral_cave *case_create_cave(struct job *job, const char *cells, int rows, int cols);

/* Of a case's throw `index`, from 0. */
static inline mineral_side case_side(int index) {
    return index % 2 ? MINERAL_RIGHT : MINERAL_LEFT;
}

/* Whether the judge could ask it. It is false, too, if memory ran out, which sets the job's
 * problem. */
bool case_is_legal(struct job *job, const mineral_case *game, mineral_judge judge);

/* Each appends judge text to the job's output, or sets its problem: the input, and its answer. */
bool write_case(struct job *job, const mineral_case *game);
bool write_case_answer(struct job *job, const mineral_case *game);

static inline const char *judge_name(mineral_judge judge) {
    return judge == MINERAL_JUDGE_2933 ? "2933" : "18500";
}

/* For jobs that hold nothing larger than a case. */
extern const struct limits CASE_LIMITS;

#endif
