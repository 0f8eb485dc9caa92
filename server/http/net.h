/* Sockets at --host and --port, and what the kernel knows of them. */
#ifndef NET_H
#define NET_H

#include <sys/socket.h>

#include "base/message.h"
#include "base/settings/options.h"

/* Each returns a socket, or sets `why` and returns -1. On a connected one, sending and receiving
 * time out after 2 s. */
int net_listen(const struct server_config *config, struct message *why);
int net_connect(const struct server_config *config, struct message *why);

/* As in a URL: 127.0.0.1:8080 or [::1]:8080. */
phrase net_local_address(int socket);
phrase net_peer_address(int socket);

/* Whether poll would report one of `events`, an error or a hang-up at once. */
bool net_is_ready(int socket, short events);

/* Bytes received from the peer, plus bytes that it has acknowledged. It is always 0 where the
 * kernel does not count them, as under gVisor. */
uint64_t net_bytes_moved(int socket);

#endif
