/* A route's options, from its query. */
#ifndef QUERY_H
#define QUERY_H

#include "base/settings/settings.h"

/* More than any route takes, so a query that is cut to this many is still refused. */
enum { MOST_PARAMETERS = 16 };

struct query {
    struct parameter {
        text name, value;
    } parameters[MOST_PARAMETERS];
    size_t count;
};

/* Gives each setting of `scope` its parameter, else its default. */
bool query_read(const struct query *query, enum scope scope, struct settings *settings,
                struct problem *problem);

#endif
