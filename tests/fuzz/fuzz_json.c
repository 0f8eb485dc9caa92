#include "check.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    check_request(&(request){.method = "POST", .path = "/simulate"}, data, size);
    return 0;
}
