#include "budget.h"

#include <stdlib.h>

enum {
    LIGHT_REQUEST = 4 << 20, /* more than any judge-size puzzle holds */
    LIGHT_SHARE = 16,        /* heavier requests leave 1/16 of the budget alone */
    FIRST_CAPACITY = 32 << 10,
};

bool account_charge(account *payer, size_t bytes) {
    budget *shared = payer->shared;
    size_t limit = shared->limit;
    if (payer->held + bytes > LIGHT_REQUEST || payer->announced > LIGHT_REQUEST)
        limit -= limit / LIGHT_SHARE;

    size_t used = atomic_load(&shared->used);
    do {
        if (bytes > limit || used > limit - bytes) {
            payer->hopeless = payer->held + bytes > limit;
            return false;
        }
    } while (!atomic_compare_exchange_weak(&shared->used, &used, used + bytes));
    payer->held += bytes;
    return true;
}

void account_refund(account *payer, size_t bytes) {
    atomic_fetch_sub(&payer->shared->used, bytes);
    payer->held -= bytes;
}

bool buffer_reserve(buffer *bytes, account *payer, size_t more, size_t enough) {
    size_t needed = bytes->size + more;
    if (needed <= bytes->capacity) return true;
    size_t capacity = bytes->capacity ? 2 * bytes->capacity : FIRST_CAPACITY;
    if (capacity > enough) capacity = enough;
    if (capacity < needed) capacity = needed;

    if (!account_charge(payer, capacity - bytes->capacity)) return false;
    char *data = realloc(bytes->data, capacity);
    if (!data) {
        account_refund(payer, capacity - bytes->capacity);
        return false;
    }
    bytes->data = data;
    bytes->capacity = capacity;
    return true;
}

void buffer_free(buffer *bytes, account *payer) {
    free(bytes->data);
    account_refund(payer, bytes->capacity);
    *bytes = (buffer){0};
}
