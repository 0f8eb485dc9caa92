"""bench_check.py [route] [command]: what judging costs the server, and how long a learner waits."""

import subprocess
import sys
import time

from bench import table
from checking import exchanges
from harness import BUILD, PLAIN, Server, environment
from learner import PROGRAMS, edited
from solutions.bugs import KNOWN, UNKNOWN
from solutions.edits import Program

FOLDER = BUILD / "solutions"
CHECKED = {
    "Right": [Program("flood.c")],
    "With a known mistake": [program for variants in KNOWN.values() for program in variants],
    "With another bug": list(UNKNOWN.values()),
}
WAITED_FOR = {
    **{f"`{path.name}`": (path.name, path.read_text())
       for path in sorted(PROGRAMS.glob("right.*"))},
    "Python that searches a list inside its flood fill": ("slow.py", edited(
        "right.py", ("{start}, deque", "[start], deque"), ("cells.add", "cells.append"))),
    "Python that prints the answer and then sleeps": (
        "sleepy.py", edited("right.py") + "sys.stdout.flush()\nimport time\ntime.sleep(1000)\n"),
}


def request_times(server, program):
    """The server's CPU time for each request of a check, in ms."""
    clock = ~server.pid << 3 | 2  # what clock_getcpuclockid gives, which Python lacks
    readings = [time.clock_gettime(clock)]
    for _ in exchanges(server, program.build(FOLDER), judge=program.judge or "2933"):
        readings.append(time.clock_gettime(clock))
    return [1000 * (after - before) for before, after in zip(readings, readings[1:])]


def route_rows():
    with Server("--log", "errors", program=PLAIN) as server:
        for kind, programs in CHECKED.items():
            checks = [request_times(server, program) for program in programs]
            times = [ms for check in checks for ms in check]
            yield (kind, len(checks), f"{len(times) / len(checks):.0f}", max(map(len, checks)),
                   f"{sum(times) / len(times):.1f}", f"{max(times):.1f}")


def command_rows():
    FOLDER.mkdir(parents=True, exist_ok=True)
    for title, (name, source) in WAITED_FOR.items():
        (FOLDER / name).write_text(source)
        started = time.monotonic()
        with subprocess.Popen([PLAIN, "check", "--judge", "18500", "--save", "none", FOLDER / name],
                              stdout=subprocess.PIPE, text=True, env=environment()) as process:
            verdict = process.stdout.readline().partition(" on problem")[0].strip()
            first_line = time.monotonic() - started
            process.stdout.read()
        yield title, verdict, f"{first_line:.1f}", f"{time.monotonic() - started:.1f}"


if __name__ == "__main__":
    wanted = sys.argv[1:] or ["route", "command"]
    if "route" in wanted:
        table("The route", ["`POST /check`", "Programs", "Requests, mean", "Requests, most",
                            "CPU ms a request, mean", "CPU ms a request, worst"], route_rows())
    if "command" in wanted:
        table("The command", ["`mineral check --judge 18500`", "Verdict", "Seconds to the verdict",
                              "Seconds to the whole report"], command_rows())
