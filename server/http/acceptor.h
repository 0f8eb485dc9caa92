/* Accepts clients, and hands them to libmicrohttpd.
 *
 * Left to do that itself, libmicrohttpd drops clients in silence at its limit, and spins when
 * descriptors run out. Here the process's limit on descriptors is the one bound on open sockets.
 * At it, a new client waits in the kernel's queue while the watchdog makes room. */
#ifndef ACCEPTOR_H
#define ACCEPTOR_H

#include "http/watchdog.h"

struct acceptor {
    int listener;
    struct MHD_Daemon *daemon;
    struct watchdog *watchdog;
    pthread_t thread;
    int stop; /* an eventfd: under gVisor, shutting the listener down wakes no poll */
};

/* Sets the limit on descriptors to suit `max_connections`. Returns that, or as many as the hard
 * limit has room for, which may be 0. */
int acceptor_limit_descriptors(int listener, int max_connections);

/* Call with the first three members set. */
bool acceptor_start(struct acceptor *acceptor);

/* Closes the listener, so that new clients are refused. */
void acceptor_stop(struct acceptor *acceptor);

#endif
