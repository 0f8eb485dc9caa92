"""bench.py [solver] [service] [large] [growth]: prints the tables of docs/performance.md."""

import functools
import json
import math
import re
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import workloads
from harness import BUILD, MIB, Client, Server, as_bytes, as_text, free_port, wait_for

PROGRAMS = BUILD / "tests/bench"
MAIN = [family.__name__ for family in workloads.MAIN]
puzzle = functools.cache(workloads.puzzle)


def table(title, columns, rows):
    print(f"\n{title}\n")
    for row in [columns, ["---"] * len(columns), *rows]:
        print("|", " | ".join(map(str, row)), "|", flush=True)


def timed(program, text, repeats):
    run = subprocess.run([PROGRAMS / program, str(repeats)], input=text.encode(), check=True,
                         capture_output=True)
    return run.stdout, float(run.stderr)


def race(texts, rounds, repeats):
    """Each side's best time in µs on each cave. Every round runs them all, so that no cave and no
    side has all its samples in one noisy spell."""
    best = {name: (math.inf, math.inf) for name in texts}
    for _ in range(rounds):
        for name, text in texts.items():
            expected, peer = timed("baseline", text, repeats)
            answer, ours = timed("solver", text, repeats)
            assert answer == expected, f"the answers differ on {name}"
            best[name] = min(best[name][0], peer), min(best[name][1], ours)
    return best


def generated(side):
    judge = "18500" if side <= 100 else "none"
    return subprocess.check_output(
        [BUILD / "mineral", "generate", "--seed=1", f"--judge={judge}",
         *(f"--{name}={side}" for name in ("rows", "cols", "throws"))], text=True)


def solver():
    for side, rounds, repeats in (100, 50, 100), (1000, 3, 4):
        texts = {name: as_text(*puzzle(name, side, side)) for name in workloads.FAMILIES}
        texts["generated"] = generated(side)
        times = race(texts, rounds, repeats)
        rows = [(name, f"{peer:,.0f}", f"{ours:,.1f}", f"{peer / ours:.1f}x")
                for name, (peer, ours) in times.items()]
        mean = statistics.geometric_mean(times[name][0] / times[name][1] for name in MAIN)
        rows.insert(len(MAIN), ("geometric mean of these five", "", "", f"{mean:.1f}x"))
        table(f"{side}x{side}, {side:,} throws",
              ["Cave", "Baseline, µs", "Mineral, µs", "Ratio"], rows)


def wrk(url, script):
    report = subprocess.check_output(["wrk", "-t1", "-c32", "-d3s", "-s", script,
                                      url + "/simulate"], text=True)
    assert "Non-2xx" not in report and "Socket errors" not in report, report
    return [float(number) for number in re.search(r"^= (.*)", report, re.M)[1].split()]


def load_mineral(script):
    with Server() as server:
        return wrk(server.url, script)


def load_parse_only(script, *mode):
    peer = Client(free_port())
    with subprocess.Popen([PROGRAMS / "parse_only", str(peer.port), *mode], stdin=subprocess.PIPE):
        wait_for(peer.accepts_connections)
        return wrk(peer.url, script)


def service():
    grid, throws = puzzle("porous", 100, 100)
    body = as_bytes({"grid": grid, "throws": throws}).decode()
    servers = {"Mineral": load_mineral,
               "Parse only, thread per connection": load_parse_only,
               "Parse only, epoll pool": lambda script: load_parse_only(script, "pool")}
    with tempfile.TemporaryDirectory() as folder:
        script = Path(folder) / "post.lua"
        script.write_text(f"""wrk.method, wrk.body = "POST", {json.dumps(body)}
            function done(all, latency)
              print("= " .. all.requests / all.duration * 1e6, latency:percentile(50) / 1e3,
                    latency:percentile(99) / 1e3)
            end""")
        rounds = [[load(script) for load in servers.values()] for _ in range(7)]
    medians = [[statistics.median(column) for column in zip(*runs)] for runs in zip(*rounds)]
    table("POST /simulate, porous 100x100",
          ["Server", "Requests/s", "p50, ms", "p99, ms", "Mineral's share"],
          [(name, f"{rate:,.0f}", f"{p50:.1f}", f"{p99:.1f}", f"{medians[0][0] / rate:.0%}")
           for name, (rate, p50, p99) in zip(servers, medians)])


def cost(body):
    """The best seconds and the peak MiB of a fresh server that answers `body` five times."""
    body, times = as_bytes(body), []
    with Server() as server:
        for _ in range(5):
            began = time.monotonic()
            reply = server.simulate(body)
            times.append(time.monotonic() - began)
            assert reply.status == 200, reply.text
        return min(times), server.memory() / MIB


def cost_of(family, side, throws):
    if family == "specks":
        pair = ["x." * (side // 2), ".x" * (side // 2)]
        return cost({"grid": pair * (side // 2), "throws": [], "settle": True, "detail": "grid"})
    grid, heights = puzzle(family, side, throws)
    return cost({"grid": grid, "throws": heights, "detail": "events"})


def large():
    costs = {name: cost_of(name, 4096, 100_000) for name in ("solid", "porous", "maze", "specks")}
    table("4096x4096, 100,000 throws", ["Cave", "Seconds", "Peak MiB"],
          [(name, f"{took:.2f}", f"{size:.0f}") for name, (took, size) in costs.items()])


def growth():
    rows = []
    for name in [*MAIN, "specks"]:
        took, size = cost_of(name, 1200, 10_000)
        row = [name, f"{1000 * took:.0f} ms, {size:.0f} MiB"]
        for grown in cost_of(name, 3796, 10_000), cost_of(name, 1200, 100_000):
            row.append(f"{grown[0] / took:.1f}x, {grown[1] / size:.1f}x")
        rows.append(row[:3] + [""] if name == "specks" else row)
    table("Growth of time and memory",
          ["Cave", "1200x1200, 10,000 throws", "10x the cells", "10x the throws"], rows)


if __name__ == "__main__":
    parts = {part.__name__: part for part in (solver, service, large, growth)}
    for chosen in sys.argv[1:] or parts:
        parts[chosen]()
