#include "run/build/local_files.h"

#include <ctype.h>
#include <string.h>

static bool is_in_word(char byte) {
    return isalnum((unsigned char)byte) || byte & 0x80 || byte == '_';
}

/* As `fopen` is before the string in fopen("a", "r"). */
static phrase word_before(const char *source, const char *quote) {
    const char *end = quote;
    while (end > source && strchr(" (", end[-1])) end--;
    const char *start = end;
    while (start > source && is_in_word(start[-1])) start--;
    return phrase_from(text_between(start, end));
}

/* By its extension, by a folder in it, or by the call that is given it. A module is no file. */
static bool is_file(text string, phrase call) {
    const char *end = string.at + string.size, *dot = memrchr(string.at, '.', string.size);
    if (dot && dot > string.at && text_choice(text_between(dot + 1, end), "txt|in|inp|out") >= 0)
        return true;
    if (!string.size || !is_in_word(end[-1]) || text_contains(string, "dev/") ||
        text_choice(text_of(call.text), "include|require|import|from") >= 0)
        return false;
    return (memchr(string.at, '/', string.size) && !memchr(string.at, ' ', string.size)) ||
           strcasestr(call.text, "open") || strcasestr(call.text, "file");
}

/* The first such string from `at` on, without its quotes; or an empty text. */
static text next_file(const char *source, const char *at) {
    for (; (at = strpbrk(at, "\"'`")); at++) {
        text string = {at + 1, strcspn(at + 1, "\"'`\n")};
        if (string.at[string.size] != *at) continue;
        if (is_file(string, word_before(source, at))) return string;
        at += string.size + 1;
    }
    return text_of("");
}

static const char *after(text string) {
    return string.at + string.size + 1;
}

int local_files_count(const char *source) {
    int count = 0;
    for (text file = next_file(source, source); file.size; file = next_file(source, after(file)))
        count++;
    return count;
}

static text file_at(const char *source, int index) {
    text file = next_file(source, source);
    while (index--) file = next_file(source, after(file));
    return file;
}

char *local_files_redirect(struct job *job, const char *source, int kept) {
    size_t growth = (size_t)local_files_count(source) * strlen("/dev/stdout");
    char *copy = job_allocate(job, strlen(source) + growth + 1), *end = copy;
    if (!copy) return NULL;
    const char *rest = source;
    for (text file = file_at(source, kept); file.size; file = next_file(source, after(file))) {
        bool is_output = strcasestr(phrase_from(text_file_name(file)).text, "out");
        end = mempcpy(end, rest, (size_t)(file.at - rest));
        end = stpcpy(end, is_output ? "/dev/stdout" : "/dev/stdin");
        rest = file.at + file.size;
    }
    memcpy(end, rest, strlen(rest) + 1);
    return copy;
}

static bool fails_alike(const struct program *original, const char *source, int kept,
                        const struct finding *failure) {
    struct job *job = original->runner->job;
    struct program program = *original;
    struct stored_run compilation = {0};
    char *changed = local_files_redirect(job, source, kept);
    const struct run *run = NULL;
    if (changed && program_build(&program, "blame", changed, &compilation) &&
        run_succeeded(&compilation.run))
        run = program_try(&program, &failure->game);
    stored_run_free(job, &compilation);
    job_free(job, changed);
    struct outcome outcome;
    return !run || !judge_run(job, &failure->game, run, &outcome) ||
           outcome_is_like(&outcome, &failure->outcome);
}

phrase local_files_blame(const struct program *program, const char *source,
                         const struct finding *failure) {
    int helps = 0, fails = local_files_count(source); /* with so many names kept */
    while (fails - helps > 1 && job_may_continue(program->runner->job)) {
        int middle = (helps + fails) / 2;
        if (fails_alike(program, source, middle, failure))
            fails = middle;
        else
            helps = middle;
    }
    return text_quote(text_file_name(file_at(source, helps)));
}
