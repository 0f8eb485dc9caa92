/* What can be set: the server's configuration, the limits, and each task's own options.
 * Sizes are in bytes and times in milliseconds. Each enum is in the order of its choices. */
#ifndef OPTIONS_H
#define OPTIONS_H

#include "mineral.h"

/* A number that has no default, and was not given. */
enum { UNSET = -1 };

#define LOG_CHOICES "all|errors|none"
enum log_level { LOG_ALL, LOG_ERRORS, LOG_NONE };

#define JUDGE_CHOICES "2933|18500"

#define FORMAT_CHOICES "text|json"
enum format { FORMAT_TEXT, FORMAT_JSON };

#define DETAIL_CHOICES "grid|events|shapes|frames"
enum detail { DETAIL_GRID, DETAIL_EVENTS, DETAIL_SHAPES, DETAIL_FRAMES };

struct server_config {
    const char *host;
    const char *cors_origin; /* NULL for none */
    const char *runtimes;    /* a folder, or NULL for none */
    int port, max_connections;
    enum log_level log;
    int64_t request_timeout, idle_timeout, drain_delay, drain_timeout;
};

struct limits {
    int max_side, max_throws;
    int64_t max_body, max_reply;
    int64_t max_memory, time_limit; /* 0 in a command, which has neither */
};

struct simulate_options {
    enum format format;
    enum detail detail;
    bool settle, echo;
};

struct generate_options {
    enum format format;
    mineral_judge judge;
    int rows, cols, throws;
    int64_t seed; /* or UNSET */
};

/* For check and suite. validate takes the judge alone. */
struct suite_options {
    mineral_judge judge;
    int64_t seed;
    int cases; /* or UNSET */
};

struct check_options {
    enum format format;
    int jobs;                        /* or UNSET */
    int64_t cpu_limit, memory_limit; /* or UNSET */
    const char *save;                /* the folder of failing cases, or NULL for none */
    const char *page;                /* the address that share links start with */
};

#endif
