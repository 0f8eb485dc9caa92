/* Solutions that still open a file of their author's, such as input.txt. */
#ifndef LOCAL_FILES_H
#define LOCAL_FILES_H

#include "run/build/program.h"

/* How many strings in the source look like a file's name. Some may be in comments. */
int local_files_count(const char *source);

/* A copy of the source, for job_free, in which all of those but the first `kept` name standard
 * input, or standard output if they are like "output.txt". NULL if it has set the job's problem. */
char *local_files_redirect(struct job *job, const char *source, int kept);

/* The program fails as in `failure`, and does otherwise with every name redirected. This finds a
 * name that makes the difference, by building it again with fewer, and returns it in quotes. */
phrase local_files_blame(const struct program *program, const char *source,
                         const struct finding *failure);

#endif
