"""A mix of good and bad requests whose answers are known, and a client that sends them fast."""

import json
import random
import socket
import subprocess

import workloads
from harness import BUILD, CASES, PATIENCE, as_text, post


def baseline_answer(text):
    return subprocess.run([BUILD / "tests/bench/baseline"], input=text.encode(), check=True,
                          capture_output=True).stdout


def equals(expected):
    return lambda body: json.loads(body) == expected


def has(field, expected):
    return lambda body: json.loads(body)[field] == expected


def mix():
    """Each request as bytes, with its status and a test for its body."""
    made = [("POST /simulate", case["request"], 200, equals(case["reply"]))
            for case in CASES.values()]
    for family in ("porous", "maze"):
        grid, throws = workloads.puzzle(family, 100, 100)
        final = baseline_answer(as_text(grid, throws))
        rows = final.decode().split()
        made += [("POST /simulate", {"grid": grid, "throws": throws}, 200, has("grid", rows)),
                 ("POST /solve", as_text(grid, throws), 200, final.__eq__)]
    made += [
        ("GET /generate?format=text", "", 200, lambda body: body.startswith(b"12 12\n")),
        ("GET /healthz", "", 200, equals({"status": "ok"})),
        ("GET /nope", "", 404, has("code", "not_found")),
        ("GET /simulate", "", 405, has("code", "method_not_allowed")),
        ("GET /generate?rows=x", "", 400, has("code", "invalid_query")),
        ("POST /simulate", b'{"grid": ["\xff', 400, has("code", "malformed_json")),
        ("POST /solve", "2 2\nxx\n1\n1", 400, has("code", "malformed_text")),
        ("POST /simulate", {"grid": ["x", "xx"], "throws": []}, 422, has("code", "invalid_grid")),
        ("POST /simulate", {"grid": ["x"], "throws": [2]}, 422, has("code", "invalid_throw")),
        ("POST /solve", "2 1\nx\n.\n0", 422, has("code", "floating_cluster")),
    ]
    return [(post(body, start=start), status, test) for start, body, status, test in made]


def send_mix(port, requests, count, seed, stop=None):
    """Sends up to `count`, opening a new connection now and then. Returns how many it sent."""
    rng, sent = random.Random(seed), 0
    while sent < count and not (stop and stop.is_set()):
        with socket.create_connection(("127.0.0.1", port), timeout=PATIENCE) as link:
            replies = link.makefile("rb")
            for request, status, is_right in rng.choices(requests, k=min(100, count - sent)):
                link.sendall(request)
                got = int(replies.readline().split()[1])
                lines = iter(replies.readline, b"\r\n")
                headers = dict(line.lower().split(b":", 1) for line in lines)
                body = replies.read(int(headers[b"content-length"]))
                assert got == status and is_right(body), (request[:200], got, body[:200])
                sent += 1
    return sent
