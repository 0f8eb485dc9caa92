/* The processes below this one. It must be a subreaper, so that an orphan stays below it. */
#ifndef DESCENDANTS_H
#define DESCENDANTS_H

#include <stdbool.h>
#include <stdint.h>
#include <sys/types.h>

struct usage {
    int64_t time;   /* processor milliseconds, of those that have ended too */
    int64_t memory; /* resident bytes */
    bool busy;      /* a thread is running, or waiting for a core or a disk */
};

struct usage descendants_measure(void);

/* What those that have ended used: their time together, and the largest one's peak memory. */
struct usage descendants_total(void);

/* Kills and reaps them all. `group` is the process group that most of them are in. */
void descendants_end(pid_t group);

#endif
