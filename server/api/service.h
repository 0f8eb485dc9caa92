/* What all requests share. */
#ifndef SERVICE_H
#define SERVICE_H

#include "api/metrics.h"
#include "base/settings/options.h"

struct service {
    struct server_config config;
    struct limits limits;
    struct limits probe_limits; /* looser, so that a tight --max-reply cannot refuse /metrics */
    struct budget budget;
    struct metrics metrics;
    atomic_bool draining;
};

/* Returns false if there is no memory. */
bool service_init(struct service *service, const struct server_config *config,
                  const struct limits *limits);
void service_free(struct service *service);

#endif
