#include "http/acceptor.h"

#include <errno.h>
#include <microhttpd.h>
#include <poll.h>
#include <sys/eventfd.h>
#include <sys/param.h>
#include <sys/resource.h>
#include <unistd.h>

/* One wakes the acceptor, and libmicrohttpd wakes its own thread through a pipe or the like. */
enum { WAKING_DESCRIPTORS = 3 };

int acceptor_limit_descriptors(int listener, int max_connections) {
    /* Descriptors are given out lowest first, so all below the listener are in use. */
    rlim_t own = (rlim_t)listener + 1 + WAKING_DESCRIPTORS;
    struct rlimit limit;
    if (getrlimit(RLIMIT_NOFILE, &limit)) return 0;
    limit.rlim_cur = MIN(limit.rlim_max, own + (rlim_t)max_connections + SPARE_SOCKETS);
    if (limit.rlim_cur <= own || setrlimit(RLIMIT_NOFILE, &limit)) return 0;
    int sockets = (int)(limit.rlim_cur - own);
    return MIN(max_connections, sockets - MIN(SPARE_SOCKETS, sockets / 4));
}

/* Where none is free, gVisor's accept drops the client that Linux leaves in the queue. No other
 * thread opens anything, so one that is free now still is at the accept. */
static bool descriptor_is_free(int listener) {
    int spare = dup(listener);
    return spare >= 0 && !close(spare);
}

static void accept_client(struct acceptor *acceptor) {
    struct sockaddr_storage storage;
    struct sockaddr *address = (struct sockaddr *)&storage;
    socklen_t size = sizeof storage;
    int socket = -1;
    if (descriptor_is_free(acceptor->listener))
        socket = accept4(acceptor->listener, address, &size, SOCK_CLOEXEC | SOCK_NONBLOCK);
    if (socket >= 0)
        MHD_add_connection(acceptor->daemon, socket, address, size); /* closes it on failure */
    else if (errno == EMFILE || errno == ENFILE || errno == ENOBUFS || errno == ENOMEM)
        watchdog_reclaim_socket(acceptor->watchdog);
}

/* It polls first, so that room is made only for a client that is waiting. */
static void *accept_clients(void *context) {
    struct acceptor *acceptor = context;
    struct pollfd events[] = {{.fd = acceptor->listener, .events = POLLIN},
                              {.fd = acceptor->stop, .events = POLLIN}};
    while (!events[1].revents)
        if (poll(events, 2, -1) > 0 && events[0].revents == POLLIN) accept_client(acceptor);
    return NULL;
}

bool acceptor_start(struct acceptor *acceptor) {
    acceptor->stop = eventfd(0, EFD_CLOEXEC);
    return acceptor->stop >= 0 &&
           !pthread_create(&acceptor->thread, NULL, accept_clients, acceptor);
}

void acceptor_stop(struct acceptor *acceptor) {
    eventfd_write(acceptor->stop, 1);
    pthread_join(acceptor->thread, NULL);
    close(acceptor->listener);
    close(acceptor->stop);
}
