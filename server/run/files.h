/* Paths and whole files. */
#ifndef FILES_H
#define FILES_H

#include <limits.h>

#include "base/job.h"

/* Returned by value. One that would be too long is empty, and so names no file. */
typedef struct path {
    char text[PATH_MAX];
} path;

path path_of(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* Fails, with errno set, if the file exists or cannot be written whole. */
bool file_create(const char *name, text content);

#endif
