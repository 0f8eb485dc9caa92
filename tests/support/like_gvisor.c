/* For LD_PRELOAD: three ways in which gVisor, the kernel of Cloud Run, differs from Linux. TCP_INFO
 * is all zeros, shutting down a listening socket wakes nobody, and an accept with no descriptor
 * free loses its client. Here that last ends the process. */
#include <errno.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <unistd.h>

int getsockopt(int fd, int level, int optname, void *optval, socklen_t *optlen) {
    long result = syscall(SYS_getsockopt, fd, level, optname, optval, optlen);
    if (!result && level == IPPROTO_TCP && optname == TCP_INFO) memset(optval, 0, *optlen);
    return (int)result;
}

int shutdown(int fd, int how) {
    int listening = 0;
    getsockopt(fd, SOL_SOCKET, SO_ACCEPTCONN, &listening, &(socklen_t){sizeof listening});
    return listening ? 0 : (int)syscall(SYS_shutdown, fd, how);
}

/* Under another name, as glibc declares it with a type of its own for the address. */
int accept_or_abort(int fd, void *address, socklen_t *size, int flags) __asm__("accept4");
int accept_or_abort(int fd, void *address, socklen_t *size, int flags) {
    long client = syscall(SYS_accept4, fd, address, size, flags);
    if (client < 0 && errno == EMFILE) abort();
    return (int)client;
}
