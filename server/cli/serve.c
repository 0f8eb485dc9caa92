/* mineral serve: start, keep watch, and drain. */
#include <malloc.h>
#include <signal.h>
#include <sys/resource.h>

#include "api/runtimes.h"
#include "base/clock.h"
#include "base/log.h"
#include "cli/commands.h"
#include "cli/console.h"
#include "http/daemon.h"
#include "http/net.h"
#include "mineral.h"

enum { PATROL_MS = 100, DRAINING_PATROL_MS = 10 };

static void prepare_process(void) {
#ifdef __GLIBC__
    /* Left alone, glibc comes to keep freed blocks of up to 32 MiB, in each thread's own heap,
     * and the process would outgrow --max-memory. */
    mallopt(M_MMAP_THRESHOLD, 256 << 10);
    mallopt(M_TRIM_THRESHOLD, 1 << 20);
    /* Each of those heaps also reserves 64 MiB of address space, used or not. */
    struct rlimit space;
    if (!getrlimit(RLIMIT_AS, &space) && space.rlim_cur != RLIM_INFINITY) mallopt(M_ARENA_MAX, 1);
#endif
    /* A log that cannot be written must not end the process. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
}

/* Lowers --max-connections to what the descriptors allow. Returns false if that is none. */
static bool fit_connections(struct server_config *config, int listener) {
    int wanted = config->max_connections;
    config->max_connections = acceptor_limit_descriptors(listener, wanted);
    if (config->max_connections < wanted)
        console_tell(message_of(MSG_TOO_FEW_DESCRIPTORS, config->max_connections, wanted));
    return config->max_connections > 0;
}

/* Blocked in every thread and awaited by this one, they also reach a process that is PID 1. */
static sigset_t block_stop_signals(void) {
    sigset_t stops;
    sigemptyset(&stops);
    sigaddset(&stops, SIGTERM);
    sigaddset(&stops, SIGINT);
    pthread_sigmask(SIG_BLOCK, &stops, NULL);
    return stops;
}

static bool signalled_within(const sigset_t *stops, long ms) {
    return sigtimedwait(stops, NULL, &(struct timespec){.tv_nsec = ms * 1000000}) > 0;
}

/* A further signal skips what is left of either wait. */
static void drain(struct http_server *server, const sigset_t *stops) {
    const struct server_config *config = &server->service->config;
    bool hurry = false;
    server->service->draining = true;
    log_line("\"event\":\"draining\"");
    for (int64_t end = clock_ms() + config->drain_delay; !hurry && clock_ms() < end;) {
        watchdog_patrol(&server->watchdog);
        hurry = signalled_within(stops, DRAINING_PATROL_MS);
    }

    http_stop_accepting(server);
    int unfinished;
    int64_t end = clock_ms() + config->drain_timeout;
    do {
        hurry = hurry || signalled_within(stops, DRAINING_PATROL_MS);
        unfinished = watchdog_patrol(&server->watchdog);
    } while (unfinished && !hurry && clock_ms() < end);
    http_stop(server);
    log_line("\"event\":\"stopped\",\"requests_cut\":%d", unfinished);
}

int run_serve(const struct command_line *line) {
    struct server_config config = line->settings.server;
    prepare_process();
    sigset_t stops = block_stop_signals();
    /* Before the listener, as fit_connections counts the descriptors below that. */
    struct message why = {0};
    int runtime_files = config.runtimes ? runtimes_open(config.runtimes, &why) : 0;
    if (why.id) console_tell(why);
    if (runtime_files < 0) return EXIT_FAILURE;
    int listener = net_listen(&config, &why);
    if (listener < 0) {
        console_tell(why);
        return EXIT_FAILURE;
    }
    if (!fit_connections(&config, listener)) return EXIT_FAILURE;

    struct service service;
    struct http_server server;
    log_line("\"event\":\"listening\",\"url\":\"http://%s\",\"version\":\"" MINERAL_VERSION "\","
             "\"max_connections\":%d,\"runtime_files\":%d",
             net_local_address(listener).text, config.max_connections, runtime_files);
    if (!service_init(&service, &config, &line->settings.limits) ||
        !http_start(&server, &service, listener) || !log_start()) {
        console_tell(message_of(MSG_CANNOT_START));
        _Exit(EXIT_FAILURE);
    }
    while (!signalled_within(&stops, PATROL_MS)) watchdog_patrol(&server.watchdog);
    drain(&server, &stops);
    log_stop();
    service_free(&service);
    return EXIT_SUCCESS;
}
