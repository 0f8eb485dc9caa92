/* The programming languages: how a judge builds and runs each, and what it allows it. */
#ifndef TOOLCHAIN_H
#define TOOLCHAIN_H

#include "base/text.h"
#include "mineral.h"

struct allowance {
    int64_t time, idle; /* milliseconds of processor time, and of sleeping or waiting */
    int64_t memory;     /* resident bytes */
};

/* A program may be idle for a little longer than it may compute. */
static inline struct allowance allowance_of(int64_t time, int64_t memory) {
    return (struct allowance){time, time + 2000, memory};
}

/* How an uncaught exception is printed. The patterns are POSIX's extended ones, for one line. */
struct trace_format {
    const char *frame;   /* captures the file and the line; NULL if the language has no traces */
    const char *foreign; /* a frame that is not in the user's source */
    bool frames_first;   /* the frames come before the exception's name, the innermost last */
};

enum { MOST_WORDS = 24, MOST_DIALECTS = 3 };

/* Commands are lists of words, which end with NULL. run/build/ fills in their {placeholders}. */
struct toolchain {
    const char *name;                        /* in POST /check */
    const char *extensions;                  /* as in "cpp|cc" */
    const char *runtimes;                    /* the commands that get its allowance after -- */
    int time_factor, extra_seconds;          /* over the problem's own limit */
    int memory_factor, extra_mib;            /* likewise */
    const char *locate[MOST_WORDS];          /* prints the path of the {runtime}, if there is one */
    const char *locate_label;                /* if set, that path follows it on standard error */
    const char *build[MOST_WORDS];           /* or only checks the syntax */
    const char *inspect[MOST_WORDS];         /* builds ./inspected with sanitizers; may be empty */
    const char *dialects[MOST_DIALECTS + 1]; /* tried in turn, until one builds */
    const char *run[MOST_WORDS];
    /* The {stack} is the memory limit over this, so that endless recursion ends in the runtime's
     * own trace. Java needs four times its stack to write that. */
    int stack_divisor;
    const char *echo; /* a source that prints the first character of its input */
    bool has_main_class;
    struct trace_format trace;
    int experiment_games; /* as many as it can start in a few seconds */
};

/* Each in turn, from index 0; NULL after the last. */
const struct toolchain *toolchain_at(size_t index);

/* By its extension; NULL if that is unknown. */
const struct toolchain *toolchain_of_source(const char *file);

/* That of python3, java and so on. Any other command is treated as C is. */
const struct toolchain *toolchain_of_command(const char *program);

struct allowance toolchain_allowance(const struct toolchain *toolchain, mineral_judge judge);

#endif
