"""What we ship for other tools, checked by those tools or by their schemas."""

import json
import shutil
import subprocess
import tempfile
from pathlib import Path

import yaml
from harness import ROOT, Server

DEPLOY = ROOT / "docs/deploy"


def test_promtool_accepts_the_metrics():
    with Server() as server:
        assert server.works()
        run = subprocess.run(["promtool", "check", "metrics"], input=server.get("/metrics").body)
    assert run.returncode == 0


def test_compose_accepts_its_file():
    compose = ["docker-compose"] if shutil.which("docker-compose") else ["docker", "compose"]
    assert subprocess.run([*compose, "-f", DEPLOY / "compose.yaml", "config", "-q"]).returncode == 0


def kubernetes_complaints(manifests):
    """Type-checks the manifests as literals, which unlike the schemas refuses unknown keys."""
    lines = []
    for manifest in yaml.safe_load_all(manifests):
        kind, module = manifest["kind"], "kubernetes-models/" + manifest["apiVersion"]
        lines += [f'import type {{ I{kind} }} from "{module}";',
                  f"export const {kind}: I{kind} = {json.dumps(manifest)};"]
    with tempfile.TemporaryDirectory(dir=ROOT / "tests/node_modules") as folder:
        source = Path(folder) / "manifests.mts"
        source.write_text("\n".join(lines))
        run = subprocess.run([ROOT / "tests/node_modules/.bin/tsc", "--noEmit", "--strict",
                              "--skipLibCheck", "--module", "nodenext", source],
                             capture_output=True, text=True)
    return run.stdout + run.stderr


def test_the_kubernetes_manifests_fit_the_api():
    manifests = (DEPLOY / "kubernetes.yaml").read_text()
    assert kubernetes_complaints(manifests) == ""
    assert "livenesProbe" in kubernetes_complaints(manifests.replace("liveness", "livenes"))
