#include "base/message.h"

#include <string.h>

static const char *const PATTERNS[][LANGUAGE_COUNT] = {
#define MESSAGE(id, english, korean) {english, korean},
#include "base/messages/table.def"
};

const char *message_pattern(enum language language, enum message_id id) {
    return PATTERNS[id][language];
}

struct message message_make(enum message_id id, const struct argument arguments[MOST_ARGUMENTS]) {
    struct message message = {.id = id};
    for (int i = 0; i < MOST_ARGUMENTS; i++)
        message.arguments[i] = arguments[i].string ? phrase_of("%s", arguments[i].string)
                                                   : phrase_of("%.15g", arguments[i].number);
    return message;
}

/* Removes one placeholder, or the text up to the next, from `pattern`, and returns what it stands
 * for. */
static text next_piece(const char **pattern, const struct message *message) {
    const char *at = (*pattern)++;
    if (at[0] != '{' || at[1] < '0' || at[1] >= '0' + MOST_ARGUMENTS) {
        *pattern += strcspn(*pattern, "{");
        return text_between(at, *pattern);
    }

    const char *argument = message->arguments[at[1] - '0'].text, *end = strchr(at, '}');
    *pattern = end + 1;
    if (at[2] != ':') return text_of(argument);
    const char *singular = at + 3, *plural = strchr(at, '|') + 1;
    return strcmp(argument, "1") ? text_between(plural, end) : text_between(singular, plural - 1);
}

void sentence_add(sentence *words, enum language language, struct message message) {
    size_t size = strlen(words->text);
    if (size && message.id && size + 1 < sizeof words->text) words->text[size++] = ' ';
    for (const char *pattern = message_pattern(language, message.id); *pattern;) {
        text piece = next_piece(&pattern, &message);
        if (size + piece.size >= sizeof words->text) break;
        memcpy(words->text + size, piece.at, piece.size);
        size += piece.size;
    }
    words->text[size] = '\0';
}

sentence message_in(enum language language, struct message message) {
    sentence words = {""};
    sentence_add(&words, language, message);
    return words;
}
