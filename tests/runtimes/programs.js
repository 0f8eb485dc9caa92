// Solutions to check in a browser: those of tests/check/, as they are and with people's habits.

import { readdirSync } from "node:fs";
import { RIGHT as LOOPS } from "../browser/programs.js";
import { EXTENSIONS, solution } from "./browsers.js";

export async function entry(path, ...edits) {
  const language = Object.keys(EXTENSIONS).find((name) => path.endsWith(`.${EXTENSIONS[name]}`));
  return { source: await solution(path, ...edits), language };
}

/** mistaken.c is left out, as it needs libmineral. */
export const PROGRAMS = readdirSync(new URL("../check/programs", import.meta.url))
  .filter((name) => /\.(c|cpp|py|js)$/.test(name) && name !== "mistaken.c")
  .map((name) => `programs/${name}`);

export const PLAIN_JAVASCRIPT = { source: LOOPS, language: "javascript" };

const PYTHON_INPUT = "words = sys.stdin.read().split()";

/** All are right. */
export const HABITS = {
  "C++ with globals named visit and y1": await entry(
    "solutions/neighbours.cpp",
    ["#include <vector>", "#include <iostream>\n#include <queue>\n#include <vector>\nint y1;"],
    ["visited", "visit"],
  ),
  "C++ with a 64-bit long, and fast cin": await entry("programs/right.cpp", [
    "int throws, height;",
    `ios::sync_with_stdio(false); cin.tie(0); mt19937 random(1);
    long wide = 1L << 40; if (wide >> 40 != 1) return 1; int throws, height;`,
  ]),
  "Python with readline, exit() and a raised recursion limit": await entry(
    "programs/right.py",
    [
      PYTHON_INPUT,
      `sys.setrecursionlimit(10**6)
def down(n): return n and down(n - 1)
down(10000)
input = sys.stdin.readline
words = "".join(iter(input, "")).split()`,
    ],
    ["cave)))", "cave)))\nexit()\nprint(1)"],
  ),
  "Python with open(0), which finds nothing of the run before": await entry("programs/right.py", [
    PYTHON_INPUT,
    'assert not hasattr(sys, "seen")\nsys.seen = 1\nwords = open(0).read().split()',
  ]),
  "JavaScript with readline and process.stdout.write, which finds nothing of the run before": {
    language: "javascript",
    source: `if (globalThis.seen || [].seen) process.exit(1);
globalThis.seen = Array.prototype.seen = true;
const lines = [];
require("readline").createInterface({ input: process.stdin, output: process.stdout })
  .on("line", (line) => lines.push(line)).on("close", () => {
${LOOPS.replace(/require\("fs"\).*"utf8"\)/, 'lines.join(" ")').replace("console.log", "process.stdout.write")}
process.exit();
});`,
  },
};

export const BUGS = {
  "C that drops one row": await entry("programs/right.c", ["distance = rows", "distance = 1"]),
  "C++ that never turns": await entry("programs/right.cpp", ["turn % 2 ?", "false ?"]),
  "Python with a bad index": await entry("programs/right.py", ["row + fall < rows and ", ""]),
  "JavaScript with an exception": await entry("programs/right.js", ["cave[row]?.[", "cave[row]["]),
};
