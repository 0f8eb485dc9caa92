/* Reads trusted judge text from standard input, for the programs that stand in for a solution. */
#ifndef JUDGE_TEXT_H
#define JUDGE_TEXT_H

#include <stdio.h>
#include <stdlib.h>

typedef struct judge_text {
    int rows, cols, throws;
    char *cells; /* row by row */
    int *heights;
} judge_text;

static inline int read_number(void) {
    char digits[16];
    if (scanf("%15s", digits) != 1) exit(1);
    return (int)strtol(digits, NULL, 10);
}

static inline judge_text read_judge_text(void) {
    judge_text in;
    in.rows = read_number();
    in.cols = read_number();
    in.cells = malloc((size_t)in.rows * (size_t)in.cols + 1);
    for (int row = 0; row < in.rows; row++)
        if (scanf("%s", in.cells + (size_t)row * (size_t)in.cols) != 1) exit(1);
    in.throws = read_number();
    in.heights = calloc((size_t)in.throws + 1, sizeof *in.heights);
    for (int i = 0; i < in.throws; i++) in.heights[i] = read_number();
    return in;
}

/* Prints `cells` as the answer, and frees the input. */
static inline void answer_judge_text(judge_text in, const char *cells) {
    for (int row = 0; row < in.rows; row++)
        printf("%.*s\n", in.cols, cells + (size_t)row * (size_t)in.cols);
    free(in.cells);
    free(in.heights);
}

#endif
