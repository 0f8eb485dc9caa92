#include "check.h"

#include <assert.h>
#include <jansson.h>

#include "base/arena.h"

static void check_reply(void *context) {
    const struct reply *reply = context;
    json_t *root =
        json_loadb(reply->body.at, reply->body.size, JSON_REJECT_DUPLICATES | JSON_ALLOW_NUL, NULL);
    assert(root);
    if (json_object_get(root, "state") || json_object_get(root, "report")) {
        assert(reply->status == 200 &&
               json_string_length(json_object_get(root, "state")) <= 256 << 10);
    } else if (reply->status == 200) {
        json_int_t rows = json_integer_value(json_object_get(root, "rows"));
        assert(rows > 0 && (size_t)rows == json_array_size(json_object_get(root, "grid")));
    } else {
        assert(reply->status == 400 || reply->status == 422);
        assert(json_integer_value(json_object_get(root, "status")) == reply->status);
        assert(json_string_length(json_object_get(root, "detail")) > 0);
    }
}

void check_request(struct request request, const uint8_t *body, size_t size) {
    static struct service service;
    static struct exchange exchange;
    if (!service.budget.limit) {
        arena_install();
        /* Low enough for short inputs to reach them. */
        service_with_flags(
            &service, (char *[]){"--max-side=150", "--max-throws=150", "--max-reply=50000", NULL});
    }
    call_route(&service, request, (text){(const char *)body, size}, &exchange);
    bool checked = arena_run(&exchange.job.account, check_reply, &exchange.reply);
    job_end(&exchange.job);
    assert(checked && service.budget.used == 0);
}
