#include "run/build/source.h"

#include <iconv.h>
#include <string.h>

#include "base/file.h"

static const struct limits SOURCE_LIMITS = {.max_body = 4 << 20};

/* Nothing grows by more when it is decoded. */
enum { GROWTH = 3 };

/* `source` has room for the result and its terminator. */
static bool decode(text bytes, const char *encoding, char *source) {
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1) return false;
    char *from = (char *)bytes.at;
    size_t room = GROWTH * bytes.size;
    iconv(converter, &from, &bytes.size, &source, &room);
    iconv_close(converter);
    *source = '\0';
    return !bytes.size;
}

/* Python obeys a comment such as "# coding: cp949" in the first two lines. */
static void ignore_coding_comment(char *line) {
    for (int i = 0; i < 2; i++) {
        size_t size = strcspn(line, "\n");
        char *word = memmem(line, size, "coding", strlen("coding"));
        if (*line == '#' && word && (word[6] == ':' || word[6] == '=')) word[6] = ' ';
        line += size + (line[size] == '\n');
    }
}

/* Korean Windows saves in CP949, or in UTF-16 with a mark. Latin-1 takes any bytes at all. */
char *source_read(struct job *job, const char *file) {
    struct job reading;
    job_begin(&reading, &SOURCE_LIMITS, NULL);
    enum file_result result = file_load(&reading, file);
    if (result != FILE_LOADED) job->problem = reading.problem;
    if (result == FILE_TOO_LARGE)
        fail(&job->problem, LIMIT_EXCEEDED, MSG_SOURCE_TOO_LARGE, file,
             phrase_bytes(SOURCE_LIMITS.max_body).text);
    text bytes = job_input(&reading);
    char *source = job->problem.code ? NULL : job_allocate(job, bytes.size * GROWTH + 1);
    if (source) {
        bool is_wide = !strncmp(bytes.at, "\xFF\xFE", 2) || !strncmp(bytes.at, "\xFE\xFF", 2);
        if (!decode(bytes, is_wide ? "UTF-16" : "UTF-8", source) && !decode(bytes, "CP949", source))
            decode(bytes, "ISO-8859-1", source);
        ignore_coding_comment(source);
    }
    job_end(&reading);
    return source;
}

phrase source_line(const char *source, int number) {
    text rest = text_without_bom(text_of(source)), line = text_of("");
    for (int i = 0; i < number; i++) line = text_next_line(&rest);
    return phrase_from(text_trim(line));
}
