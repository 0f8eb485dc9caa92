// Seconds to accept a right program in each browser, with the compilers cached, and by the command.

import { BROWSERS, checkNatively, openPage } from "./browsers.js";
import { entry, PLAIN_JAVASCRIPT } from "./programs.js";

const ROUNDS = 3;
const PATHS = [
  ...["programs/right.c", "programs/right.cpp", "solutions/neighbours.cpp"],
  ...["programs/right.py", "programs/right.js"],
];
const solutions = { "JavaScript with no recursion": PLAIN_JAVASCRIPT };
for (const path of PATHS) solutions[path] = await entry(path);

async function median(check) {
  const seconds = [];
  let report;
  while (seconds.length < ROUNDS) {
    const start = performance.now();
    report = await check();
    seconds.push((performance.now() - start) / 1000);
  }
  const middle = seconds.sort((a, b) => a - b)[ROUNDS >> 1].toFixed(1);
  return report.verdict === "accepted" ? middle : `${middle} (${report.skipped} skipped)`;
}

const table = {};
for (const [name, solution] of Object.entries(solutions))
  table[name] = { "mineral check": await median(() => checkNatively(solution)) };
for (const browser of process.argv[2] ? [process.argv[2]] : Object.keys(BROWSERS)) {
  const page = await openPage(browser);
  for (const [name, solution] of Object.entries(solutions))
    table[name][browser] = await median(() => page.check(solution));
  await page.close();
}
console.table(table);
