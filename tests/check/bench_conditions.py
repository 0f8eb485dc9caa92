"""Prints what `mineral check` tells a learner about each wrong program in solutions/.

Whether a condition is useful is for the reader to say, so the true trigger stands beside it.
"""

import argparse
import json
import re
import subprocess

from harness import BUILD, PLAIN, environment
from learner import size_of
from solutions.bugs import KNOWN, UNKNOWN
from solutions.slips import SLIPS

FOLDER = BUILD / "solutions"
TOLD = "mistake", "condition", "location", "passing_input"


def programs():
    for name, variants in KNOWN.items():
        yield from (("known", name, program) for program in variants)
    yield from (("unknown", name, program) for name, program in UNKNOWN.items())
    for program in SLIPS:
        old, new = (" ".join(text.split()) for text in program.edits[-1])
        yield "slip", f"`{old}` to `{new}`" if new else f"no `{old}`", program


def check(program, options):
    checked = ["--", *program.build(FOLDER)] if options.reuse else [program.write(FOLDER)]
    command = [options.mineral, "check", "--format", "json", "--save", "none",
               "--judge", program.judge or options.judge, *checked]
    return json.loads(subprocess.run(command, stdout=subprocess.PIPE, env=environment()).stdout)


def described(report):
    location = report.get("location")
    return [report["verdict"],
            "{} cells, {} throws".format(*size_of(report)) if "input" in report else "",
            report.get("mistake", ""),
            report.get("condition", {}).get("detail", ""),
            "line {line}: {detail}".format(**location) if location else ""]


def print_row(*cells):
    print("| " + " | ".join(cell.replace("|", "\\|") for cell in cells) + " |", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("filter", nargs="?", default="",
                        help="a regular expression, sought in a line's first four columns")
    parser.add_argument("--reuse", action="store_true",
                        help="keep compiled programs between runs: quicker, but finds no location")
    parser.add_argument("--judge", default="2933", help="for programs that are wrong on both")
    parser.add_argument("--mineral", default=PLAIN, help="the build to measure")
    options = parser.parse_args()

    print_row("Kind", "Solution", "Edit", "True trigger", "Verdict", "Shrunk to", "Mistake",
              "Condition", "Location")
    print_row(*["---"] * 9)
    reports = {}
    for kind, edit, program in programs():
        columns = kind, program.solution.name, edit, program.trigger
        if re.search(options.filter, " ".join(columns)):
            report = check(program, options)
            reports.setdefault(kind, []).append(report)
            print_row(*columns, *described(report))

    print()
    print_row("Kind", "Programs", "Caught", *TOLD, "Any of the first three")
    print_row(*["---"] * 8)
    for kind, group in reports.items():
        counts = [sum(report["verdict"] != "accepted" for report in group),
                  *(sum(field in report for report in group) for field in TOLD),
                  sum(any(field in report for field in TOLD[:3]) for report in group)]
        print_row(kind, str(len(group)), *(f"{n} ({n / len(group):.0%})" for n in counts))


if __name__ == "__main__":
    main()
