#include "run/files.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

path path_of(const char *format, ...) {
    path made;
    va_list arguments;
    va_start(arguments, format);
    if (vsnprintf(made.text, sizeof made.text, format, arguments) >= PATH_MAX) *made.text = '\0';
    va_end(arguments);
    return made;
}

bool file_create(const char *name, text content) {
    FILE *file = fopen(name, "wbx");
    if (!file) return false;
    bool written = fwrite(content.at, 1, content.size, file) == content.size;
    if (!fclose(file) && written) return true;
    remove(name);
    return false;
}
