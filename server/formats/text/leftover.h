/* The text around puzzles: titles, notes and answers.
 *
 * It is skipped only if it could not be part of a puzzle, or is a grid of the last puzzle's size.
 * So the hard case is a line that starts with a number, which may be a title or a height. Its
 * layout decides, never the number of heights that are due: that number is what checks the
 * decision, and a text in which the two disagree is refused. */
#ifndef LEFTOVER_H
#define LEFTOVER_H

#include "formats/text/skipped.h"
#include "formats/text/words.h"

/* All zero stands at the start of the text. */
struct leftover {
    size_t puzzles;    /* so far */
    int rows, cols;    /* of the last */
    size_t count_line; /* where the number of puzzles stands, or 0 */
    double count;
    struct title {
        double number; /* 0 for none */
        bool is_alone; /* on its line */
    } next_title;      /* if the last puzzle was numbered */
    struct skipped skipped;
};

/* Moves `words` to the next puzzle, to the end, or to what cannot be skipped. Returns the last
 * size that it passed, which may belong to a faulty puzzle, or else the end. */
struct words leftover_skip(struct leftover *leftover, struct words *words);

/* For a word that stands where heights could go on: whether it surely starts a title; and whether
 * it may, as "2 hooks" does before the second puzzle. */
bool starts_title(const struct leftover *leftover, struct words words);
bool may_start_title(const struct leftover *leftover, struct words words);

/* Whether a size and a row start here, and are not just two heights and the answer. */
bool starts_next_puzzle(const struct leftover *leftover, struct words words);

/* Whether only labels stand between this word and a puzzle. */
bool puzzle_follows(const struct leftover *leftover, struct words words);

#endif
