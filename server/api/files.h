/* The routes that serve files: the page and the rest that is built in, and the compilers. */
#ifndef API_FILES_H
#define API_FILES_H

#include "api/exchange.h"

#define RUNTIMES_PATH "/runtimes/"

bool get_file(struct exchange *exchange); /* the built-in one at the request's path */
bool get_page(struct exchange *exchange);
bool get_client(struct exchange *exchange);
bool get_reference(struct exchange *exchange);
bool get_runtime(struct exchange *exchange);

bool not_found(struct exchange *exchange);

#endif
