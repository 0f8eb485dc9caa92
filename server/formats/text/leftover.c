#include "formats/text/leftover.h"

#include <string.h>

/* From here up, a number in a title is a problem's or a year, and counts nothing. */
enum { LOWEST_NAME = 1000 };

/* The start of a line that starts with numbers. */
struct numbers {
    size_t count;
    double first, last;
    struct words after;
    bool has_words; /* more follows on the line, and is no comment, arrow, answer or puzzle */
};

static bool starts_answer(const struct leftover *leftover, struct words words) {
    return words_skip_grid(&words, leftover->rows, leftover->cols);
}

bool starts_next_puzzle(const struct leftover *leftover, struct words words) {
    return starts_size(words) &&
           (starts_size_and_grid(words) ||
            !starts_answer(leftover, words_next_data(words_next_data(words))));
}

/* Such as "==>", "<-" or the end of a code fence. No title goes on like that. */
static bool is_arrow(text word) {
    return strspn(word.at, "<>`=-") == word.size && strspn(word.at, "=-") < word.size;
}

static struct numbers numbers_at(const struct leftover *leftover, struct words words) {
    struct numbers numbers = {.first = words.number};
    do {
        numbers.count++;
        numbers.last = words.number;
        words = words_next(words);
    } while (!words.starts_line && is_number(words) && !starts_puzzle(words));
    numbers.after = words;
    numbers.has_words = !words.starts_line && !words.starts_comment && !is_number(words) &&
                        !is_arrow(words.word) && !starts_answer(leftover, words);
    return numbers;
}

bool puzzle_follows(const struct leftover *leftover, struct words words) {
    for (words = words_next(words); words.word.size; words = words_next(words)) {
        if (starts_puzzle(words)) return starts_next_puzzle(leftover, words);
        if (words.starts_line && (is_number(words) || is_data_line(words))) return false;
    }
    return false;
}

/* Such as "1." or "1.2", with no data after it. */
static bool is_numeral(struct words words) {
    if (is_row(words) || is_count(words) || strspn(words.word.at, DIGITS ".") != words.word.size)
        return false;
    struct words next = words_next(words);
    return next.starts_line || !could_be_data(next) || starts_puzzle(next);
}

bool starts_title(const struct leftover *leftover, struct words words) {
    if (!words.starts_line) return false;
    if (is_numeral(words)) return puzzle_follows(leftover, words);
    if (!is_number(words)) return false;
    struct numbers line = numbers_at(leftover, words);
    if (!line.has_words && !line.after.starts_line && !line.after.starts_comment) return false;

    /* Many judges end their input with "0 0". */
    if (line.count == 2 && line.first == 0 && line.last == 0) return leftover->puzzles > 0;
    bool is_no_height = line.first > leftover->rows;
    if (is_no_height && line.first >= LOWEST_NAME && (line.has_words || line.last >= LOWEST_NAME))
        return line.has_words || !leftover->puzzles || puzzle_follows(leftover, words);
    struct title next = leftover->next_title;
    bool is_next = next.number != 0 && line.first == next.number &&
                   line.after.starts_line == next.is_alone && line.count == 1;
    bool stands_apart = line.has_words && (is_no_height || words.follows_blank_line);
    return (is_next || stands_apart) && puzzle_follows(leftover, words);
}

bool may_start_title(const struct leftover *leftover, struct words words) {
    if (!words.starts_line || !is_number(words)) return false;
    if (starts_title(leftover, words)) return true;
    struct numbers line = numbers_at(leftover, words);
    if (!line.has_words || line.count > 1) return false;
    return line.first == (double)leftover->puzzles + 1 && puzzle_follows(leftover, words);
}

/* A label runs to the end of its line, or to a puzzle or an answer, as in "Input: 5 6". */
static struct words after_label(const struct leftover *leftover, struct words words) {
    for (;;) {
        bool after_row = is_row(words);
        words = words_next(words);
        if (words.starts_line || starts_puzzle(words)) return words;
        struct words after = words;
        if (!after_row && words_skip_grid(&after, leftover->rows, leftover->cols) &&
            !(is_row(after) && could_be_data(after)))
            return words;
    }
}

/* A lone number before the first puzzle, unless a grid without its width follows. */
static bool is_puzzle_count(const struct leftover *leftover, struct words words) {
    struct words next = words_next(words);
    return !leftover->puzzles && !leftover->count_line && is_count(words) &&
           words.number < LOWEST_NAME && next.starts_line && next.word.size &&
           !(is_row(next) && is_data_line(next));
}

static bool is_label(const struct leftover *leftover, struct words words) {
    bool starts_with_two = is_number(words) && numbers_at(leftover, words).count > 1;
    return !(starts_with_two || is_data_line(words)) || starts_title(leftover, words);
}

/* The title that would come after this one. A lone number counts only if it is the puzzle's. */
static void follow_numbering(const struct leftover *leftover, struct words words,
                             struct title *next) {
    if (!words.starts_line || !is_count(words)) return;
    bool is_alone = words_next(words).starts_line;
    if (!is_alone || words.number == (double)leftover->puzzles + 1)
        *next = (struct title){words.number + 1, is_alone};
}

struct words leftover_skip(struct leftover *leftover, struct words *words) {
    struct words size = words_of(text_of(""));
    struct title next = {0};
    while (words->word.size && !starts_puzzle(*words)) {
        struct words end = *words;
        if (is_puzzle_count(leftover, *words)) {
            leftover->count_line = words->line;
            leftover->count = words->number;
            follow_numbering(leftover, *words, &next);
            *words = words_next(*words);
            continue;
        }
        if (!words_skip_grid(&end, leftover->rows, leftover->cols)) {
            if (!is_label(leftover, *words)) break;
            follow_numbering(leftover, *words, &next);
            end = after_label(leftover, *words);
        }
        for (; words->word.at < end.word.at; *words = words_next(*words)) {
            skipped_add(&leftover->skipped, words->line);
            if (starts_size(*words)) size = *words;
        }
    }
    /* A "1" that is followed by a "2" was no count. */
    if (leftover->count == 1 && next.number == 3 && next.is_alone) leftover->count_line = 0;
    leftover->next_title = next;
    return size;
}
