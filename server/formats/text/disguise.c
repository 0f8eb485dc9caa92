/* With punctuation ignored, the text is a row of numbers, rows and other words. A puzzle shows in
 * it by its first half, a size and that grid, or by its second half, a row, a count and that many
 * heights. One fault leaves one half whole. */
#include "formats/text/disguise.h"

#include <string.h>

enum { FULL_WIDTH_FIRST = 0xFF01, FULL_WIDTH_LAST = 0xFF5E, ASCII_END = 0x80 };

enum kind { NOTHING, NUMBER, ROW, WORD };

struct piece {
    enum kind kind;
    double value; /* of a number; the width of a row */
    text whole, rest;
};

/* Removes a character, and returns it as ASCII: "a" for any other letter, a space for any other
 * space and for an escape such as \n, and "*" for anything else. */
static char next_character(text *rest) {
    uint32_t code;
    size_t length = text_decode(*rest, &code);
    text character = {rest->at, length ? length : 1};
    bool is_escape = length && code == '\\' && rest->size > 1;
    *rest = text_after(*rest, is_escape ? 2 : character.size);
    if (!length) return 'a';
    if (is_escape) return ' ';
    if (code < ASCII_END) return (char)code;
    if (code >= FULL_WIDTH_FIRST && code <= FULL_WIDTH_LAST)
        return (char)(code - FULL_WIDTH_FIRST + '!');
    return (char)(text_starts_with_letter(character) ? 'a' : text_trim(character).size ? '*' : ' ');
}

static char peek(text rest) {
    return (char)(rest.size ? next_character(&rest) : ' ');
}

static enum kind kind_of(char character) {
    if (character >= '0' && character <= '9') return NUMBER;
    if (character == '.' || character == 'x' || character == 'X') return ROW;
    return text_starts_with_letter((text){&character, 1}) ? WORD : NOTHING;
}

static struct piece next_piece(text rest) {
    while (rest.size && !kind_of(peek(rest))) next_character(&rest);
    struct piece piece = {.kind = kind_of(peek(rest)), .whole = rest};
    while (kind_of(peek(rest))) {
        char character = next_character(&rest);
        if (kind_of(character) != piece.kind) piece.kind = WORD;
        piece.value = piece.kind == NUMBER ? 10 * piece.value + (character - '0') : piece.value + 1;
    }
    piece.whole.size -= rest.size;
    piece.rest = rest;
    return piece;
}

/* The "1" of "(1, 2)", "1-2" or "1/2" is no count, and no height. */
static bool is_count(struct piece piece) {
    return piece.kind == NUMBER && piece.value >= 1 &&
           (peek(piece.rest) <= ' ' || peek(piece.rest) == '"');
}

/* The next piece, passing words, as the lines of a quoted puzzle may have some. */
static struct piece next_data(struct piece piece) {
    do piece = next_piece(piece.rest);
    while (piece.kind == WORD);
    return piece;
}

/* The next piece, passing words only if they are a comment. */
static struct piece next_after_comment(struct piece piece) {
    struct piece next = next_piece(piece.rest);
    for (text gap = text_between(piece.rest.at, next.whole.at); next.kind == WORD && gap.size;) {
        char character = next_character(&gap);
        if (character == '\n' || character == '\r') break;
        if (character == '#' || character == '/') return next_data(piece);
    }
    return next;
}

static bool starts_first_half(struct piece rows) {
    if (!is_count(rows)) return false;
    struct piece cols = next_piece(rows.rest);
    if (cols.kind != NUMBER) return false;
    double found = 0;
    for (struct piece row = next_data(cols); row.kind == ROW && row.value == cols.value;
         row = next_data(row))
        found++;
    return found == rows.value;
}

static bool starts_second_half(struct piece row) {
    if (row.kind != ROW) return false;
    struct piece count = next_after_comment(row);
    if (!is_count(count)) return false;
    double found = 0;
    for (struct piece height = next_after_comment(count); is_count(height);
         height = next_after_comment(height))
        found++;
    return found >= count.value;
}

const char *find_disguised_puzzle(text leftover) {
    const char *grid = NULL;
    bool has_throws = false;
    for (struct piece piece = next_piece(leftover); piece.kind; piece = next_piece(piece.rest)) {
        if (starts_first_half(piece) || starts_second_half(piece)) return piece.whole.at;
        /* JSON has no size, but it names its two halves. */
        if (text_equals(piece.whole, "grid") && next_piece(piece.rest).kind == ROW)
            grid = piece.whole.at;
        has_throws |= text_equals(piece.whole, "throws") && !!strchr("\"':", peek(piece.rest));
        if (grid && has_throws) return grid;
    }
    return NULL;
}
