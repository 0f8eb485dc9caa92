"""The clients of POST /check that need Java or Node."""

import subprocess
import sys

import pytest
from harness import PATIENCE, code_blocks
from learner import PROGRAMS, edited


@pytest.mark.parametrize("path", [path for path in sorted(PROGRAMS.iterdir())
                                  if path.suffix in (".java", ".js")], ids=lambda p: p.name)
def test_the_route_and_the_command_agree(remote, path):
    assert remote.agreed("--cases", 12, path)["verdict"] == "accepted"


@pytest.mark.parametrize("head", [
    "package 백준.gold;\nimport java.util.Scanner;\npublic final class Boj2933 {",
    "import java.util.Scanner;\nclass Pair {}\nclass Solution {\n    public static class Cell {}",
])
def test_java_classes_of_any_name(remote, learner, head):
    learner.env["LC_ALL"] = "C.UTF-8"
    source = edited("right.java", ("import java.util.Scanner;\n\npublic class Main {", head))
    assert remote.judge("내 풀이.java", source, "--cases", 1)["verdict"] == "accepted"


def test_javascript_may_name_a_standard_input_that_is_no_file(remote):
    source = edited("right.js", ('"/dev/stdin"', '"./dev/stdin"'))
    assert remote.judge("내 풀이.js", source, "--cases", 1)["verdict"] == "accepted"


@pytest.mark.parametrize("name, source, verdict", [
    ("a.java", "class Main { int a = b; }", "compile_error"),
    ("a.js", "let let;", "compile_error"),
    ("a.js", "(function deeper() { deeper(); })();", "runtime_error"),
])
def test_a_failure(remote, name, source, verdict):
    assert remote.judge(name, source)["verdict"] == verdict


@pytest.mark.parametrize("program, words", [("wrong.py", "Wrong answer"), ("right.py", "Accepted")])
def test_the_loop_in_the_manual(server, tmp_path, program, words):
    (loop,) = [block for block in code_blocks("docs/front-ends.md", "js") if "spawnSync" in block]
    (tmp_path / "judge.mjs").write_text(loop.replace("http://127.0.0.1:8080", server.url))
    command = ["node", tmp_path / "judge.mjs", sys.executable, "-S", PROGRAMS / program]
    printed = subprocess.check_output(command, text=True, timeout=5 * PATIENCE)
    assert printed.startswith(words)
