/* Asking the tools where a source goes wrong. */
#ifndef INSPECT_H
#define INSPECT_H

#include "run/build/program.h"

/* Adds the compiler's warnings that may explain the failure, and the line at which the sanitizers
 * stop it. Without sanitizers it adds less. Returns false if it has set the job's problem. */
bool inspect(const struct program *program, struct finding *finding);

#endif
