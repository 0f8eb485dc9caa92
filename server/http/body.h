/* Hands a reply's body to libmicrohttpd. */
#ifndef BODY_H
#define BODY_H

#include <microhttpd.h>

#include "api/exchange.h"
#include "http/watchdog.h"

/* A reply, and the connection that it is sent on. */
struct body {
    const struct reply *reply;
    struct watched *watched;
};

/* NULL if there is no memory. `body` and all that it points to must last until the request ends. */
struct MHD_Response *body_response(struct body *body);

#endif
