#include "base/language.h"

#include <stdlib.h>
#include <string.h>

#include "base/settings/preferences.h"

const char *language_tag(enum language language) {
    return language == KOREAN ? "ko" : "en";
}

/* The language of a tag such as ko-KR or a locale such as ko_KR.UTF-8, or -1. */
static int language_named(const char *name) {
    return text_choice((text){name, strcspn(name, "-_.@;,")}, "en|ko");
}

enum language language_accepted(const char *header) {
    enum language best = ENGLISH;
    double best_weight = 0;
    while (*header) {
        struct preference item = preferences_next(&header);
        int language = language_named(item.name.at);
        if (language >= 0 && item.weight > best_weight) {
            best = (enum language)language;
            best_weight = item.weight;
        }
    }
    return best;
}

enum language language_of_locale(void) {
    static const char *const VARIABLES[] = {"LC_ALL", "LC_MESSAGES", "LANG"};
    for (size_t i = 0; i < sizeof VARIABLES / sizeof *VARIABLES; i++) {
        const char *locale = getenv(VARIABLES[i]);
        if (locale && *locale) return language_named(locale) == KOREAN ? KOREAN : ENGLISH;
    }
    return ENGLISH;
}
