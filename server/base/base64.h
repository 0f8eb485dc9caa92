/* Base64url with no padding. The C library has none. */
#ifndef BASE64_H
#define BASE64_H

#include "base/text.h"

#define BASE64_DIGITS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"

/* How many digits `size` bytes take. */
static inline size_t base64_size(size_t size) {
    return (4 * size + 2) / 3;
}

void base64_encode(text bytes, char *digits);

/* Decodes into `room`, and returns that. It is empty if base64_encode cannot have written this. */
text base64_decode(text digits, char *room);

#endif
