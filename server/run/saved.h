/* The cases that a program has failed before: FOLDER/PROGRAM/1.in, 1.out, 2.in and so on. */
#ifndef SAVED_H
#define SAVED_H

#include "run/files.h"

enum { MOST_SAVED = 200, MOST_NAMED = 3 };

struct saved_cases {
    const char *parent; /* NULL to neither load nor save */
    path folder;
    mineral_case games[MOST_SAVED]; /* those that are legal on the judge, highest number first */
    char names[MOST_SAVED][NAME_MAX + 1];
    int count;

    struct message notes[MOST_NAMED + 1]; /* about the files that cannot be tried */
    int note_count, unnamed;
};

/* Reads every .in file, for job_free; or sets the job's problem and returns NULL. `words` is a
 * source's name or a command, and ends with NULL. */
struct saved_cases *saved_open(struct job *job, const char *parent, char *const *words,
                               mineral_judge judge);

/* Returns the file that holds the case, which may have held it already; or an empty path, with
 * errno set. It overwrites nothing. */
path saved_add(const struct saved_cases *saved, const mineral_case *game);

#endif
