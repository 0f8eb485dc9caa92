/* The kinds of value that a setting can have. */
#ifndef VALUE_H
#define VALUE_H

#include "base/message.h"

enum value_kind {
    /* Numbers. */
    VALUE_SWITCH,
    VALUE_COUNT,
    VALUE_BYTES,
    VALUE_SECONDS, /* as milliseconds */
    VALUE_CHOICE,  /* as its index */
    /* Strings. They point to the given text, which must be terminated and must last. */
    VALUE_HOST,
    VALUE_ORIGIN, /* "none" as NULL */
    VALUE_FOLDER, /* likewise */
    VALUE_URL,
};

struct value_type {
    enum value_kind kind;
    int64_t low, high;
    const char *choices;
};

union value {
    int64_t number;
    const char *string;
};

/* Returns false if `given` is not a value of this type. */
bool value_parse(struct value_type type, text given, union value *value);

/* Says what the setting called `name` must be. */
struct message value_refusal(struct value_type type, const char *name, text given);

/* Stands for the value in --help. */
const char *value_placeholder(struct value_type type);

/* Reads decimal digits, with a sign and a fraction if there are any, from the start of `rest`. */
bool read_decimal(text *rest, double *number);

#endif
