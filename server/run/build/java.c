#include "run/build/java.h"

#include <ctype.h>
#include <string.h>

static const char *after(const char *at, const char *end) {
    const char *found = strstr(at, end);
    return found ? found + strlen(end) : at + strlen(at);
}

static const char *after_literal(const char *at) {
    if (!strncmp(at, "\"\"\"", 3)) return after(at + 3, "\"\"\"");
    char quote = *at++;
    while (*at && *at != quote) at += at[0] == '\\' && at[1] ? 2 : 1;
    return *at ? at + 1 : at;
}

/* With dots, so that a package is one name. */
static bool is_in_name(char byte) {
    return isalnum((unsigned char)byte) || byte & 0x80 || byte == '_' || byte == '$' || byte == '.';
}

/* Removes the next name or sign from `*rest`, past comments and literals. Empty at the end. */
static text next_token(const char **rest) {
    const char *at = *rest;
    for (;;) {
        if (!strncmp(at, "//", 2))
            at = after(at, "\n");
        else if (!strncmp(at, "/*", 2))
            at = after(at + 2, "*/");
        else if (*at == '"' || *at == '\'')
            at = after_literal(at);
        else if (isspace((unsigned char)*at))
            at++;
        else
            break;
    }
    *rest = at;
    while (is_in_name(**rest)) ++*rest;
    if (*rest == at && *at) ++*rest;
    return text_between(at, *rest);
}

static bool declares_type(text word) {
    return text_equals(word, "class") || text_equals(word, "interface") ||
           text_equals(word, "enum") || text_equals(word, "record");
}

/* Of several classes with a main method, a judge starts Main; failing that, the public one. */
struct java_names java_find_names(const char *source) {
    text package = text_of(""), current = text_of("Main"), public = current, started = {0};
    bool is_public = false;
    int depth = 0;
    for (text previous = package, token; (token = next_token(&source)).size; previous = token) {
        depth += (*token.at == '{') - (*token.at == '}');
        if (depth == 1 && text_equals(previous, "void") && text_equals(token, "main")) {
            bool is_better = current.at == public.at && !text_equals(started, "Main");
            if (!started.size || is_better || text_equals(current, "Main")) started = current;
        }
        if (depth) continue;
        if (text_equals(previous, "package")) package = token;
        is_public |= text_equals(token, "public");
        if (!declares_type(previous)) continue;
        current = token;
        if (is_public) public = token;
        is_public = false;
    }
    if (!started.size) started = public;
    return (struct java_names){phrase_of("%.*s.java", (int)public.size, public.at),
                               phrase_of("%.*s%s%.*s", (int)package.size, package.at,
                                         package.size ? "." : "", (int)started.size, started.at)};
}
