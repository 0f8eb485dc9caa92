"""POST /check keeps nothing, so a check outlives the replicas that began it."""

import contextlib
import sys

from checking import exchanges
from harness import PATIENCE, ROOT, Server
from test_replicas import haproxy, replica

CHECKED = 'mineral_requests_total{route="/check",status="200"}'
WRONG = [sys.executable, "-S", ROOT / "tests/check/programs/wrong.py"]


def test_a_replica_is_stopped_half_way():
    with Server() as alone:
        undisturbed = [reply for reply, _ in exchanges(alone, WRONG, language="python")]
    assert undisturbed[-1]["report"]["mistake"] == "drops_one_row"

    with contextlib.ExitStack() as running:
        replicas = [running.enter_context(replica()) for _ in range(3)]
        proxy = running.enter_context(haproxy(replicas))
        replies = []
        for reply, _ in exchanges(proxy, WRONG, language="python"):
            replies.append(reply)
            if len(replies) == len(undisturbed) // 2:
                assert all(server.metric(CHECKED) for server in replicas)
                replicas[0].signal()
                assert replicas[0].process.wait(PATIENCE) == 0
        assert replies == undisturbed
