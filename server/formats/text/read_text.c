#include "formats/text/read_text.h"

#include <string.h>

#include "formats/text/disguise.h"

static void advance(struct text_reader *reader) {
    reader->words = words_next(reader->words);
    if (!reader->words.starts_comment) return;
    skipped_add(&reader->leftover.skipped, reader->words.line);
    while (reader->words.in_comment) reader->words = words_next(reader->words);
}

/* A message about judge text takes the line as its first argument. */
static bool refuse(struct text_reader *reader, size_t line, enum message_id id, double first,
                   double second) {
    fail(&reader->job->problem, MALFORMED_TEXT, id, line, first, second);
    reader->job->problem.line = line;
    return false;
}

static bool advise(struct text_reader *reader, enum message_id id, size_t line) {
    reader->job->problem.advice = message_of(id, line);
    return false;
}

static bool refuse_word(struct text_reader *reader, enum message_id expected) {
    struct problem *problem = &reader->job->problem;
    struct words words = reader->words;
    fail(problem, MALFORMED_TEXT, words.word.size ? MSG_TEXT_FOUND : MSG_TEXT_ENDED, words.line,
         text_quote(words.word).text);
    problem->line = words.line;
    return advise(reader, expected, words.line);
}

static size_t line_at(struct words words, const char *place) {
    while (words.rest.at <= place) words = words_next(words);
    return words.line;
}

static bool read_count(struct text_reader *reader, double *count, enum message_id expected) {
    *count = reader->words.number;
    if (!is_count(reader->words)) return refuse_word(reader, expected);
    advance(reader);
    return true;
}

static bool read_grid(struct text_reader *reader, struct puzzle *puzzle) {
    size_t line = reader->words.line;
    double rows, cols;
    if (!read_count(reader, &rows, MSG_EXPECTED_SIZES) ||
        !read_count(reader, &cols, MSG_EXPECTED_COLUMNS) ||
        !puzzle_set_size(reader->job, puzzle, rows, cols, line))
        return false;

    for (int row = 0; row < puzzle->rows; row++, advance(reader)) {
        struct words words = reader->words;
        bool is_as_wide = words.word.size == (size_t)puzzle->cols;
        /* A number here is the count of throws, unless it looks like a row drawn in digits. */
        if (!words.word.size || (is_number(words) && !(is_as_wide && puzzle->cols > 2)))
            return refuse(reader, words.line, MSG_ROW_COUNT_DIFFERS, row, rows);
        if (!words.starts_line && !is_row(words) && !is_as_wide)
            return refuse_word(reader, MSG_EXPECTED_ROW);
        if (!puzzle_set_row(reader->job, puzzle, row, words.word, words.line)) return false;
    }
    line = reader->words.line;
    double found = rows;
    for (; is_row(reader->words); advance(reader)) found++;
    return found == rows || refuse(reader, line, MSG_ROW_COUNT_DIFFERS, found, rows);
}

static bool has_note(struct words number) {
    return !words_next(number).starts_line;
}

static bool has_note_in_letters(struct words number) {
    return has_note(number) && text_starts_with_letter(words_next(number).word);
}

/* Whether the heights end here, though `due` more are expected. */
static bool heights_end(const struct leftover *leftover, struct words words, double due) {
    if (is_number(words)) return due != 2 && starts_next_puzzle(leftover, words);
    return !words.word.size || is_row(words) ||
           (words.starts_line && puzzle_follows(leftover, words));
}

/* Whether a line that would give the next height could be a title or a note instead. */
static bool is_in_doubt(const struct leftover *leftover, struct words before, struct words line,
                        bool is_first) {
    /* A lone "1" at the start may be a count. If a "2" is a height, the count will be checked. */
    if (leftover->count_line && leftover->count == 1 && !has_note(line) && !line.follows_blank_line)
        return false;
    /* Only right below their count are a number and words, as in "3 left", sure to be a height. */
    bool is_below_count = is_first && (!line.follows_blank_line || before.follows_blank_line);
    return may_start_title(leftover, line) || (!is_below_count && has_note_in_letters(line));
}

/* Where the next height would stand if each had a note, as in "3 left 2 right". */
static struct words next_height(struct words words) {
    words = words_next_data(words);
    if (words.starts_line || is_number(words) || is_row(words)) return words;
    struct words height = words_next(words), note = words_next(height), after = words_next(note);
    if (is_number(height) &&
        (note.starts_line || (!is_number(note) && (after.starts_line || is_number(after)))))
        return height;
    while (!words.starts_line && !is_row(words) && !starts_puzzle(words)) words = words_next(words);
    return words;
}

/* Notes on heights are alike. So "3 left" is continued by "2 right", but "3 ==>" is not continued
 * by "1 cell falls", nor a plain "3" by what may be a title. */
static bool continues_heights(const struct leftover *leftover, struct words last,
                              struct words next) {
    if (!next.starts_line || has_note_in_letters(last)) return true;
    return !(has_note(last) && has_note_in_letters(next)) && !may_start_title(leftover, next);
}

static bool has_no_more_heights(struct text_reader *reader, struct words last, double count) {
    const struct leftover *leftover = &reader->leftover;
    struct words next = reader->words = words_next(last);
    size_t digits = strspn(next.word.at, DIGITS);
    if (!next.starts_line && digits && digits + 1 == next.word.size &&
        strchr("\"']};", next.word.at[digits]))
        return refuse_word(reader, MSG_EXPECTED_END);

    next = next_height(last);
    if (!is_number(next) || !continues_heights(leftover, last, next)) return true;
    double found = count;
    for (struct words words = next; is_number(words); words = next_height(words)) {
        if (starts_next_puzzle(leftover, words) || starts_title(leftover, words)) break;
        found++;
    }
    if (found == count) return true;
    refuse(reader, next.line, MSG_THROW_COUNT_DIFFERS, count, found);
    bool could_be_title =
        next.starts_line && (has_note_in_letters(next) || puzzle_follows(leftover, next));
    return could_be_title && advise(reader, MSG_IF_TITLE, next.line);
}

static bool read_throws(struct text_reader *reader, struct puzzle *puzzle) {
    const struct leftover *leftover = &reader->leftover;
    struct words last = reader->words;
    double count = last.number;
    if (!is_count(last)) return refuse_word(reader, MSG_EXPECTED_THROW_COUNT);
    if (!puzzle_reserve_throws(reader->job, puzzle, count, last.line)) return false;

    for (int found = 0; found < count; found++, last = reader->words) {
        advance(reader);
        struct words words = reader->words;
        if (heights_end(leftover, words, count - found))
            return refuse(reader, last.line, MSG_THROW_COUNT_DIFFERS, count, found);
        if (!is_number(words)) return refuse_word(reader, MSG_EXPECTED_HEIGHT);
        if (words.starts_line && is_in_doubt(leftover, last, words, !found)) {
            refuse(reader, last.line, MSG_THROW_COUNT_DIFFERS, count, found);
            return advise(reader, MSG_IF_HEIGHT, words.line);
        }
        if (!puzzle_add_throw(reader->job, puzzle, words.number, OPPOSITE_SIDE, words.line))
            return false;
    }
    return has_no_more_heights(reader, last, count);
}

static bool read_puzzle(struct text_reader *reader, struct puzzle *puzzle) {
    if (!read_grid(reader, puzzle)) return false;
    reader->leftover.puzzles++;
    reader->leftover.rows = puzzle->rows;
    reader->leftover.cols = puzzle->cols;
    return read_throws(reader, puzzle);
}

/* Names the fault of a puzzle that starts at `size`, inside a label. */
static bool has_fault(struct text_reader reader, struct words size) {
    struct puzzle puzzle = {0};
    reader.words = size;
    bool faulty = size.word.size && !read_puzzle(&reader, &puzzle);
    puzzle_free(reader.job, &puzzle);
    return faulty;
}

/* Leaves the reader where a puzzle should start, or at the end. */
static bool skip_leftover(struct text_reader *reader) {
    struct words start = reader->words, size = leftover_skip(&reader->leftover, &reader->words);
    struct words stop = reader->words;
    const char *hidden = find_disguised_puzzle(text_between(start.word.at, stop.word.at));
    if (!hidden && (!stop.word.size || starts_puzzle(stop))) return true;
    if (has_fault(*reader, size)) return false;
    if (hidden) return refuse(reader, line_at(start, hidden), MSG_TEXT_HIDES_PUZZLE, 0, 0);
    if (is_count(stop) && !puzzle_follows(&reader->leftover, stop)) return true;
    return refuse_word(reader, reader->leftover.puzzles ? MSG_EXPECTED_END : MSG_EXPECTED_SIZES);
}

static bool read_end(struct text_reader *reader) {
    const struct leftover *leftover = &reader->leftover;
    reader->job->remark = skipped_message(&leftover->skipped);
    if (!leftover->count_line || leftover->count == (double)leftover->puzzles) return true;
    refuse(reader, leftover->count_line, MSG_PUZZLE_COUNT_DIFFERS, leftover->count,
           (double)leftover->puzzles);
    return advise(reader, leftover->count == 1 ? MSG_IF_NUMBERED : MSG_IF_TITLE,
                  leftover->count_line);
}

bool looks_like_judge_text(text input) {
    for (const char *at = input.at; (at = strpbrk(at, DIGITS));) {
        at += strspn(at, DIGITS);
        const char *cols = at + strspn(at, " \t\r\n");
        const char *row = cols + strspn(cols, DIGITS);
        if (cols > at && row > cols && strspn(row + strspn(row, " \t\r\n"), CELLS)) return true;
    }
    return false;
}

/* Whether it could be a puzzle that has lost its line breaks, under a title or not. */
static bool is_glued(text input) {
    size_t title = input.size;
    while (title && strchr(CELLS DIGITS " \t", input.at[title - 1])) title--;
    return !strpbrk(input.at, "\r\n") &&
           looks_like_judge_text((text){input.at + title, input.size - title});
}

static bool advise_on_glue(struct job *job) {
    struct problem *problem = &job->problem;
    if ((problem->code == MALFORMED_TEXT || problem->code == INVALID_GRID) &&
        is_glued(job_input(job))) {
        problem->code = MALFORMED_TEXT;
        problem->advice.id = MSG_TEXT_IS_GLUED;
    }
    return false;
}

bool text_reader_begin(struct text_reader *reader, struct job *job) {
    text input = job_input(job);
    struct words first = words_of(input);
    *reader = (struct text_reader){.job = job, .words = first};
    const char *nul = memchr(input.at, '\0', input.size);
    if (nul) return refuse(reader, line_at(first, nul), MSG_TEXT_NUL, 0, 0);

    bool skipped = skip_leftover(reader), ended = !reader->words.word.size;
    char opening = *first.word.at;
    if (opening == '{' ? !starts_puzzle(reader->words) : opening == '[' && ended)
        return fail(&job->problem, MALFORMED_TEXT, MSG_TEXT_IS_JSON);
    if (skipped && !ended) return true;
    if (skipped || (ended && opening == '"')) {
        reader->words = first;
        refuse_word(reader, opening == '"' ? MSG_TEXT_IS_QUOTED : MSG_EXPECTED_SIZES);
    }
    return advise_on_glue(job);
}

bool text_reader_has_more(const struct text_reader *reader) {
    return reader->words.word.size > 0;
}

bool text_reader_next(struct text_reader *reader, struct puzzle *puzzle) {
    if (!read_puzzle(reader, puzzle) || !skip_leftover(reader)) return advise_on_glue(reader->job);
    return text_reader_has_more(reader) || read_end(reader);
}

bool read_text_puzzle(struct job *job, struct puzzle *puzzle) {
    struct text_reader reader;
    if (!text_reader_begin(&reader, job) || !text_reader_next(&reader, puzzle)) return false;
    size_t next_line = reader.words.line;
    while (text_reader_has_more(&reader) && job_may_continue(job)) {
        struct puzzle other = {0};
        text_reader_next(&reader, &other);
        puzzle_free(job, &other);
    }
    if (job->problem.code) return false;
    size_t found = reader.leftover.puzzles;
    return found == 1 || refuse(&reader, next_line, MSG_SEVERAL_PUZZLES, (double)found, 0);
}
