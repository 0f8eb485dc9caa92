/* A header that lists what a client prefers, as in "ko-KR, en;q=0.8" or "gzip, *;q=0". */
#ifndef PREFERENCES_H
#define PREFERENCES_H

#include <stdlib.h>
#include <string.h>

#include "base/text.h"

struct preference {
    text name;
    double weight; /* 0 rules it out */
};

/* Removes the first item from `list` and returns it. */
static inline struct preference preferences_next(const char **list) {
    const char *item = *list;
    size_t size = strcspn(item, ",");
    const char *equals = memchr(item, '=', size); /* of ;q=0.8, the only parameter */
    *list += size + (item[size] == ',');
    return (struct preference){{item, strcspn(item, ";,")}, equals ? strtod(equals + 1, NULL) : 1};
}

#endif
