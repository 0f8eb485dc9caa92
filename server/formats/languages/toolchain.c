#include "formats/languages/toolchain.h"

#include <string.h>

/* A char is signed on the judge's processor, and not on every user's. */
#define GCC_FLAGS(output)                                                                          \
    "-std={dialect}", "-fsigned-char", "-DONLINE_JUDGE", "-DBOJ", "{source}", "-o", output, "-lm", \
        "-pthread"

/* Warnings are off so that the first thing said is an error. */
#define GCC_BUILD "-O2", "-w", GCC_FLAGS("{folder}/solution")

/* Older sanitizers cannot place a position-independent program under newer kernels. */
#define GCC_INSPECT                                                                                \
    "-O1", "-g", "-fsanitize=address,undefined", "-fno-sanitize-recover=all", "-no-pie",           \
        "-D_GLIBCXX_ASSERTIONS", "-Wuninitialized", "-Wformat", "-Warray-bounds",                  \
        GCC_FLAGS("{folder}/inspected")

#define LINE "([0-9]{1,9})"

/* A runtime is located once, since a version manager's shim can take longer than a case.
 *
 * Java and Node size their heaps by the machine, and let garbage fill them. So each is told the
 * memory limit, and collects before it gets there. */
// clang-format off
static const struct toolchain TOOLCHAINS[] = {
    /* Without -fpermissive, GCC 14 refuses a missing #include, which the judge's GCC allows. */
    {.name = "c", .extensions = "c",
     .time_factor = 1, .memory_factor = 1,
     .build = {"gcc", "-xc", "-fpermissive", GCC_BUILD},
     .inspect = {"gcc", "-xc", "-fpermissive", GCC_INSPECT},
     .dialects = {"gnu11", "gnu89"},
     .run = {"./solution"},
     .echo = "#include <stdio.h>\n"
             "int main(void) { return putchar(getchar()) < 0; }\n",
     .experiment_games = 300},

    /* A judge offers several standards. Before C++17, a global may be called visit or size. */
    {.name = "cpp", .extensions = "cpp|cc|cxx|c++",
     .time_factor = 1, .memory_factor = 1,
     .build = {"g++", "-xc++", GCC_BUILD},
     .inspect = {"g++", "-xc++", GCC_INSPECT},
     .dialects = {"gnu++17", "gnu++14", "gnu++2a"},
     .run = {"./solution"},
     .echo = "#include <iostream>\n"
             "int main() { std::cout.put(std::cin.get()); }\n",
     .experiment_games = 300},

    /* The runtime is javac's own, since an older java cannot load its classes. It waits a little
     * longer than usual before it compiles a method, which spares it the ones that only start it
     * up. Java 8 does not have that option. */
    {.name = "java", .extensions = "java", .runtimes = "java",
     .time_factor = 2, .extra_seconds = 1, .memory_factor = 2, .extra_mib = 16,
     .locate = {"javac", "-J-XX:-UsePerfData", "-J-XshowSettings:properties", "-J-version"},
     .locate_label = "java.home = ",
     .build = {"javac", "-J-XX:+UseSerialGC", "-J-XX:TieredStopAtLevel=1", "-J-XX:-UsePerfData",
               "-encoding", "UTF-8", "-nowarn", "-proc:none", "-XDstringConcat=inline",
               "-cp", "{folder}", "-d", "{folder}", "{source}"},
     .run = {"{runtime}/bin/java", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xmx{heap}m", "-Xms32m",
             "-Xmn16m", "-Xss{stack}k", "-XX:+IgnoreUnrecognizedVMOptions",
             "-XX:CompileThresholdScaling=5", "-Dfile.encoding=UTF-8",
             "-DONLINE_JUDGE=1", "-DBOJ=1", "-cp", ".", "{class}"},
     .stack_divisor = 8,
     .has_main_class = true,
     .echo = "class Main { public static void main(String[] words) throws Exception {\n"
             "    System.out.print((char) System.in.read()); } }\n",
     .trace = {"^[ \t]+at .*\\(([^():]+):" LINE "\\)$", "at (java|javax|jdk|sun)\\.", false},
     .experiment_games = 100},

    {.name = "python", .extensions = "py", .runtimes = "python|pypy",
     .time_factor = 3, .extra_seconds = 2, .memory_factor = 2, .extra_mib = 32,
     .locate = {"python3", "-I", "-c", "import sys; print(sys.executable)"},
     .build = {"{runtime}", "-I", "-W", "ignore", "-m", "py_compile", "{source}"},
     .run = {"{runtime}", "-I", "-W", "ignore", "{source}"},
     .echo = "print(input()[0])\n",
     .trace = {"^ +File \"(.*)\", line " LINE, "File \"(<|.*/lib/py|.*\\\\[Ll]ib\\\\)", true},
     .experiment_games = 200},

    {.name = "javascript", .extensions = "js|cjs|mjs", .runtimes = "node|nodejs",
     .time_factor = 3, .extra_seconds = 2, .memory_factor = 2,
     .locate = {"node", "-p", "process.execPath"},
     .build = {"{runtime}", "--check", "{source}"},
     .run = {"{runtime}", "--max-old-space-size={heap}", "--max-semi-space-size=16",
             "--stack-size={stack}", "{source}"},
     .stack_divisor = 2,
     .echo = "console.log(require('fs').readFileSync(0, 'utf8')[0]);\n",
     .trace = {"^ +at (.*):" LINE ":[0-9]+\\)?( \\{)?$", "[ (](node:|internal/|eval at )", false},
     .experiment_games = 150},
};
// clang-format on
enum { TOOLCHAIN_COUNT = sizeof TOOLCHAINS / sizeof *TOOLCHAINS };

const struct toolchain *toolchain_at(size_t index) {
    return index < TOOLCHAIN_COUNT ? &TOOLCHAINS[index] : NULL;
}

const struct toolchain *toolchain_of_source(const char *file) {
    const char *dot = strrchr(basename(file), '.');
    for (size_t i = 0; dot && i < TOOLCHAIN_COUNT; i++)
        if (text_choice(text_of(dot + 1), TOOLCHAINS[i].extensions) >= 0) return &TOOLCHAINS[i];
    return NULL;
}

const struct toolchain *toolchain_of_command(const char *program) {
    const char *name = basename(program);
    text unversioned = {name, strcspn(name, "0123456789")};
    for (size_t i = 0; i < TOOLCHAIN_COUNT; i++)
        if (TOOLCHAINS[i].runtimes && text_choice(unversioned, TOOLCHAINS[i].runtimes) >= 0)
            return &TOOLCHAINS[i];
    const struct toolchain *script = toolchain_of_source(program);
    return script ? script : &TOOLCHAINS[0];
}

struct allowance toolchain_allowance(const struct toolchain *toolchain, mineral_judge judge) {
    int64_t seconds = 1, mib = judge == MINERAL_JUDGE_2933 ? 128 : 512;
    return allowance_of((seconds * toolchain->time_factor + toolchain->extra_seconds) * 1000,
                        (mib * toolchain->memory_factor + toolchain->extra_mib) << 20);
}
