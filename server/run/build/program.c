/* A source is copied into an empty folder, and runs there. So, as on a judge, it meets nothing
 * that lies beside the user's file: no input.txt, no other class, no package.json. */
#include "run/build/program.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "formats/case.h"
#include "run/build/java.h"

static const struct allowance BUILD_ALLOWANCE = {60000, 60000, INT64_C(2) << 30};

/* Without UTF-8, Java cannot open a class or a package whose name is Korean. */
static char *const VARIABLES[] = {"LC_ALL=C.UTF-8",   "JAVA_TOOL_OPTIONS", "_JAVA_OPTIONS",
                                  "JDK_JAVA_OPTIONS", "NODE_OPTIONS",      NULL};

enum { SMALLEST_HEAP = 32 << 20 }; /* that Java starts with */

/* A word has at most one placeholder. */
static path fill_word(const struct program *program, const char *word) {
    const char *open = strchr(word, '{');
    if (!open) return path_of("%s", word);
    struct allowance allowance = program->command.allowance;
    int64_t heap = allowance.memory > SMALLEST_HEAP ? allowance.memory : SMALLEST_HEAP;
    int divisor = program->toolchain->stack_divisor;
    phrase heap_mib = phrase_of("%d", (int)(heap >> 20));
    phrase stack_kib =
        phrase_of("%d", divisor ? (int)(allowance_stack(allowance) >> 10) / divisor : 0);
    const char *values[] = {program->folder.text, program->source.text,     program->runtime.text,
                            program->dialect,     program->main_class.text, heap_mib.text,
                            stack_kib.text};
    const char *close = strchr(open, '}');
    int index = text_choice(text_between(open + 1, close),
                            "folder|source|runtime|dialect|class|heap|stack");
    return path_of("%.*s%s%s", (int)(open - word), word, values[index], close + 1);
}

static char *const *fill_words(const struct program *program, const char *const *words,
                               struct filled_words *filled) {
    for (int i = 0; i < MOST_WORDS; i++) {
        if (words[i]) filled->words[i] = fill_word(program, words[i]);
        filled->list[i] = words[i] ? filled->words[i].text : NULL;
    }
    return filled->list;
}

/* In the user's folder, since a version manager chooses by that. */
static const struct run *run_tool(const struct program *program, const char *const *words,
                                  bool merges_errors) {
    struct filled_words filled;
    struct command command = {.words = fill_words(program, words, &filled),
                              .variables = VARIABLES,
                              .allowance = BUILD_ALLOWANCE,
                              .merges_errors = merges_errors};
    const struct run *run = runner_run(program->runner, &command, text_of(""));
    if (program->runner->start_error == ENOENT)
        program->runner->job->problem.advice = message_of(MSG_INSTALL_IT);
    return run;
}

/* Quotes the tool's first line that says "error", or else its first line. */
static bool blame_tools(const struct program *program, const struct run *run) {
    const struct toolchain *toolchain = program->toolchain;
    struct problem *problem = &program->runner->job->problem;
    fail(problem, NOT_FOUND, MSG_TOOLCHAIN_BROKEN,
         *toolchain->locate ? *toolchain->locate : *toolchain->build);
    text said = text_trim(run->errors.size ? run->errors : run->output), line = said;
    const char *error = memmem(said.at, said.size, "error: ", strlen("error: "));
    if (error) line = text_between(error, said.at + said.size);
    if (said.size)
        problem->advice = message_of(MSG_TOOL_SAID, phrase_printable(text_next_line(&line)).text);
    return false;
}

bool program_locate(struct program *program) {
    const struct toolchain *toolchain = program->toolchain;
    if (!*toolchain->locate) return true;
    const struct run *run = run_tool(program, toolchain->locate, false);
    if (!run) return false;
    const char *label = toolchain->locate_label;
    text rest = label ? text_following(run->errors, label) : text_trim(run->output);
    text found = text_next_line(&rest);
    program->runtime = path_of("%.*s", (int)found.size, found.at);
    return !access(program->runtime.text, X_OK) || blame_tools(program, run);
}

/* A judge runs programs from /, so many read "dev/stdin". The package.json stops Node from looking
 * further up for one. */
static bool lay_out_folder(struct program *program, const char *source) {
    struct runner *runner = program->runner;
    const char *folder = program->folder.text;
    program->source = path_of("%s/%s", folder, program->name);
    if (program->toolchain->has_main_class) {
        struct java_names names = java_find_names(source);
        program->source = path_of("%s/%s", folder, names.file.text);
        program->main_class = names.main_class;
    }
    mkdir(folder, 0700);
    mkdir(path_of("%s/dev", folder).text, 0700);
    path link = path_of("%s/dev/stdin", folder);
    if (symlink("/dev/stdin", link.text) && errno != EEXIST)
        return fail(&runner->job->problem, OVERLOADED, MSG_CANNOT_CREATE_TEMPORARY, link.text,
                    strerror(errno));
    return runner_write(runner, path_of("%s/package.json", folder).text, text_of("{}")) &&
           runner_write(runner, program->source.text, text_of(source));
}

/* If no dialect builds, what is wrong in the first is what the user hears. */
static bool compile(struct program *program, struct stored_run *compilation) {
    const char *const *dialects = program->toolchain->dialects;
    for (int i = 0; !i || dialects[i]; i++) {
        program->dialect = dialects[i];
        const struct run *run = run_tool(program, program->toolchain->build, true);
        if (!run) return false;
        if ((!i || run_succeeded(run)) && !stored_run_set(program->runner->job, compilation, run))
            return false;
        if (run->ending != ENDED_BY_EXIT || !run->code) break;
    }
    return true;
}

bool program_build(struct program *program, const char *folder, const char *source,
                   struct stored_run *compilation) {
    program->folder = path_of("%s/%s", program->runner->folder, folder);
    if (!lay_out_folder(program, source) || !compile(program, compilation)) return false;
    struct command *command = &program->command;
    command->words = fill_words(program, program->toolchain->run, &program->run);
    command->variables = VARIABLES;
    command->folder = program->folder.text;
    return true;
}

const struct run *program_build_to_inspect(const struct program *program) {
    return run_tool(program, program->toolchain->inspect, true);
}

const struct run *program_try(const struct program *program, const mineral_case *game) {
    struct job *job = program->runner->job;
    job->output.size = 0;
    if (!write_case(job, game)) return NULL;
    return runner_run(program->runner, &program->command,
                      (text){job->output.data, job->output.size});
}

/* Under the usual limits: a program that fails under the user's own has earned its verdict. */
bool program_prove_tools(const struct program *program) {
    const struct toolchain *toolchain = program->toolchain;
    phrase name =
        phrase_of("echo.%.*s", (int)strcspn(toolchain->extensions, "|"), toolchain->extensions);
    struct program echo = {program->runner, toolchain, .name = name.text,
                           .runtime = program->runtime};
    echo.command.allowance = toolchain_allowance(toolchain, MINERAL_JUDGE_2933);
    struct stored_run compilation = {0};
    const struct run *run = NULL;
    if (program_build(&echo, "proof", toolchain->echo, &compilation))
        run = run_succeeded(&compilation.run)
                  ? runner_run(echo.runner, &echo.command, text_of("x\n"))
                  : &compilation.run;
    bool works = run && ((run_succeeded(run) && text_equals(text_trim(run->output), "x")) ||
                         blame_tools(program, run));
    stored_run_free(program->runner->job, &compilation);
    return works;
}
