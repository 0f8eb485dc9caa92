"""A wrong program is a right one from this folder, with a few pieces of its text replaced."""

import hashlib
import subprocess
import sys
from pathlib import Path

FOLDER = Path(__file__).parent
RIGHT = "flood.c", "neighbours.cpp", "labels.c", "recursive.c", "bottoms.cpp", "erase.py"
COMPILERS = {".c": "gcc", ".cpp": "g++"}


class Program:
    """`trigger` says when it truly goes wrong. `edits` are old text, new text, old, new, ..."""

    def __init__(self, solution, trigger="", *edits, judge=None):
        self.solution, self.trigger = FOLDER / solution, trigger
        self.edits = list(zip(edits[::2], edits[1::2], strict=True))
        # None where either judge shows it. bottoms.cpp is right on 2933 alone.
        self.judge = judge or ("2933" if solution == "bottoms.cpp" else None)

    def source(self):
        text = self.solution.read_text()
        for old, new in self.edits:
            assert text.count(old) == 1, f"{self.solution.name} must hold {old!r} once"
            text = text.replace(old, new)
        return text

    def write(self, folder):
        """Named after its text, so that what was built from it is never out of date."""
        text = self.source()
        digest = hashlib.sha256(text.encode()).hexdigest()[:12]
        path = folder / f"{self.solution.stem}-{digest}{self.solution.suffix}"
        folder.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        return path

    def build(self, folder):
        """The command that runs it. A program that is in `folder` already is not built again."""
        source = self.write(folder)
        if source.suffix == ".py":
            return [sys.executable, "-S", source]
        binary = source.with_suffix("")
        if not binary.exists():
            subprocess.run([COMPILERS[source.suffix], "-O2", "-w", "-static", source, "-o", binary],
                           check=True)
        return [binary]
