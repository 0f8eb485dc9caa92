/* Judge text as a row of words, and the shapes that words make. */
#ifndef WORDS_H
#define WORDS_H

#include "base/text.h"

#define CELLS ".xX"
#define DIGITS "0123456789"

/* A place in the text. Copy it to look ahead. */
struct words {
    text word;                            /* the one in hand; empty at the end */
    double number;                        /* its value; NAN if it is no number */
    size_t line;                          /* its line, from 1; at the end, that of the last word */
    bool starts_line, follows_blank_line; /* the end of the text also starts a line */
    bool starts_comment; /* it is the first // or # to follow a number or a row on its line */
    bool in_comment;
    text rest;
};

/* The text must have a NUL after it. */
struct words words_of(text whole);
struct words words_next(struct words words);

/* The next word that is not in a comment. */
struct words words_next_data(struct words words);

bool is_number(struct words words);

/* A whole number, and not negative. */
bool is_count(struct words words);

/* Whether it starts with a cell. It may still be a faulty row. */
bool is_row(struct words words);

/* Whether it is made of digits, cells, commas and signs, unless as "2026-01-04" is. */
bool could_be_data(struct words words);

/* Whether it and the rest of its line could be data, and are more than a rule such as "-----". */
bool is_data_line(struct words words);

/* Two counts, and then something that is meant for a row. */
bool starts_size(struct words words);

/* A size, followed by exactly that grid. */
bool starts_size_and_grid(struct words words);

/* A size that starts its line is trusted, so that a fault in its grid can be named. Anywhere else
 * it takes the whole grid to tell a puzzle from a sentence. */
bool starts_puzzle(struct words words);

/* Moves past a grid of this size, if one starts here. */
bool words_skip_grid(struct words *words, int rows, int cols);

#endif
