/* The watchdog's choices, with stalls set by hand and no threads. */
#include <sys/socket.h>
#include <unistd.h>

#include "base/clock.h"
#include "http/watchdog.h"
#include "in_process.h"
#include "unit.h"

enum { CLIENTS = 4, HELD = 100 };

static struct service service;
static struct watchdog watchdog;
static struct watched clients[CLIENTS], *const claimant = &clients[CLIENTS - 1];
static int peers[CLIENTS];

/* All but the claimant are stalled uploads, the first for longest. */
static int connect_clients(void **state __attribute__((unused))) {
    watchdog_init(&watchdog, &service);
    for (int i = 0; i < CLIENTS; i++) {
        int pair[2];
        assert_int_equal(socketpair(AF_UNIX, SOCK_STREAM, 0, pair), 0);
        clients[i] = (struct watched){.socket = pair[0], .memory = HELD};
        peers[i] = pair[1];
        watchdog_add(&watchdog, &clients[i]);
        watchdog_enter(&clients[i], PHASE_RECEIVING);
        if (&clients[i] != claimant) clients[i].progressed -= 5000;
    }
    return 0;
}

static int close_clients(void **state __attribute__((unused))) {
    for (int i = 0; i < CLIENTS; i++) {
        close(clients[i].socket);
        close(peers[i]);
    }
    return 0;
}

static bool reclaim(int bytes) {
    return watchdog_reclaim_memory(claimant, (size_t)bytes, clock_ms());
}

/* One character for each client: x if it is cut. */
static void expect_cut(const char *expected) {
    char found[CLIENTS + 1] = "";
    for (int i = 0; i < CLIENTS; i++) found[i] = clients[i].cut ? 'x' : '.';
    assert_string_equal(found, expected);
}

TEST(no_more_are_evicted_than_needed) {
    assert_true(reclaim(HELD + 1));
    expect_cut("xx..");
    assert_true(reclaim(2 * HELD));
    expect_cut("xx..");
}

TEST(nobody_is_evicted_in_vain) {
    assert_false(reclaim(3 * HELD + 1));
    expect_cut("....");
}

TEST(work_and_bytes_that_the_server_has_yet_to_read_are_no_stall) {
    clients[0].phase = PHASE_WORKING;
    assert_int_equal(write(peers[1], "a", 1), 1);
    assert_true(reclaim(1));
    expect_cut("..x.");
}

TEST(progress_that_the_patrol_has_yet_to_see_is_no_stall) {
    clients[0].bytes_handled = 1024;
    clients[1].bytes_handled = 1023;
    assert_true(reclaim(1));
    expect_cut(".x..");
}

TEST(only_a_long_reply_that_moves_outlasts_the_timeout) {
    for (int i = 0; i < CLIENTS; i++) {
        clients[i].phase = i == 3 ? PHASE_RECEIVING : PHASE_SENDING;
        clients[i].phase_began = clients[i].progressed = clock_ms() - 31000;
        clients[i].long_reply = i != 2;
        clients[i].bytes_handled = i == 1 ? 0 : 1024;
    }
    watchdog_patrol(&watchdog);
    expect_cut(".xxx");
    assert_string_equal(clients[1].timed_out, "sending");
    assert_string_equal(clients[3].timed_out, "receiving");
}

TEST(a_cut_just_before_a_job_begins_still_cancels_it) {
    watchdog_close(&watchdog);
    struct job job;
    job_begin(&job, &service.limits, NULL);
    job.cancelled = &claimant->cut;
    watchdog_enter(claimant, PHASE_WORKING);
    assert_false(job_may_continue(&job));
    assert_false(watchdog_claim_slot(claimant));
}

#define WITH_CLIENTS(test) cmocka_unit_test_setup_teardown(test, connect_clients, close_clients)

int main(void) {
    service_with_flags(&service, (char *[]){"--log=none", NULL});
    const struct CMUnitTest tests[] = {
        WITH_CLIENTS(no_more_are_evicted_than_needed),
        WITH_CLIENTS(nobody_is_evicted_in_vain),
        WITH_CLIENTS(work_and_bytes_that_the_server_has_yet_to_read_are_no_stall),
        WITH_CLIENTS(progress_that_the_patrol_has_yet_to_see_is_no_stall),
        WITH_CLIENTS(only_a_long_reply_that_moves_outlasts_the_timeout),
        WITH_CLIENTS(a_cut_just_before_a_job_begins_still_cancels_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
