"""Puzzles that several tests share."""

import functools

import workloads
from harness import as_bytes


@functools.cache
def largest():
    """4096x4096 with 100,000 throws, each written the long way."""
    throws = [{"height": 1 + i * 7 % 4096, "from": "left"} for i in range(100_000)]
    return as_bytes({"grid": ["x" * 4096] * 4096, "throws": throws, "detail": "grid"})


@functools.cache
def slow(detail="grid"):
    """Takes seconds: each hit on a post drops all its shelves above, between those of the other
    post. Teeth on the shelves make them slower to search. Eight at once fit in the default
    --max-memory."""
    grid, throws = workloads.puzzle("interlock", 3000, 20_000)
    for row in range(len(grid) - 1):
        if grid[row + 1][1500] == "x":
            grid[row] = grid[row][:1000] + "x..." * 125 + grid[row][1500:]
    return as_bytes({"grid": grid, "throws": throws, "detail": detail})


def long_reply():
    """A short request with a reply of 40 MB, more than any socket buffers."""
    return as_bytes({"grid": ["." * 200] * 200, "throws": [1] * 1000, "detail": "frames"})
