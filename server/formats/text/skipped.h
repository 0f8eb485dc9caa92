/* The lines on which the reader skipped something, to tell the user. */
#ifndef SKIPPED_H
#define SKIPPED_H

#include "base/message.h"

/* All zero is empty. */
struct skipped {
    struct {
        size_t first, last;
    } ranges[8];
    size_t range_count;
    size_t lines, unlisted, last_line;
};

/* Lines come in order, and may come again. */
void skipped_add(struct skipped *skipped, size_t line);

/* It says nothing if nothing was skipped. */
struct message skipped_message(const struct skipped *skipped);

#endif
