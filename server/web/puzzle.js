// A puzzle, and the forms in which it leaves the page. Puzzles are never changed in place.

/** @typedef {"left" | "right"} Side */
/** @typedef {{height: number, from: Side}} Throw */
/** @typedef {{grid: string[], throws: Throw[]}} Puzzle */

/** @param {number} index @returns {Side} */
const usualSide = (index) => (index % 2 ? "right" : "left");

/** @param {string[]} grid @param {number[]} heights @returns {Puzzle} */
export function alternating(grid, heights) {
  return { grid, throws: heights.map((height, index) => ({ height, from: usualSide(index) })) };
}

/**
 * Keeps the floor and the left wall in place, and the throws that still fit.
 * @param {Puzzle} puzzle @param {number} rows @param {number} cols @returns {Puzzle}
 */
export function resized({ grid, throws }, rows, cols) {
  /** @param {number} row */
  const kept = (row) => grid[grid.length - rows + row] ?? "";
  return {
    grid: Array.from({ length: rows }, (_, row) => kept(row).slice(0, cols).padEnd(cols, ".")),
    throws: throws.filter(({ height }) => height <= rows),
  };
}

/** @param {Puzzle} puzzle */
const alternates = ({ throws }) => throws.every(({ from }, index) => from === usualSide(index));

/** @param {Puzzle} puzzle @returns {string | null} null if the format cannot hold its sides */
export function toJudgeText(puzzle) {
  if (!alternates(puzzle)) return null;
  const { grid, throws } = puzzle;
  const heights = throws.map(({ height }) => height).join(" ");
  return [`${grid.length} ${grid[0].length}`, ...grid, throws.length, heights, ""].join("\n");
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
