/* The program's commands, each in the file of its name. Each returns the exit status. */
#ifndef COMMANDS_H
#define COMMANDS_H

#include <stdlib.h>

#include "cli/flags.h"

enum { EXIT_USAGE = 2 };

int run_serve(const struct command_line *line);
int run_solve(const struct command_line *line);
int run_check(const struct command_line *line);
int run_generate(const struct command_line *line);
int run_suite(const struct command_line *line);
int run_statement(const struct command_line *line);
int run_validate(const struct command_line *line);
int run_healthcheck(const struct command_line *line);

#endif
