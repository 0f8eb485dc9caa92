#include "check.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    request asked = {.method = "POST", .path = "/solve", .parameters = 2};
    asked.query[0] = (parameter){text_of("format"), text_of("json")};
    asked.query[1] = (parameter){text_of("settle"), text_of(size % 2 ? "true" : "false")};
    check_request(&asked, data, size);
    return 0;
}
