#include "base/base64.h"

#include <string.h>

void base64_encode(text bytes, char *digits) {
    unsigned bits = 0, count = 0;
    for (size_t i = 0; i < bytes.size; i++) {
        bits = bits << 8 | (unsigned char)bytes.at[i];
        for (count += 8; count >= 6; count -= 6)
            *digits++ = BASE64_DIGITS[bits >> (count - 6) & 63];
    }
    if (count) *digits = BASE64_DIGITS[bits << (6 - count) & 63];
}

text base64_decode(text digits, char *room) {
    static const char ALL[] = BASE64_DIGITS;
    unsigned bits = 0, count = 0;
    size_t size = 0;
    for (size_t i = 0; i < digits.size; i++) {
        const char *digit = memchr(ALL, digits.at[i], sizeof ALL - 1);
        if (!digit) return text_of("");
        bits = bits << 6 | (unsigned)(digit - ALL);
        if ((count += 6) >= 8) room[size++] = (char)(bits >> (count -= 8));
    }
    bool has_stray_bits = count == 6 || bits % (1U << count);
    return (text){room, has_stray_bits ? 0 : size};
}
