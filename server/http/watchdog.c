#include "http/watchdog.h"

#include <inttypes.h>
#include <poll.h>

#include "base/clock.h"
#include "base/log.h"
#include "http/net.h"

enum {
    STALL_MS = 1000,
    /* Progress is to move this many bytes, and as many again for each MiB held. */
    LEAST_PROGRESS = 1 << 10,
    /* Any more are refused at once, which leaves spare sockets for probes. */
    MOST_WAITING_FOR_SLOTS = SPARE_SOCKETS / 2,
};

enum resource { SOCKETS, SLOTS, MEMORY };

static const char *const PHASE_NAMES[] = {
    [PHASE_NEW] = "new",         [PHASE_IDLE] = "idle",       [PHASE_RECEIVING] = "receiving",
    [PHASE_WORKING] = "working", [PHASE_SENDING] = "sending", [PHASE_LINGERING] = "lingering",
};

/* Each static function is called with the lock held. */

static void note_progress(struct watched *watched) {
    watched->progressed = clock_ms();
    TAILQ_REMOVE(&watched->watchdog->all, watched, link);
    TAILQ_INSERT_TAIL(&watched->watchdog->all, watched, link);
}

static void take_slot(struct watched *watched) {
    watched->has_slot = true;
    watched->watchdog->free_slots--;
}

static void release_slot(struct watched *watched) {
    if (!atomic_exchange(&watched->has_slot, false)) return;
    watched->watchdog->free_slots++;
    pthread_cond_signal(&watched->watchdog->slot_freed);
}

static void cut(struct watched *watched) {
    if (atomic_exchange(&watched->cut, true)) return;
    shutdown(watched->socket, SHUT_RDWR);
    release_slot(watched);
}

/* Whether it will be stalled at `time`, unless it makes progress first. */
static bool stalled_at(const struct watched *watched, int64_t time) {
    return watched->phase != PHASE_WORKING && time - watched->progressed >= STALL_MS;
}

/* Its count of bytes, if that has grown by enough to be progress, and otherwise 0. The kernel does
 * the counting where it can, so a request that is over between two patrols pays nothing. */
static uint64_t new_progress(const struct watched *watched) {
    if (watched->phase == PHASE_NEW || watched->phase == PHASE_IDLE) return 0;
    uint64_t moved = net_bytes_moved(watched->socket);
    if (!moved) moved = watched->bytes_handled;
    uint64_t least = LEAST_PROGRESS * (1 + (watched->memory >> 20));
    return moved >= watched->bytes_moved + least ? moved : 0;
}

/* On a busy machine, it may be the patrol or the connection's own thread that is late. */
static bool server_is_behind(const struct watched *watched) {
    return new_progress(watched) ||
           net_is_ready(watched->socket, watched->phase == PHASE_SENDING ? POLLOUT : POLLIN);
}

static size_t held_by(const struct watched *watched, enum resource resource) {
    return resource == MEMORY ? watched->memory : resource == SLOTS ? watched->has_slot : 1;
}

/* Whether the connections that are cut, or will be stalled at `time`, hold `needed`. */
static bool can_free(const struct watchdog *watchdog, enum resource resource, size_t needed,
                     int64_t time) {
    size_t found = 0;
    const struct watched *watched;
    TAILQ_FOREACH(watched, &watchdog->all, link) {
        if (watched->cut || stalled_at(watched, time)) found += held_by(watched, resource);
        if (found >= needed) return true;
    }
    return false;
}

/* What the connections that are cut have yet to give back. */
static size_t being_freed(const struct watchdog *watchdog, enum resource resource) {
    size_t found = 0;
    const struct watched *watched;
    TAILQ_FOREACH(watched, &watchdog->all, link) {
        if (watched->cut) found += held_by(watched, resource);
    }
    return found;
}

static void evict(struct watched *watched, enum resource resource, int64_t now) {
    struct service *service = watched->watchdog->service;
    enum shortage shortage = resource == MEMORY ? SHORT_OF_MEMORY : SHORT_OF_CONNECTIONS;
    service->metrics.evictions[shortage]++;
    if (service->config.log != LOG_NONE)
        log_line("\"event\":\"evicted\",\"client\":\"%s\",\"shortage\":\"%s\",\"phase\":\"%s\","
                 "\"stalled_ms\":%" PRId64 ",\"bytes_held\":%zu",
                 watched->address.text, SHORTAGE_NAMES[shortage], PHASE_NAMES[watched->phase],
                 now - watched->progressed, held_by(watched, MEMORY));
    cut(watched);
}

/* The rule. Nobody is evicted unless that frees all that is needed. */
static void make_room(struct watchdog *watchdog, enum resource resource, size_t needed) {
    int64_t now = clock_ms();
    if (!can_free(watchdog, resource, needed, now)) return;
    size_t freed = being_freed(watchdog, resource);
    struct watched *watched;
    TAILQ_FOREACH(watched, &watchdog->all, link) {
        if (freed >= needed) break;
        size_t held = held_by(watched, resource);
        if (!held || watched->cut || !stalled_at(watched, now) || server_is_behind(watched))
            continue;
        evict(watched, resource, now);
        freed += held;
    }
}

static void look_for_progress(struct watched *watched) {
    uint64_t moved = new_progress(watched);
    if (!moved) return;
    watched->bytes_moved = moved;
    note_progress(watched);
}

static bool is_overdue(const struct watched *watched, int64_t now) {
    const struct server_config *config = &watched->watchdog->service->config;
    if (watched->phase == PHASE_IDLE) return now - watched->phase_began > config->idle_timeout;
    bool patient = watched->phase == PHASE_SENDING && watched->long_reply;
    return now - (patient ? watched->progressed : watched->phase_began) > config->request_timeout;
}

static void check(struct watched *watched, int64_t now) {
    if (watched->phase == PHASE_WORKING) {
        /* Only a TCP reset proves that the client left: one that has closed its sending half may
         * still await the reply. */
        if (net_is_ready(watched->socket, POLLHUP)) cut(watched);
        return;
    }
    if (watched->progressed < now) look_for_progress(watched);
    if (watched->cut || !is_overdue(watched, now)) return;
    watched->timed_out = PHASE_NAMES[watched->phase];
    cut(watched);
}

/* Until it stalls, a new connection is probably about to send a request, and a lingering one has
 * yet to read its refusal. */
static bool is_unfinished(const struct watched *watched, int64_t now) {
    if (watched->cut || watched->phase == PHASE_IDLE) return false;
    return (watched->phase != PHASE_NEW && watched->phase != PHASE_LINGERING) ||
           !stalled_at(watched, now);
}

void watchdog_init(struct watchdog *watchdog, struct service *service) {
    *watchdog = (struct watchdog){
        .service = service,
        .lock = PTHREAD_MUTEX_INITIALIZER,
        .slot_freed = PTHREAD_COND_INITIALIZER,
        .socket_freed = PTHREAD_COND_INITIALIZER,
        .all = TAILQ_HEAD_INITIALIZER(watchdog->all),
        .free_slots = service->config.max_connections,
    };
}

void watchdog_add(struct watchdog *watchdog, struct watched *watched) {
    pthread_mutex_lock(&watchdog->lock);
    watched->watchdog = watchdog;
    watched->phase = PHASE_NEW;
    watched->phase_began = watched->progressed = clock_ms();
    TAILQ_INSERT_TAIL(&watchdog->all, watched, link);
    if (watchdog->free_slots > watchdog->waiting_for_slots) take_slot(watched);
    if (watchdog->closed) cut(watched);
    pthread_mutex_unlock(&watchdog->lock);
}

void watchdog_remove(struct watched *watched) {
    struct watchdog *watchdog = watched->watchdog;
    pthread_mutex_lock(&watchdog->lock);
    TAILQ_REMOVE(&watchdog->all, watched, link);
    release_slot(watched);
    pthread_cond_signal(&watchdog->socket_freed);
    pthread_mutex_unlock(&watchdog->lock);
}

void watchdog_enter(struct watched *watched, enum phase phase) {
    pthread_mutex_lock(&watched->watchdog->lock);
    note_progress(watched);
    watched->phase = phase;
    watched->phase_began = watched->progressed;
    pthread_mutex_unlock(&watched->watchdog->lock);
}

bool watchdog_claim_slot(struct watched *watched) {
    if (watched->has_slot) return true;
    struct watchdog *watchdog = watched->watchdog;
    pthread_mutex_lock(&watchdog->lock);
    bool may_wait = ++watchdog->waiting_for_slots <= MOST_WAITING_FOR_SLOTS;
    int64_t deadline = clock_ms() + (may_wait ? LONGEST_WAIT_MS : 0);
    while (!watchdog->free_slots && !watched->cut) {
        make_room(watchdog, SLOTS, 1);
        if (watchdog->free_slots || clock_ms() >= deadline) break;
        clock_wait_until(clock_ms() + RETRY_MS, &watchdog->slot_freed, &watchdog->lock);
    }
    watchdog->waiting_for_slots--;
    bool found = watchdog->free_slots && !watched->cut;
    if (found) take_slot(watched);
    pthread_mutex_unlock(&watchdog->lock);
    return found;
}

bool watchdog_allows_keep_alive(const struct watched *watched) {
    return watched->has_slot && !watched->watchdog->waiting_for_slots;
}

bool watchdog_reclaim_memory(void *owner, size_t bytes, int64_t deadline) {
    struct watched *watched = owner;
    struct watchdog *watchdog = watched->watchdog;
    pthread_mutex_lock(&watchdog->lock);
    /* It waits on the server, so it is not stalled, and others should not count on its memory. */
    note_progress(watched);
    watched->memory = 0;
    bool hopeful = !watched->cut && can_free(watchdog, MEMORY, bytes, deadline);
    if (hopeful) make_room(watchdog, MEMORY, bytes);
    pthread_mutex_unlock(&watchdog->lock);
    return hopeful;
}

void watchdog_reclaim_socket(struct watchdog *watchdog) {
    pthread_mutex_lock(&watchdog->lock);
    make_room(watchdog, SOCKETS, 1);
    clock_wait_until(clock_ms() + RETRY_MS, &watchdog->socket_freed, &watchdog->lock);
    pthread_mutex_unlock(&watchdog->lock);
}

int watchdog_patrol(struct watchdog *watchdog) {
    int unfinished = 0;
    pthread_mutex_lock(&watchdog->lock);
    int64_t now = clock_ms();
    /* Progress moves a connection to the end, where it is met again but not moved again. */
    struct watched *watched, *next;
    for (watched = TAILQ_FIRST(&watchdog->all); watched; watched = next) {
        next = TAILQ_NEXT(watched, link);
        check(watched, now);
    }
    TAILQ_FOREACH(watched, &watchdog->all, link) {
        unfinished += is_unfinished(watched, now);
    }
    pthread_mutex_unlock(&watchdog->lock);
    return unfinished;
}

void watchdog_close(struct watchdog *watchdog) {
    pthread_mutex_lock(&watchdog->lock);
    watchdog->closed = true;
    struct watched *watched;
    TAILQ_FOREACH(watched, &watchdog->all, link) {
        cut(watched);
    }
    pthread_mutex_unlock(&watchdog->lock);
}
