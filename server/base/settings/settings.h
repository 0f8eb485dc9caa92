/* One table behind flags, variables, query parameters and --help. */
#ifndef SETTINGS_H
#define SETTINGS_H

#include "base/problem.h"
#include "base/settings/options.h"
#include "base/settings/value.h"

/* What the table's rows fill. A command or a route passes on the parts that it needs. */
struct settings {
    struct server_config server;
    struct limits limits;
    struct simulate_options simulate;
    struct generate_options generate;
    struct suite_options suite;
    struct check_options check;
};

/* Where a setting can be given. */
enum scope {
    NO_FLAGS = 0,
    SERVE_FLAGS = 1 << 0,
    SOLVE_FLAGS = 1 << 1,
    GENERATE_FLAGS = 1 << 2,
    CHECK_FLAGS = 1 << 3,
    SUITE_FLAGS = 1 << 4,
    VALIDATE_FLAGS = 1 << 5,
    EMPTY_QUERY = 1 << 6, /* has no settings, so any parameter is an error */
    SOLVE_QUERY = 1 << 7,
    GENERATE_QUERY = 1 << 8,
};

struct setting {
    const char *name;
    unsigned offset, size; /* of its field in struct settings */
    unsigned scopes;
    const char *preset; /* NULL leaves it UNSET */
    struct value_type type;
    enum message_id help;
};

/* The first setting of `scope` after `previous`, or from the start if that is NULL. */
const struct setting *setting_next(enum scope scope, const struct setting *previous);

/* NULL if `scope` has none of that name. */
const struct setting *setting_named(enum scope scope, text name);

/* A bit of its own, for keeping track of which were given. */
uint64_t setting_bit(const struct setting *setting);

/* Gives each setting of `scope` its default, and all others zero. */
void settings_preset(struct settings *settings, enum scope scope);

/* `label` is the name under which the value was given. */
bool settings_assign(struct settings *settings, const struct setting *setting, text given,
                     const char *label, struct problem *problem);

#endif
