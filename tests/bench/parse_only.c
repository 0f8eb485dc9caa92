/* The stack's limit: a libmicrohttpd server that parses the body with jansson, returns 20 KB and
 * does nothing else. Serves on loopback until its standard input ends: parse_only PORT [pool] */
#include <arpa/inet.h>
#include <jansson.h>
#include <microhttpd.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef struct body {
    size_t size;
    char data[64 << 10];
} body;

static enum MHD_Result on_request(void *fixed, struct MHD_Connection *connection, const char *url,
                                  const char *method, const char *version, const char *piece,
                                  size_t *piece_size, void **slot) {
    (void)url, (void)method, (void)version;
    body *upload = *slot;
    if (!upload) {
        *slot = upload = malloc(sizeof *upload);
        upload->size = 0;
        return MHD_YES;
    }
    if (*piece_size) {
        if (*piece_size > sizeof upload->data - upload->size) return MHD_NO;
        memcpy(upload->data + upload->size, piece, *piece_size);
        upload->size += *piece_size;
        *piece_size = 0;
        return MHD_YES;
    }
    json_t *root = json_loadb(upload->data, upload->size, 0, NULL);
    unsigned status = root ? 200 : 400;
    json_decref(root);
    free(upload);
    return MHD_queue_response(connection, status, fixed);
}

int main(int argc, char **argv) {
    static char reply[20000];
    if (argc < 2) return 2;
    json_object_seed(0);
    struct MHD_Response *fixed =
        MHD_create_response_from_buffer(sizeof reply, reply, MHD_RESPMEM_PERSISTENT);
    struct sockaddr_in address = {.sin_family = AF_INET,
                                  .sin_port = htons((uint16_t)strtol(argv[1], NULL, 10)),
                                  .sin_addr = {htonl(INADDR_LOOPBACK)}};
    bool pool = argc > 2;
    unsigned mode = pool ? MHD_USE_EPOLL : MHD_USE_THREAD_PER_CONNECTION | MHD_USE_POLL;
    unsigned threads = pool ? (unsigned)sysconf(_SC_NPROCESSORS_ONLN) : 0;
    if (!MHD_start_daemon(mode | MHD_USE_INTERNAL_POLLING_THREAD | MHD_USE_ITC, 0, NULL, NULL,
                          on_request, fixed, MHD_OPTION_SOCK_ADDR, &address,
                          MHD_OPTION_THREAD_POOL_SIZE, threads, MHD_OPTION_END))
        return 1;
    while (getchar() != EOF) {
    }
    return 0;
}
