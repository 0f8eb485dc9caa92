/* mineral suite: the cases of mineral check, as files for another judge. */
#include <errno.h>
#include <limits.h>
#include <string.h>
#include <sys/stat.h>

#include "cli/commands.h"
#include "cli/console.h"
#include "formats/case.h"
#include "run/files.h"

static const struct file_kind {
    const char *extension;
    bool (*write)(struct job *job, const mineral_case *game);
} FILE_KINDS[] = {{"in", write_case}, {"out", write_case_answer}};
enum { FILES_PER_CASE = sizeof FILE_KINDS / sizeof *FILE_KINDS };

struct suite {
    const char *folder;
    int count;
    char path[PATH_MAX + 32]; /* the folder's is shorter than PATH_MAX, once it exists */
};

static bool cannot_create(const char *name) {
    console_tell(message_of(MSG_SUITE_CANNOT_CREATE, name, strerror(errno)));
    return false;
}

/* With its parents. One that cannot be made shows when the next one is tried. */
static bool create_folder(struct suite *suite) {
    char *name = suite->path;
    snprintf(name, sizeof suite->path, "%s", suite->folder);
    for (char *slash = name; *slash && (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        mkdir(name, 0777);
        *slash = '/';
    }
    return !mkdir(suite->folder, 0777) || errno == EEXIST || cannot_create(suite->folder);
}

/* All numbers have the same width, so that the files sort smallest first. */
static const char *file_of(struct suite *suite, int index, const struct file_kind *kind) {
    int width = snprintf(NULL, 0, "%d", suite->count);
    snprintf(suite->path, sizeof suite->path, "%s/%0*d.%s", suite->folder, width < 3 ? 3 : width,
             index + 1, kind->extension);
    return suite->path;
}

static bool names_are_free(struct suite *suite) {
    for (int i = 0; i < suite->count * FILES_PER_CASE; i++) {
        struct stat status;
        if (lstat(file_of(suite, i / FILES_PER_CASE, &FILE_KINDS[i % FILES_PER_CASE]), &status))
            continue;
        console_tell(message_of(MSG_SUITE_WOULD_OVERWRITE, suite->path));
        return false;
    }
    return true;
}

/* A file that cannot be written whole is removed, since half a case would fail a right solution. */
static bool save(const char *name, const struct buffer *content) {
    return file_create(name, (text){content->data, content->size}) || cannot_create(name);
}

static bool save_case(struct suite *suite, const struct suite_options *options, int index) {
    struct job job;
    console_begin(&job, &CASE_LIMITS);
    mineral_case game;
    bool saved =
        !mineral_suite_case(options->judge, (uint32_t)options->seed, index, suite->count, &game) ||
        job_out_of_memory(&job);
    for (const struct file_kind *kind = FILE_KINDS; saved && kind < FILE_KINDS + FILES_PER_CASE;
         kind++) {
        job.output.size = 0;
        saved = kind->write(&job, &game) && save(file_of(suite, index, kind), &job.output);
    }
    if (job.problem.code) console_tell_problem(&job.problem);
    job_end(&job);
    return saved;
}

int run_suite(const struct command_line *line) {
    const struct suite_options *options = &line->settings.suite;
    struct suite suite = {.folder = line->operands[0],
                          .count = options->cases == UNSET ? mineral_suite_size() : options->cases};
    if (!suite.folder) {
        console_tell(message_of(MSG_SUITE_NEEDS_FOLDER));
        return EXIT_USAGE;
    }
    if (!create_folder(&suite) || !names_are_free(&suite)) return EXIT_FAILURE;
    for (int index = 0; index < suite.count; index++)
        if (!save_case(&suite, options, index)) return EXIT_FAILURE;
    puts(say(MSG_SUITE_WRITTEN, suite.count, judge_name(options->judge), suite.folder).text);
    return EXIT_SUCCESS;
}
