#include "run/saved.h"

#include <ctype.h>
#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"
#include "formats/case.h"
#include "formats/text/read_text.h"

static path file_of(const struct saved_cases *saved, int number, const char *extension) {
    return path_of("%s/%d.%s", saved->folder.text, number, extension);
}

/* "solution-cpp" for src/solution.cpp, and "pypy3-a-py" for pypy3 a.py. */
static phrase name_of(char *const *words) {
    phrase name = {""};
    size_t size = 0;
    for (; *words; words++) {
        for (const char *at = basename(*words); size + 1 < sizeof name.text; at++) {
            if (isalnum((unsigned char)*at) || *at == '_' || *at & 0x80)
                name.text[size++] = *at;
            else if (size && name.text[size - 1] != '-')
                name.text[size++] = '-';
            if (!*at) break;
        }
    }
    /* Drops the last dash or, if the name was cut short, a character that may not be whole. */
    while (size && (name.text[--size] & 0xC0) == 0x80) continue;
    name.text[size] = '\0';
    return size ? name : phrase_of("program");
}

/* Adds every case of the job's input, or none. */
static bool add_cases(struct saved_cases *saved, struct job *job, const char *name,
                      mineral_judge judge) {
    struct text_reader reader;
    if (!text_reader_begin(&reader, job)) return false;
    int count = saved->count;
    for (; text_reader_has_more(&reader); count++) {
        struct puzzle puzzle = {0};
        bool added = count < MOST_SAVED && text_reader_next(&reader, &puzzle) &&
                     case_from_puzzle(&saved->games[count], &puzzle) &&
                     case_is_legal(job, &saved->games[count], judge);
        puzzle_free(job, &puzzle);
        if (!added) return false;
        snprintf(saved->names[count], sizeof *saved->names, "%s", name);
    }
    saved->count = count;
    return true;
}

/* The .out is for other tools. The answer is worked out again, so a stale one does no harm. */
static void load(struct saved_cases *saved, const char *name, mineral_judge judge) {
    path file = path_of("%s/%s", saved->folder.text, name);
    struct job job;
    job_begin(&job, &CASE_LIMITS, NULL);
    bool loaded = file_load(&job, file.text) == FILE_LOADED && add_cases(saved, &job, name, judge);
    job_end(&job);
    if (loaded) return;
    if (saved->note_count == MOST_NAMED || saved->count == MOST_SAVED)
        saved->unnamed++;
    else
        saved->notes[saved->note_count++] =
            message_of(MSG_NOTE_SAVED_NOT_TRIED, text_quote(text_of(name)).text, judge_name(judge));
}

static int is_input(const struct dirent *entry) {
    const char *dot = strrchr(entry->d_name, '.');
    return dot && *entry->d_name != '.' && !strcasecmp(dot, ".in");
}

struct saved_cases *saved_open(struct job *job, const char *parent, char *const *words,
                               mineral_judge judge) {
    struct saved_cases *saved = job_allocate(job, sizeof *saved);
    if (!saved) return NULL;
    saved->parent = parent;
    saved->count = saved->note_count = saved->unnamed = 0;
    if (!parent) return saved;
    saved->folder = path_of("%s/%s", parent, name_of(words).text);
    struct dirent **entries = NULL;
    for (int left = scandir(saved->folder.text, &entries, is_input, versionsort); left > 0;
         left--) {
        load(saved, entries[left - 1]->d_name, judge);
        free(entries[left - 1]);
    }
    free((void *)entries);
    if (saved->unnamed)
        saved->notes[saved->note_count++] =
            message_of(MSG_NOTE_MORE_NOT_TRIED, saved->unnamed, MOST_SAVED);
    return saved;
}

static bool is_same(const mineral_case *a, const mineral_case *b) {
    return a->rows == b->rows && a->cols == b->cols && a->throws == b->throws &&
           !memcmp(a->cells, b->cells, (size_t)a->rows * (size_t)a->cols) &&
           !memcmp(a->heights, b->heights, (size_t)a->throws * sizeof *a->heights);
}

static bool save(const char *name, bool (*write)(struct job *job, const mineral_case *game),
                 const mineral_case *game) {
    struct job job;
    job_begin(&job, &CASE_LIMITS, NULL);
    bool saved = write(&job, game) && file_create(name, (text){job.output.data, job.output.size});
    job_end(&job);
    return saved;
}

path saved_add(const struct saved_cases *saved, const mineral_case *game) {
    for (int i = 0; i < saved->count; i++)
        if (is_same(game, &saved->games[i]))
            return path_of("%s/%s", saved->folder.text, saved->names[i]);

    if (mkdir(saved->parent, 0777) && errno != EEXIST) return (path){""};
    if (mkdir(saved->folder.text, 0777) && errno != EEXIST) return (path){""};
    for (int number = 1; number <= MOST_SAVED; number++) {
        path input = file_of(saved, number, "in"), answer = file_of(saved, number, "out");
        if (save(answer.text, write_case_answer, game)) {
            if (save(input.text, write_case, game)) return input;
            remove(answer.text);
        }
        if (errno != EEXIST) break;
    }
    return (path){""};
}
