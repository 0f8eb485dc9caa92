// One moment of a game, as the picture and the caption both tell it.

import { toCells } from "../replay.js";

/** @typedef {import("./puzzle.js").Cell} Cell */
/** @typedef {import("./puzzle.js").Throw} Throw */
/** @typedef {import("../replay.js").Fall} Fall */
/** @typedef {import("../replay.js").Step} Step */
/** @typedef {{cells: Uint8Array, rows: number, cols: number}} Block row by row, 1 for a mineral */
/** @typedef {Block & Cell & {distance: number}} Piece a cluster, where it was before it fell */
/**
 * A cell that stopped a piece, where it came to rest. `on` is a number for another piece.
 * @typedef {Cell & {on: "floor" | "mineral" | number}} Stop
 */
/**
 * @typedef {object} Scene
 * @property {Block} cave
 * @property {Piece[]} pieces the clusters that are picked out
 * @property {boolean} fallen whether `cave` has them after their fall, or still floating
 * @property {Stop[][]} stops for each piece
 * @property {Step & Throw} [stick]
 */

const MOST_PIECES = 100;
const MOST_PIECE_CELLS = 32e6;
const MOST_STOPS = 5000; // of one piece

/** @param {string[]} grid @returns {Scene} */
export function plainScene(grid) {
  const cave = { cells: toCells(grid), rows: grid.length, cols: grid[0].length };
  return { cave, pieces: [], fallen: false, stops: [] };
}

/**
 * A starting cave of which the server has said nothing. All that floats is one piece.
 * @param {string[]} grid @returns {Scene}
 */
export function unansweredScene(grid) {
  const scene = plainScene(grid);
  const { rows, cols } = scene.cave;
  const cells = scene.cave.cells.slice();
  /** @type {number[]} */
  const resting = [];
  const rest = (/** @type {number} */ at) => {
    if (!cells[at]) return;
    cells[at] = 0;
    resting.push(at);
  };
  for (let at = cells.length - cols; at < cells.length; at++) rest(at);
  for (let at; (at = resting.pop()) !== undefined;) {
    if (at >= cols) rest(at - cols);
    if (at + cols < cells.length) rest(at + cols);
    if (at % cols) rest(at - 1);
    if ((at + 1) % cols) rest(at + 1);
  }
  if (cells.includes(1)) scene.pieces.push({ cells, rows, cols, row: 0, col: 0, distance: 0 });
  return scene;
}

/**
 * The scene shares the replay's cells, so it holds until the replay moves again.
 * @param {import("../replay.js").Replay} replay @param {number} steps how many are played
 * @param {boolean} explained whether to pick out the last step, or at the start what floats
 * @returns {Scene}
 */
export function sceneAt(replay, steps, explained) {
  const cave = replay.seek(steps);
  const step = /** @type {Step | (Step & Throw) | undefined} */ (
    replay.steps[Math.max(0, steps - 1)]
  );
  const stick = step && "from" in step ? step : undefined;
  const fallen = steps > 0;
  if (!explained || !step || (stick && !fallen)) return { cave, pieces: [], fallen, stops: [] };
  const pieces = grouped(step.falls, cave).map(pieceOf);
  const stops = fallen ? pieces.map((piece) => stopsOf(piece, pieces, cave)) : [];
  return { cave, pieces, fallen, stops, stick };
}

/**
 * As Map.groupBy, which Safari lacks before 17.4.
 * @template Item, Key
 * @param {Item[]} items @param {(item: Item) => Key} keyOf @returns {Map<Key, Item[]>}
 */
export function groupBy(items, keyOf) {
  const groups = new Map(items.map((item) => [keyOf(item), /** @type {Item[]} */ ([])]));
  for (const item of items) groups.get(keyOf(item))?.push(item);
  return groups;
}

/** Whether a block has a mineral there. @param {Block} block @param {number} row @param {number} col */
export function holds({ cells, rows, cols }, row, col) {
  return row >= 0 && row < rows && col >= 0 && col < cols && cells[row * cols + col] === 1;
}

/**
 * Settling can drop a great many clusters. Those that fall equally far then become one piece, and
 * if that is still too much to draw, none is picked out.
 * @param {Fall[]} falls @param {Block} cave @returns {Fall[][]}
 */
function grouped(falls, cave) {
  if (falls.length <= MOST_PIECES) return falls.map((fall) => [fall]);
  const groups = [...groupBy(falls, ({ distance }) => distance).values()];
  const most = Math.min(MOST_PIECES, MOST_PIECE_CELLS / cave.cells.length);
  return groups.length <= most ? groups : [];
}

/** @param {Fall[]} falls @returns {Piece} */
function pieceOf(falls) {
  let [top, left, bottom, right] = [Infinity, Infinity, 0, 0];
  for (const { row, col, shape = [] } of falls) {
    [top, bottom] = [Math.min(top, row), Math.max(bottom, row + shape.length)];
    [left, right] = [Math.min(left, col), Math.max(right, col + shape[0].length)];
  }
  const [rows, cols] = [bottom - top, right - left];
  const cells = new Uint8Array(rows * cols);
  for (const { row, col, shape = [] } of falls) {
    shape.forEach((line, r) => {
      const start = (row - top + r) * cols + col - left;
      for (let c = 0; c < line.length; c++) if (line[c] === "x") cells[start + c] = 1;
    });
  }
  return { cells, rows, cols, row: top, col: left, distance: falls[0].distance };
}

/**
 * The cells that have the floor, or another cluster's cell, directly beneath.
 * @param {Piece} piece @param {Piece[]} pieces @param {Block} cave after the fall
 */
function stopsOf(piece, pieces, cave) {
  /** @type {Stop[]} */
  const stops = [];
  for (let r = piece.rows - 1; r >= 0 && stops.length < MOST_STOPS; r--) {
    for (let c = 0; c < piece.cols; c++) {
      if (!holds(piece, r, c) || holds(piece, r + 1, c)) continue;
      const [row, col] = [piece.row + piece.distance + r, piece.col + c];
      if (row === cave.rows - 1) {
        stops.push({ row, col, on: "floor" });
      } else if (holds(cave, row + 1, col)) {
        const under = pieces.findIndex((other) =>
          holds(other, row + 1 - other.row - other.distance, col - other.col),
        );
        stops.push({ row, col, on: under < 0 ? "mineral" : under });
      }
    }
  }
  return stops;
}
