#include "base/file.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

/* With read, since stdio would wait for a second Ctrl-D at a terminal. */
enum file_result file_load_descriptor(struct job *job, int descriptor) {
    char piece[64 << 10];
    ssize_t size;
    while ((size = read(descriptor, piece, sizeof piece)) > 0) {
        if (job_add_input(job, piece, (size_t)size)) continue;
        errno = ENOMEM;
        return job->problem.code == BODY_TOO_LARGE ? FILE_TOO_LARGE : FILE_UNREADABLE;
    }
    if (!size) return FILE_LOADED;
    int cause = errno;
    fail(&job->problem, NOT_FOUND, MSG_CANNOT_READ_INPUT, strerror(cause));
    errno = cause;
    return FILE_UNREADABLE;
}

enum file_result file_load(struct job *job, const char *name) {
    int descriptor = open(name, O_RDONLY | O_CLOEXEC);
    enum file_result result =
        descriptor < 0 ? FILE_UNREADABLE : file_load_descriptor(job, descriptor);
    int cause = errno;
    if (descriptor >= 0) close(descriptor);
    if (result == FILE_UNREADABLE)
        fail(&job->problem, NOT_FOUND, MSG_CANNOT_READ, name, strerror(cause));
    errno = cause;
    return result;
}
