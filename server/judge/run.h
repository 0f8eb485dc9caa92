/* The bare facts about one run of a program, whoever ran it. */
#ifndef RUN_H
#define RUN_H

#include "base/text.h"

enum ending {
    ENDED_BY_EXIT,
    ENDED_BY_SIGNAL,
    ENDED_OVER_TIME,
    ENDED_IDLE, /* it slept or waited for too long */
    ENDED_OVER_MEMORY,
    ENDED_OVER_OUTPUT,
    ENDED_SKIPPED, /* whoever ran it could not tell how a judge's run would end */
};

enum { OUTPUT_LIMIT = 1 << 20 };

struct run {
    enum ending ending;
    int64_t code;               /* the exit status, or the signal if that is known */
    int64_t time, idle, memory; /* milliseconds and bytes; 0 if not measured */
    text output;
    text errors; /* the end of standard error */
};

static inline bool run_succeeded(const struct run *run) {
    return run->ending == ENDED_BY_EXIT && !run->code;
}

#endif
