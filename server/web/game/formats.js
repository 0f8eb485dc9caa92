// A puzzle as text, besides a link.

import { alternating, usualSide } from "./puzzle.js";

/** @typedef {import("./puzzle.js").Puzzle} Puzzle */

/** @param {Puzzle} puzzle */
const alternates = ({ throws }) => throws.every(({ from }, index) => from === usualSide(index));

/** @param {Puzzle} puzzle @returns {string | null} null if the format cannot hold its sides */
export function toJudgeText(puzzle) {
  if (!alternates(puzzle)) return null;
  const { grid, throws } = puzzle;
  const heights = throws.map(({ height }) => height).join(" ");
  return [`${grid.length} ${grid[0].length}`, ...grid, throws.length, heights, ""].join("\n");
}

/** Only for text that Mineral wrote: the server reads what people type. @param {string} text */
export function fromJudgeText(text) {
  const [rows, , ...rest] = text.trim().split(/\s+/);
  return alternating(rest.slice(0, Number(rows)), rest.slice(Number(rows) + 1).map(Number));
}

/** @param {Puzzle} puzzle @param {boolean} settle */
export function toJson(puzzle, settle) {
  const throws = alternates(puzzle) ? puzzle.throws.map(({ height }) => height) : puzzle.throws;
  return JSON.stringify({ grid: puzzle.grid, throws, settle: settle || undefined });
}

/** @param {string} json @param {URL} url */
export function toCurl(json, url) {
  // One argument cannot be much longer than this.
  if (json.length < 100_000) return `curl '${url}' -d '${json}'`;
  return `curl '${url}' --data-binary @- <<'END'\n${json}\nEND\n`;
}
