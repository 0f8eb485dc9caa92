"""A learner who has check.py and a server's address, and no `mineral` command."""

import json
import subprocess
import sys

from harness import environment

# What the contract promises to be the same from the route and the command.
AGREED = "verdict", "input", "expected", "comparison", "mistake", "condition"


class Remote:
    def __init__(self, learner, server):
        self.learner, self.url = learner, server.url
        self.script = learner.folder.parent / "check.py"
        self.script.write_bytes(server.get("/check.py").body)

    def start(self, *arguments):
        command = [sys.executable, "-S", self.script, "--server", self.url, *map(str, arguments)]
        return subprocess.Popen(command, cwd=self.learner.folder, env=environment(self.learner.env),
                                stdout=subprocess.PIPE, stderr=subprocess.PIPE)

    def run(self, *arguments):
        return self.learner.finish(self.start(*arguments))

    def check(self, *arguments):
        status, output, errors = self.run("--format", "json", *arguments)
        assert errors == ""
        report = json.loads(output)
        assert status == {"accepted": 0, "incomplete": 2}.get(report["verdict"], 1)
        return report

    def judge(self, name, source, *flags):
        return self.check(*flags, self.learner.write(name, source))

    def agreed(self, *arguments):
        """The route's report, once it is seen to say what the command's does."""
        ours, theirs = self.check(*arguments), self.learner.check("--save", "none", *arguments)
        assert {key: ours.get(key) for key in AGREED} == {key: theirs.get(key) for key in AGREED}
        return ours
