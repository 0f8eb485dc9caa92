"""Programs that crash, run away, hide, or only look as if they did.

Learner.finish checks after each that no process and no temporary file is left."""

import signal

import pytest
from harness import MIB, PLAIN, wait_for
from learner import PROGRAMS, SPIN, edited, right_c_but, size_of

ESCAPE = "if (!fork()) { setsid(); signal(SIGTERM, SIG_IGN); if (fork()) _exit(0); pause(); }"
RECURSE = """int deeper(volatile char *above, int depth) {
    volatile char frame[1000] = {*above};
    return depth ? deeper(frame, depth - 1) + frame[0] : 0;
}
int main("""


@pytest.mark.parametrize("statement, verdict, words", [
    ("*(volatile int *)0 = 0;", "runtime_error", "segmentation fault"),
    ("abort();", "runtime_error", "SIGABRT"),
    ("kill(0, SIGKILL);", "runtime_error", "signal 9"),
    ("return 0;", "wrong_answer", "no grid"),
    ('printf("rows=%d\\n", rows);', "wrong_answer", "debugging text"),
    (SPIN, "time_limit", "loop that never ends"),
    (f"{ESCAPE} {SPIN}", "time_limit", "loop that never ends"),
    (f"if (!fork()) {{ setsid(); {SPIN} }} pause();", "time_limit", "CPU time"),
    (f"close(1); close(2); {SPIN}", "time_limit", "CPU time"),
    ('for (;;) fputs("again\\n", stderr);', "time_limit", "CPU time"),
    ("pause();", "time_limit", "sleeps"),
    ('for (;;) puts("x");', "output_limit", "1 MiB"),
])
def test_a_failure_at_the_first_case(learner, statement, verdict, words):
    report = learner.judge("a.c", right_c_but(statement), "--cpu-limit", 0.1)
    assert (report["verdict"], report["cases"]) == (verdict, 1)
    assert words in report["detail"] and not report["flaky"]


@pytest.mark.parametrize("statement", [
    'for (int i = 0; i < 20000; i++) fprintf(stderr, "%200d\\n", i);',
    "usleep(400000);",
    ESCAPE,
    "if (!fork()) pause();",
    "static char *volatile reserved; reserved = malloc(4000000000);",
])
def test_what_a_judge_allows(learner, statement):
    report = learner.judge("a.c", right_c_but(statement), "--cases", 2, "--cpu-limit", 0.3)
    assert report["verdict"] == "accepted"


def test_a_right_answer_and_then_a_failure(learner):
    report = learner.judge("a.c", edited("right.c", ("    return 0;\n}", "    return 1;\n}")))
    assert (report["verdict"], report["exit_status"]) == ("runtime_error", 1)
    assert report["output"] == report["expected"] and "was right" in report["detail"]


def test_an_endless_loop_is_shrunk(learner):
    source = right_c_but(f"if (rows > 2 && cols > 2) {SPIN}")
    report = learner.judge("a.c", source, "--cases", 20, "--cpu-limit", 0.3)
    assert report["verdict"] == "time_limit" and report["input"].startswith("3 3\n")


@pytest.mark.parametrize("name, source", [
    ("a.c", right_c_but("for (;;) { char *volatile p = malloc(1 << 20); memset(p, 1, 1 << 20); }")),
    ("a.py", "cells = [0] * 10**13"),
    ("a.cpp", "#include <new>\nint main() { char *volatile p = new char[1L << 60]; }"),
])
def test_too_much_memory(learner, name, source):
    assert learner.judge(name, source, "--cpu-limit", 20)["verdict"] == "memory_limit"


def test_peak_memory_is_the_programs_own(learner):
    learner.program = PLAIN
    assert learner.check("--memory-limit", "6MiB", PROGRAMS / "right.c")["verdict"] == "accepted"
    learner.write("a.c", right_c_but("static volatile char big[40 << 20];\n"
                                     "    for (int i = 0; i < 40 << 20; i += 4096) big[i] = 1;"))
    assert 40 * MIB <= learner.check("--cases", 1, "a.c")["peak_memory_bytes"] <= 46 * MIB
    assert learner.check("--memory-limit", "32MiB", "a.c")["verdict"] == "memory_limit"


def test_the_stack_is_as_large_as_the_memory(learner):
    source = right_c_but('deeper("", 100000);').replace("int main(", RECURSE)
    assert learner.judge("a.c", source, "--cases", 1, "--cpu-limit", 20)["verdict"] == "accepted"


def test_endless_recursion_is_shrunk(learner):
    learner.program = PLAIN
    source = right_c_but('if (rows > 2) deeper("", 1 << 30);').replace("int main(", RECURSE)
    report = learner.judge("a.c", source, "--cases", 3, "--memory-limit", "16MiB")
    assert report["verdict"] == "memory_limit" and report["input"].startswith("3 1\n")


def test_a_time_out_is_shrunk_when_smaller_caves_are_only_slow(learner):
    learner.write("mineral-cases/a-c/1.in", "4 4\n" + "xxxx\n" * 4 + "3\n4 4 4\n")
    slow = "while (rows > 3 || clock() < CLOCKS_PER_SEC / 10) continue;"
    report = learner.judge("a.c", right_c_but(slow), "--cpu-limit", 0.3, "--jobs", 1)
    assert report["verdict"] == "time_limit" and size_of(report)[1] == 1


def test_a_crowded_machine_fails_no_right_program(learner):
    learner.write("a.c", right_c_but("while (clock() < CLOCKS_PER_SEC / 50) continue;"))
    report = learner.check("--jobs", 64, "--cases", 64, "--cpu-limit", 0.3, "a.c")
    assert report["verdict"] == "accepted"


@pytest.mark.parametrize("failure", ["return 1;", 'puts("x");', SPIN])
def test_a_flaky_program(learner, failure):
    every_other_run = f'if (!unlink("mark")) {{ {failure} }} else fclose(fopen("mark", "w"));'
    learner.write("a.c", right_c_but(every_other_run))
    flags = "--jobs", 1, "--cpu-limit", 0.2, "--save", "none", "a.c"
    assert learner.check(*flags)["flaky"]
    assert "flaky" in learner.run(*flags)[1]


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_an_interruption(learner, number):
    started = learner.folder / "started"
    learner.write("a.c", right_c_but(f'{ESCAPE} fclose(fopen("{started}", "w")); {SPIN}'))
    process = learner.start("--cpu-limit", 1000, "a.c")
    wait_for(started.exists)
    process.send_signal(number)
    assert learner.finish(process) == (-number, "", "")


def test_an_interruption_of_the_compiler(learner):
    process = learner.start(PROGRAMS / "right.cpp")
    wait_for(lambda: list(learner.temporary.glob("*/cc*")))
    process.send_signal(signal.SIGINT)
    assert learner.finish(process)[0] == -signal.SIGINT


def test_programs_end_even_if_mineral_is_killed(learner):
    started = learner.folder / "started"
    process = learner.start("--cpu-limit", 1000, "--", "sh", "-c", "touch started; sleep 1000")
    wait_for(started.exists)
    process.kill()
    process.communicate()
    wait_for(lambda: not learner.processes())
