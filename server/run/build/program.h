/* The program to be judged: a command as it was typed, or one that runs a source once it is built.
 * A function that returns false or NULL has set the job's problem. */
#ifndef PROGRAM_H
#define PROGRAM_H

#include "judge/finding.h"
#include "run/files.h"
#include "run/runner.h"

/* A toolchain's command, with its placeholders filled in. */
struct filled_words {
    char *list[MOST_WORDS];
    path words[MOST_WORDS];
};

struct program {
    struct runner *runner;
    const struct toolchain *toolchain;
    struct command command; /* for a source, only its allowance is set until it is built */

    /* The rest is for a source. */
    const char *name; /* of its file, without a folder */
    path runtime;
    path folder, source; /* where it is built, and the copy there */
    phrase main_class;
    const char *dialect;
    struct filled_words run;
};

/* Finds the toolchain's runtime. Call it once, before the first build. */
bool program_locate(struct program *program);

/* Builds `source` in a folder of that name below the runner's. `compilation` gets the compiler's
 * run, which says whether that worked and, as its output, why not. */
bool program_build(struct program *program, const char *folder, const char *source,
                   struct stored_run *compilation);

/* Builds a second program beside it, with the toolchain's `inspect`. Returns the compiler's run. */
const struct run *program_build_to_inspect(const struct program *program);

/* Runs it alone. The run lasts until the next starts. */
const struct run *program_try(const struct program *program, const mineral_case *game);

/* Builds and runs a small program of our own with the same tools, and fails if that does. */
bool program_prove_tools(const struct program *program);

#endif
