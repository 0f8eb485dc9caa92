#include "formats/text/words.h"

#include <math.h>
#include <string.h>

#include "base/settings/value.h"

#define SIGNS ",+-"

static bool is_made_of(text word, const char *characters) {
    return word.size && strspn(word.at, characters) == word.size;
}

static double value_of(text word) {
    double number;
    return read_decimal(&word, &number) && !word.size ? number : NAN;
}

/* "#.#" is more likely a row drawn with the wrong character. */
static bool is_comment_mark(text word) {
    if (*word.at == '#') return word.size == 1 || !is_made_of(word, "#.");
    return *word.at == '/' && (word.at[1] == '/' || word.at[1] == '*');
}

struct words words_of(text whole) {
    struct words first = words_next((struct words){.number = NAN, .line = 1, .rest = whole});
    first.starts_line = true;
    return first;
}

struct words words_next(struct words words) {
    struct words next = {.line = words.line, .rest = words.rest};
    next.word = text_next_word(&next.rest);
    next.number = value_of(next.word);
    for (const char *gap = words.rest.at; next.word.size && gap < next.word.at; gap++)
        next.line += *gap == '\n' || (*gap == '\r' && gap[1] != '\n');
    next.starts_line = next.line > words.line || !next.word.size;
    next.follows_blank_line = next.line > words.line + 1;
    if (next.starts_line) return next;
    next.starts_comment =
        !words.in_comment && is_comment_mark(next.word) && (is_number(words) || is_row(words));
    next.in_comment = words.in_comment || next.starts_comment;
    return next;
}

struct words words_next_data(struct words words) {
    words = words_next(words);
    if (words.starts_comment)
        while (words.in_comment) words = words_next(words);
    return words;
}

bool is_number(struct words words) {
    return !isnan(words.number);
}

bool is_count(struct words words) {
    return words.number >= 0 && words.number == trunc(words.number);
}

bool is_row(struct words words) {
    return words.word.size && strchr(CELLS, *words.word.at);
}

bool could_be_data(struct words words) {
    text word = words.word;
    bool is_date_or_section = is_made_of(word, DIGITS ".-") && !is_number(words) &&
                              strchr(DIGITS, *word.at) && word.at[word.size - 1] != '.';
    return is_made_of(word, CELLS DIGITS SIGNS) && !is_date_or_section;
}

bool is_data_line(struct words words) {
    bool more_than_signs = false;
    do {
        if (!could_be_data(words)) return false;
        more_than_signs |= !is_made_of(words.word, SIGNS);
        words = words_next(words);
    } while (!words.starts_line && !starts_puzzle(words));
    return more_than_signs;
}

static bool is_row_of(struct words words, double cols) {
    return (double)words.word.size == cols && is_made_of(words.word, CELLS);
}

bool starts_size(struct words words) {
    if (!is_count(words)) return false;
    struct words cols = words_next_data(words);
    if (!is_count(cols)) return false;
    struct words row = words_next_data(cols);
    if (row.starts_line) return is_row(row);
    /* A number may end one line, and a title such as "2 x 3" start the next. */
    if (cols.starts_line) return is_row_of(row, cols.number);
    return is_row(row) || (!is_number(row) && (double)row.word.size == cols.number);
}

bool starts_size_and_grid(struct words words) {
    if (!starts_size(words)) return false;
    struct words cols = words_next_data(words), row = words_next_data(cols);
    double rows = 0;
    for (; is_row_of(row, cols.number); row = words_next_data(row)) rows++;
    return rows > 0 && rows == words.number;
}

bool starts_puzzle(struct words words) {
    return words.starts_line ? starts_size(words) : starts_size_and_grid(words);
}

bool words_skip_grid(struct words *words, int rows, int cols) {
    struct words row = *words;
    for (int found = 0; found < rows; found++, row = words_next(row))
        if (!is_row_of(row, cols)) return false;
    *words = row;
    return rows > 0;
}
