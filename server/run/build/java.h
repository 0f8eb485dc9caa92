/* The names in a Java source that decide how it is built and started. */
#ifndef JAVA_H
#define JAVA_H

#include "base/text.h"

struct java_names {
    phrase file;       /* that javac wants: the public class's name, and .java */
    phrase main_class; /* with its package */
};

struct java_names java_find_names(const char *source);

#endif
