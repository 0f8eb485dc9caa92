"""The plainest client of POST /check, for programs that end by themselves."""

import functools
import subprocess

from harness import PATIENCE


def run_once(command, case):
    ended = subprocess.run(command, input=case, capture_output=True, text=True, timeout=PATIENCE)
    how = ({"status": "crashed", "signal": -ended.returncode} if ended.returncode < 0 else
           {"status": "exited", "exit_status": ended.returncode})
    return {**how, "output": ended.stdout, "stderr": ended.stderr}


def exchanges(client, program, runs_at_once=None, **body):
    """Yields each reply, with the runs that answer it. The last holds the report. The program is a
    command, or a function from an input to its run."""
    run = program if callable(program) else functools.partial(run_once, program)
    while True:
        answer = client.request("POST", "/check", body)
        assert answer.status == 200, answer.text
        reply = answer.json
        runs = [run(case) for case in reply.get("inputs", [])[:runs_at_once]]
        yield reply, runs
        if "report" in reply:
            return
        body = {"state": reply["state"], "runs": runs}
