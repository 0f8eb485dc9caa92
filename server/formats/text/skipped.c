#include "formats/text/skipped.h"

void skipped_add(struct skipped *skipped, size_t line) {
    if (line == skipped->last_line) return;
    size_t count = skipped->range_count;
    if (count && skipped->ranges[count - 1].last + 1 == line) {
        skipped->ranges[count - 1].last = line;
    } else if (count < sizeof skipped->ranges / sizeof *skipped->ranges) {
        skipped->ranges[count].first = skipped->ranges[count].last = line;
        skipped->range_count++;
    } else {
        skipped->unlisted++;
    }
    skipped->last_line = line;
    skipped->lines++;
}

struct message skipped_message(const struct skipped *skipped) {
    if (!skipped->lines) return (struct message){0};
    phrase list = {""};
    for (size_t i = 0; i < skipped->range_count; i++) {
        size_t first = skipped->ranges[i].first, last = skipped->ranges[i].last;
        list = phrase_of("%s%s%zu", list.text, i ? ", " : "", first);
        if (last > first) list = phrase_of("%s-%zu", list.text, last);
    }
    return skipped->unlisted ? message_of(MSG_SKIPPED_MANY, list.text, skipped->unlisted)
                             : message_of(MSG_SKIPPED, list.text, skipped->lines);
}
