"""soak.py REQUESTS: mixed traffic with every answer checked, then light requests beside heavy
ones. Fails if an answer is wrong or memory grows."""

import sys
import time
from concurrent.futures import ProcessPoolExecutor

import puzzles
import traffic
import workloads
from harness import MIB, Server, as_bytes, post, wait_for

CLIENTS, ROUNDS = 4, 10
MOST_GROWTH = 4 * MIB


def client(port, count, seed):
    return traffic.send_mix(port, traffic.mix(), count, seed)


def soak(server, total):
    began, sent, sizes = time.monotonic(), 0, []
    with ProcessPoolExecutor(CLIENTS) as pool:
        for number in range(ROUNDS):
            clients = [pool.submit(client, server.port, total // ROUNDS // CLIENTS,
                                   number * CLIENTS + i) for i in range(CLIENTS)]
            sent += sum(each.result() for each in clients)
            wait_for(lambda: server.metric("mineral_memory_bytes") == 0)
            sizes.append(server.memory("VmRSS"))
            print(f"{sent:>9,} right answers in {time.monotonic() - began:4.0f} s, "
                  f"{sizes[-1] / MIB:.1f} MiB resident", flush=True)
    assert max(sizes) - sizes[0] < MOST_GROWTH, "memory grew"


def light_beside_heavy(server):
    grid, throws = workloads.puzzle("porous", 100, 100)
    judge_size = as_bytes({"grid": grid, "throws": throws})
    heavy = [server.connect() for _ in range(8)]
    for link in heavy:
        link.sendall(post(puzzles.slow()))
    for method, path, body in ("GET", "/healthz", None), ("POST", "/simulate", judge_size):
        times = []
        for _ in range(200):
            began, link = time.monotonic(), server.keep_alive()
            link.request(method, path, body)
            reply = link.getresponse()
            assert reply.read() and reply.status == 200
            times.append(1000 * (time.monotonic() - began))
            link.close()
        times.sort()
        print(f"{path} beside 8 heavy requests: median {times[100]:.1f} ms, "
              f"slowest of 200 {times[-1]:.1f} ms")
    assert server.metric("mineral_requests_in_progress") >= 8, "the heavy requests ended too soon"


if __name__ == "__main__":
    with Server("--drain-timeout", 0, "--time-limit", 60) as running:
        soak(running, int(sys.argv[1]))
        light_beside_heavy(running)
