/* For LD_PRELOAD: allocation number FAIL_AT outside the main thread
 * fails, libmicrohttpd's and libc's own included. It creates the file FAILED_FLAG when it has. */
#include <errno.h>
#include <fcntl.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdlib.h>
#include <unistd.h>

void *real_malloc(size_t size) __asm__("__libc_malloc");
void *real_calloc(size_t count, size_t size) __asm__("__libc_calloc");
void *real_realloc(void *old, size_t size) __asm__("__libc_realloc");

static bool fails(void) {
    static atomic_long made;
    const char *at = getenv("FAIL_AT"), *flag = getenv("FAILED_FLAG");
    if (!at || !flag || gettid() == getpid() || ++made != strtol(at, NULL, 10)) return false;
    close(creat(flag, 0600));
    errno = ENOMEM;
    return true;
}

void *malloc(size_t size) {
    return fails() ? NULL : real_malloc(size);
}

void *calloc(size_t nmemb, size_t size) {
    return fails() ? NULL : real_calloc(nmemb, size);
}

void *realloc(void *ptr, size_t size) {
    return fails() ? NULL : real_realloc(ptr, size);
}
