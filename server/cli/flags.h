/* A command's settings, from its flags and variables. */
#ifndef FLAGS_H
#define FLAGS_H

#include <stdio.h>

#include "base/settings/settings.h"

struct command_line {
    struct settings settings;
    char **operands;     /* the arguments that are no flags; ends with NULL */
    char **after_dashes; /* the tail of `operands` that followed --, or NULL if there was none */
};

/* Whether -h or --help stands before any --. `arguments` ends with NULL. */
bool flags_ask_for_help(char **arguments);

/* Gives each setting of `scope` its flag, else its variable, else its default. It moves the
 * operands to the front of `arguments`, and refuses more than `most_operands`. */
bool flags_read(char **arguments, enum scope scope, int most_operands, struct command_line *line,
                struct problem *problem);

void flags_print_help(enum scope scope, FILE *out);

#endif
