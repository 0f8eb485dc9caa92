"""The shipped HAProxy configuration, with real HAProxy and three replicas on loopback."""

import contextlib
import json
import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor

import traffic
from harness import (PATIENCE, ROOT, SAMPLE, Client, Server, as_bytes, environment, free_port,
                     wait_for)

SIMULATED = 'mineral_requests_total{route="/simulate",status="200"}'


def replica(port=0, *flags):
    return Server("--drain-delay", 2, "--log", "errors", *flags, port=port)


@contextlib.contextmanager
def haproxy(replicas, **variables):
    proxy = Client(free_port())
    variables["LISTEN"] = f"127.0.0.1:{proxy.port}"
    for number, server in enumerate(replicas, 1):
        variables[f"REPLICA_{number}"] = f"127.0.0.1:{server.port}"
    command = ["/usr/sbin/haproxy", "-db", "-f", ROOT / "docs/deploy/haproxy.cfg"]
    with subprocess.Popen(command, env=environment(variables)) as process:
        try:
            wait_for(proxy.accepts_connections)
            yield proxy
        finally:
            process.terminate()


def test_a_rolling_restart_under_load_loses_nothing():
    requests, stop = traffic.mix(), threading.Event()
    with contextlib.ExitStack() as running, ThreadPoolExecutor(8) as pool:
        replicas = [running.enter_context(replica()) for _ in range(3)]
        proxy = running.enter_context(haproxy(replicas))
        clients = [pool.submit(traffic.send_mix, proxy.port, requests, 100_000, seed, stop)
                   for seed in range(8)]
        try:
            for old in replicas:
                wait_for(lambda: old.metric(SIMULATED) > 100)
                old.signal()
                assert old.process.wait(PATIENCE) == 0
                new = running.enter_context(replica(old.port))
                wait_for(lambda: new.metric(SIMULATED) > 100)
        finally:
            stop.set()
        sent = sum(client.result() for client in clients)
        print(f"{sent} requests, all answered rightly")
        assert sent > 600


def test_an_overloaded_replica_is_passed_over():
    with Server("--max-memory", 1) as full, Server() as second, Server() as third:
        with haproxy([full, second, third]) as proxy:
            assert all(proxy.works() for _ in range(12))
        assert full.metric(SIMULATED.replace("200", "503")) > 0


def test_tls_compression_and_authentication(tmp_path):
    pem = tmp_path / "site.pem"
    pem.write_bytes(subprocess.run(
        ["openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=test",
         "-addext", "subjectAltName=IP:127.0.0.1", "-keyout", "-"],
        check=True, capture_output=True).stdout)
    with Server() as server, haproxy([server] * 3, TLS_PEM=pem, API_PASSWORD="secret") as proxy:
        def curl(path, *options):
            return subprocess.check_output(["curl", "-sSi", "--cacert", pem, *options,
                                            f"https://127.0.0.1:{proxy.port}{path}"])

        post, login = ("-d", as_bytes(SAMPLE["request"])), ("-u", "mineral:secret")
        assert b" 401" in curl("/simulate", *post).splitlines()[0]
        assert b" 204" in curl("/simulate", "-X", "OPTIONS").splitlines()[0]
        assert b" 403" in curl("/metrics", *login).splitlines()[0]
        assert json.loads(curl("/simulate", *post, *login).splitlines()[-1]) == SAMPLE["reply"]
        assert b"content-encoding: gzip" in curl("/openapi.yaml", "--compressed", *login)
