/* Deadlines for connections, and the rule for sharing what they hold.
 *
 * libmicrohttpd times out silence only, so a client that drips bytes would keep its thread for
 * ever. The watchdog cuts a connection by shutting its socket down.
 *
 * A connection is stalled if the server has waited on its client for a second, in which that moved
 * next to nothing. This alone costs it nothing. But whoever finds a resource used up evicts stalled
 * holders of it, longest stalled first and no more than it needs. If too few have stalled yet, it
 * waits briefly to see whether they do.
 *
 * A reader's progress shows only when its TCP window opens, which may be in steps of 64 KB or
 * more. One that takes over a second for a step counts as stalled. */
#ifndef WATCHDOG_H
#define WATCHDOG_H

#include <pthread.h>
#include <sys/queue.h>

#include "api/service.h"

/* Past --max-connections: for probes, and for requests that will claim a slot or get 503. */
enum { SPARE_SOCKETS = 256 };

enum phase {
    PHASE_NEW,       /* no request yet */
    PHASE_IDLE,      /* between requests, and until the next request line is whole */
    PHASE_RECEIVING, /* from the request line on */
    PHASE_WORKING,   /* the one phase in which the client waits on the server */
    PHASE_SENDING,
    PHASE_LINGERING, /* dropping the rest of a body whose refusal has been sent */
};

/* A connection. Its owner sets the first five members, and the watchdog the rest. */
struct watched {
    int socket;
    phrase address;
    atomic_size_t memory;   /* what its request holds while it waits on the client */
    atomic_bool long_reply; /* which has --request-timeout for each step of progress, not in all */
    _Atomic uint64_t bytes_handled; /* of bodies, for where the kernel keeps no count */

    struct watchdog *watchdog;
    TAILQ_ENTRY(watched) link;
    atomic_bool cut;                 /* stops the work on it too */
    atomic_bool has_slot;            /* is one of the --max-connections that are served */
    _Atomic(const char *) timed_out; /* the name of the phase that took too long, or NULL */
    enum phase phase;
    int64_t phase_began, progressed; /* by clock_ms */
    uint64_t bytes_moved;            /* in both directions, when the patrol last saw progress */
};

struct watchdog {
    struct service *service;
    pthread_mutex_t lock; /* guards every change below, and in the connections */
    pthread_cond_t slot_freed, socket_freed;
    TAILQ_HEAD(, watched) all; /* in the order of their last progress */
    int free_slots;
    atomic_int waiting_for_slots;
    bool closed;
};

void watchdog_init(struct watchdog *watchdog, struct service *service);

/* Gives the connection a slot if one is free. It is watched either way. */
void watchdog_add(struct watchdog *watchdog, struct watched *watched);

/* Call before the socket is closed, as its number may then be reused. */
void watchdog_remove(struct watched *watched);

/* A new phase counts as progress. */
void watchdog_enter(struct watched *watched, enum phase phase);

/* For a connection whose request is whole: finds it a slot, if it has none. It may wait. */
bool watchdog_claim_slot(struct watched *watched);

/* Whether the connection may stay open after its reply. Not while others wait for a slot: each
 * would have to wait a second for it to stall. */
bool watchdog_allows_keep_alive(const struct watched *watched);

/* An account's `reclaim`, whose owner is a struct watched. */
bool watchdog_reclaim_memory(void *owner, size_t bytes, int64_t deadline);

/* For when a client cannot even be accepted. Returns once that is worth trying again. */
void watchdog_reclaim_socket(struct watchdog *watchdog);

/* Notes progress, cuts what is overdue, and cancels work whose client is gone. Returns how many
 * connections a drain should wait for. */
int watchdog_patrol(struct watchdog *watchdog);

/* Cuts every connection, and any that is added later. */
void watchdog_close(struct watchdog *watchdog);

#endif
