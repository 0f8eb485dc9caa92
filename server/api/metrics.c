#include "api/metrics.h"

#include <inttypes.h>

#include "base/log.h"
#include "formats/output.h"

#define DURATION "mineral_request_duration_seconds"
#define EVICTIONS "mineral_evictions_total"

const char *const SHORTAGE_NAMES[SHORTAGE_COUNT] = {
    [SHORT_OF_CONNECTIONS] = "connections",
    [SHORT_OF_MEMORY] = "memory",
};

/* In microseconds. The last bucket has no bound. */
static const int64_t BOUNDS[METRICS_BUCKETS - 1] = {
    250, 1000, 2500, 10000, 25000, 100000, 250000, 1000000, 2500000, 10000000, 30000000};

void metrics_count(struct route_metrics *route, unsigned status, int64_t microseconds) {
    size_t bucket = 0;
    while (bucket < METRICS_BUCKETS - 1 && microseconds > BOUNDS[bucket]) bucket++;
    route->by_status[status]++;
    route->by_duration[bucket]++;
    route->microseconds += (uint64_t)microseconds;
}

static void put_heading(struct job *job, const char *name, const char *type, const char *help) {
    put(job, phrase_of("# HELP %s %s\n", name, help).text);
    put(job, phrase_of("# TYPE %s %s\n", name, type).text);
}

static void put_single(struct job *job, const char *name, const char *type, const char *help,
                       uint64_t value) {
    put_heading(job, name, type, help);
    put(job, phrase_of("%s %" PRIu64 "\n", name, value).text);
}

static void put_statuses(struct job *job, const struct route_metrics *route) {
    for (unsigned status = 0; status < METRICS_STATUSES; status++) {
        uint64_t count = route->by_status[status];
        if (!count) continue;
        put(job, phrase_of("mineral_requests_total{route=\"%s\",status=\"%u\"} %" PRIu64 "\n",
                           route->name, status, count)
                     .text);
    }
}

static void put_histogram(struct job *job, const struct route_metrics *route) {
    uint64_t total = 0;
    for (size_t i = 0; i < METRICS_BUCKETS; i++) {
        total += route->by_duration[i];
        phrase bound =
            i < METRICS_BUCKETS - 1 ? phrase_of("%g", (double)BOUNDS[i] / 1e6) : phrase_of("+Inf");
        phrase labels = phrase_of("route=\"%s\",le=\"%s\"", route->name, bound.text);
        put(job, phrase_of(DURATION "_bucket{%s} %" PRIu64 "\n", labels.text, total).text);
    }
    double seconds = (double)route->microseconds / 1e6;
    put(job, phrase_of(DURATION "_sum{route=\"%s\"} %.6f\n", route->name, seconds).text);
    put(job, phrase_of(DURATION "_count{route=\"%s\"} %" PRIu64 "\n", route->name, total).text);
}

bool metrics_write(struct job *job, const struct metrics *metrics, const struct budget *budget) {
    put_single(job, "mineral_memory_bytes", "gauge", "Memory held by requests in progress.",
               budget->used);
    put_single(job, "mineral_memory_limit_bytes", "gauge", "The value of --max-memory.",
               budget->limit);
    put_single(job, "mineral_requests_in_progress", "gauge", "Requests in progress, probes aside.",
               metrics->in_progress);
    put_single(job, "mineral_connections", "gauge", "Open connections.", metrics->connections);
    put_single(job, "mineral_log_lines_dropped_total", "counter",
               "Log lines that standard output did not take.", log_lines_dropped());

    put_heading(job, EVICTIONS, "counter", "Stalled connections that were cut to make room.");
    for (size_t i = 0; i < SHORTAGE_COUNT; i++) {
        uint64_t count = metrics->evictions[i];
        put(job,
            phrase_of(EVICTIONS "{shortage=\"%s\"} %" PRIu64 "\n", SHORTAGE_NAMES[i], count).text);
    }

    put_heading(job, "mineral_requests_total", "counter",
                "Requests; status 0 got no reply from us, and 408 was cut by --request-timeout.");
    for (size_t i = 0; i < metrics->route_count; i++) put_statuses(job, &metrics->routes[i]);
    put_heading(job, DURATION, "histogram", "From the request line to the last byte of the reply.");
    for (size_t i = 0; i < metrics->route_count; i++) put_histogram(job, &metrics->routes[i]);
    return !job->problem.code;
}
