/* Each allocation fails in turn, and so does the budget, at many sizes. The request must then
 * be refused or get its right answer, and leave nothing behind. */
#include <jansson.h>
#include <pthread.h>
#include <stdio.h>

#include "base/arena.h"
#include "in_process.h"
#include "unit.h"

void *real_malloc(size_t size) __asm__("__real_malloc");
void *real_calloc(size_t count, size_t size) __asm__("__real_calloc");
void *real_realloc(void *old, size_t size) __asm__("__real_realloc");
void *wrap_malloc(size_t size) __asm__("__wrap_malloc");
void *wrap_calloc(size_t count, size_t size) __asm__("__wrap_calloc");
void *wrap_realloc(void *old, size_t size) __asm__("__wrap_realloc");

static int made, failing;

void *wrap_malloc(size_t size) {
    return ++made == failing ? NULL : real_malloc(size);
}

void *wrap_calloc(size_t count, size_t size) {
    return ++made == failing ? NULL : real_calloc(count, size);
}

void *wrap_realloc(void *old, size_t size) {
    return ++made == failing ? NULL : real_realloc(old, size);
}

static struct service service;

static void expect_refusal(struct exchange *tried, unsigned status, const char *code) {
    assert_int_equal(tried->reply.status, status);
    assert_non_null(memmem(tried->reply.body.at, tried->reply.body.size, code, strlen(code)));
    job_end(&tried->job);
}

static void expect_overloaded(struct exchange *tried) {
    expect_refusal(tried, 503, "\"overloaded\"");
}

static void fail_each_allocation(struct request request, text body, int at_least) {
    static struct exchange right, tried;
    size_t held = service.budget.used, limit = service.budget.limit;
    made = failing = 0;
    call_route(&service, request, body, &right);
    assert_int_equal(right.reply.status, 200);
    int allocations = made;
    assert_true(allocations >= at_least);

    size_t before = service.budget.used;
    /* Only a check makes more than 256. It makes thousands, in loops, so the rest are sampled. */
    for (failing = 1; failing <= allocations; failing += failing < 256 ? 1 : failing / 64) {
        made = 0;
        call_route(&service, request, body, &tried);
        expect_overloaded(&tried);
        assert_int_equal(service.budget.used, before);
    }
    failing = 0;
    for (service.budget.limit = before;; service.budget.limit += 4001) {
        call_route(&service, request, body, &tried);
        if (tried.reply.status == 200) break;
        if (tried.job.account.never_fits)
            expect_refusal(&tried, 422, "\"limit_exceeded\"");
        else
            expect_overloaded(&tried);
        assert_int_equal(service.budget.used, before);
    }
    assert_int_equal(tried.reply.body.size, right.reply.body.size);
    assert_memory_equal(tried.reply.body.at, right.reply.body.at, right.reply.body.size);

    service.budget.limit = limit;
    job_end(&tried.job);
    job_end(&right.job);
    assert_int_equal(service.budget.used, held);
}

static struct request generate_as(const char *format) {
    const char *pairs[][2] = {{"seed", "1"},    {"rows", "200"},   {"cols", "200"},
                              {"throws", "99"}, {"judge", "none"}, {"format", format}};
    struct request request = request_for("GET", "/generate");
    for (int i = 0; i < COUNT(pairs); i++) add_parameter(&request, pairs[i][0], pairs[i][1]);
    return request;
}

static void fail_on_generated_puzzle(const char *format, struct request request, int at_least) {
    static struct exchange source;
    call_route(&service, generate_as(format), text_of(""), &source);
    fail_each_allocation(request, source.reply.body, at_least);
    job_end(&source.job);
}

TEST(simulate) {
    fail_on_generated_puzzle("json", request_for("POST", "/simulate"), 7);
}

TEST(solve) {
    struct request request = request_for("POST", "/solve");
    add_parameter(&request, "format", "json");
    fail_on_generated_puzzle("text", request, 6);
}

TEST(compare) {
    const char *body =
        "{\"grid\":[\"x\",\"x\"],\"throws\":[2],\"settle\":true,\"output\":\"x\\n.\"}";
    fail_each_allocation(request_for("POST", "/compare"), text_of(body), 10);
}

/* The first and last requests of a check whose program prints the same grid for each input. */
TEST(check) {
    static struct exchange last;
    static char body[1 << 16] = "{\"cases\":1,\"first\":\"3 1 x x x 1 2\"}";
    for (int step = 0;; step++) {
        call_route(&service, request_for("POST", "/check"), text_of(body), &last);
        assert_int_equal(last.reply.status, 200);
        const char *reply = last.reply.body.at;
        const char *end = memmem(reply, last.reply.body.size, ",\"inputs\"", 9);
        if (!end || step < 2) fail_each_allocation(request_for("POST", "/check"), text_of(body), 3);
        if (end)
            sprintf(body, "%.*s,\"runs\":[{\"status\":\"exited\",\"output\":\"x\\n.\\nx\"}]}",
                    (int)(end - reply), reply);
        job_end(&last.job);
        if (!end) break;
    }
}

TEST(generate) {
    fail_each_allocation(generate_as("json"), text_of(""), 5);
}

TEST(metrics_page) {
    static struct exchange tried;
    made = 0, failing = 1;
    call_route(&service, request_for("GET", "/metrics"), text_of(""), &tried);
    failing = 0;
    expect_overloaded(&tried);
}

TEST(heavy_requests_leave_room_for_light_ones) {
    struct budget budget = {.limit = 512 << 20};
    struct account heavy = {.budget = &budget}, light = {.budget = &budget};
    while (account_charge(&heavy, 1 << 20)) {
    }
    assert_int_equal(heavy.held, 480 << 20);
    assert_false(account_charge(&(struct account){.budget = &budget, .announced = 5 << 20}, 1));
    assert_true(account_charge(&light, 4 << 20));
    assert_false(account_charge(&light, 1));
    assert_false(light.never_fits);
}

struct rival {
    struct account account;
    bool refused;
};

static void *give_up_when_refused(void *context) {
    struct rival *other = context;
    while (!other->account.budget->waiting) sched_yield();
    other->refused = !account_charge(&other->account, 100 << 20);
    account_refund(&other->account, other->account.held);
    return NULL;
}

TEST(of_two_that_run_out_together_one_goes_on) {
    struct budget budget = {.limit = 512 << 20};
    struct account first = {.budget = &budget};
    struct rival second = {.account.budget = &budget};
    assert_true(account_charge(&first, 200 << 20) && account_charge(&second.account, 200 << 20));
    pthread_t thread;
    pthread_create(&thread, NULL, give_up_when_refused, &second);
    assert_true(account_charge(&first, 100 << 20));
    pthread_join(thread, NULL);
    assert_true(second.refused);
    assert_int_equal(budget.used, 300 << 20);
}

static void refuse_then_allocate(void *made_after) {
    struct problem problem;
    char out[PROBLEM_JSON_SIZE];
    problem_set(&problem, OVERLOADED, message_of(MSG_OUT_OF_MEMORY));
    json_t *before = json_string("before");
    write_problem(&problem, ENGLISH, out);
    *(bool *)made_after = json_equal(before, json_string("before"));
}

TEST(arenas_nest) {
    bool made_after = false;
    assert_true(arena_run(NULL, refuse_then_allocate, &made_after));
    assert_true(made_after);
}

int main(void) {
    arena_install();
    service_with_flags(&service, (char *[]){NULL});
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(simulate),
        cmocka_unit_test(solve),
        cmocka_unit_test(compare),
        cmocka_unit_test(check),
        cmocka_unit_test(generate),
        cmocka_unit_test(metrics_page),
        cmocka_unit_test(arenas_nest),
        cmocka_unit_test(heavy_requests_leave_room_for_light_ones),
        cmocka_unit_test(of_two_that_run_out_together_one_goes_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
