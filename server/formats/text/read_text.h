/* Reading the judge's format: rows and columns, the grid, the number of throws, their heights.
 *
 * A puzzle is known by its whole shape: a size, exactly that grid, a count, and exactly that many
 * heights. A text holds one or several. What is left over (text/leftover.h) is skipped only if it
 * could not be part of a puzzle, even in disguise (text/disguise.h), or is an answer. Whatever
 * could be read in two ways is refused, with its line. */
#ifndef READ_TEXT_H
#define READ_TEXT_H

#include "formats/puzzle.h"
#include "formats/text/leftover.h"

struct text_reader {
    struct job *job;
    struct words words;
    struct leftover leftover;
};

/* Starts on the job's input, which must last while it is read. */
bool text_reader_begin(struct text_reader *reader, struct job *job);

/* Whether another puzzle follows. One is expected at the start. */
bool text_reader_has_more(const struct text_reader *reader);

/* Fills an empty puzzle, which the caller frees even after a failure. After the last one, the
 * job's remark names the lines that were skipped. */
bool text_reader_next(struct text_reader *reader, struct puzzle *puzzle);

/* All of these, for where only one puzzle can be used. */
bool read_text_puzzle(struct job *job, struct puzzle *puzzle);

/* Whether a size and a row stand anywhere in `input`, even with their line breaks removed. */
bool looks_like_judge_text(text input);

#endif
