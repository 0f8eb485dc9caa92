/* Files that are built into the program. */
#ifndef ASSETS_H
#define ASSETS_H

#include "base/text.h"

struct asset {
    text body; /* its `at` is NULL if there is no such file */
    const char *media_type;
    const char *tag; /* for ETag: a hash of the body, in quotes */
};

struct asset asset_at(text path);

/* By the extension of a file's name. */
const char *media_type_of(const char *name);

#endif
