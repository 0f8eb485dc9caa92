// The picture of the cave. The canvas covers only what is in view, and stays put in a scrolling box.

import { byId } from "./dom.js";
import { Marks } from "./marks.js";
import { Brush, maskOf, pieceOf, surface } from "./paint.js";

/** @typedef {import("./replay.js").Replay} Replay */
/** @typedef {import("./replay.js").Step & Partial<import("./puzzle.js").Throw>} Step */
/** @typedef {import("./marks.js").Cell} Cell */

// A throw's parts end at these fractions of its time. The rest is the fall.
const [FLOWN, BROKEN] = [0.3, 0.5];
const LARGEST_CELL = 48;
const MOST_PIECES = 100;
const MARGIN = 12;
const ONE_CELL = maskOf(Uint8Array.of(1), 1).canvas;

export class Stage {
  box = byId("cave", HTMLElement);
  canvas = byId("canvas", HTMLCanvasElement);
  pen = /** @type {CanvasRenderingContext2D} */ (this.canvas.getContext("2d"));
  marks = new Marks(this);
  rows = 1;
  cols = 1;
  zoom = 1;
  /** In device pixels. `left` and `top` place cell (0, 0) on the canvas. */
  view = { cell: 1, left: 0, top: 0, width: 1, height: 1 };
  /** @type {(Cell & {from?: import("./puzzle.js").Side}) | null} a stick's path, or else one cell */
  cursor = null;
  /** @type {(Cell & {extra: boolean})[]} */
  differences = [];
  /** How far the shown step has got, from 0 to 1. */
  progress = 1;
  /** @type {Step | undefined} */
  #step;
  /** @type {{piece: import("./paint.js").Piece, distance: number}[]} */
  #falls = [];
  #stillMask = surface(1, 1);
  #still = surface(1, 1);
  /** @type {Brush | undefined} */
  #brush;
  #style = getComputedStyle(this.box);

  constructor() {
    new ResizeObserver(() => this.layOut()).observe(this.box);
    this.box.addEventListener("scroll", () => this.layOut());
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => this.layOut());
  }

  /**
   * Shows the cave with `step` picked out.
   * @param {Pick<Replay, "cells" | "rows" | "cols">} cave
   * @param {Step} [step] @param {number} [progress] 0 only if the cave is from before the step
   */
  show({ cells, rows, cols }, step, progress = 1) {
    if (rows !== this.rows || cols !== this.cols) [this.zoom, this.cursor] = [1, null];
    [this.rows, this.cols, this.#step, this.progress] = [rows, cols, step, progress];
    this.differences = [];
    this.#falls = piecesOf(step?.falls ?? []);
    this.#stillMask = maskOf(cells, cols);
    this.#stillMask.globalCompositeOperation = "destination-out";
    for (const { piece, distance } of this.#falls) {
      this.#stillMask.drawImage(piece.mask, piece.col, piece.row + (progress ? distance : 0));
    }
    this.layOut();
  }

  /** Shows the cave with nothing picked out but these. @param {Replay} cave @param {Stage["differences"]} cells */
  showDifferences(cave, cells) {
    this.show(cave);
    this.differences = cells;
    this.draw();
  }

  /** Keeps the middle of the view in place. @param {number} factor */
  zoomBy(factor) {
    const { box, view } = this;
    if (factor > 1 && view.cell >= LARGEST_CELL * devicePixelRatio) return;
    const across = (box.scrollLeft + box.clientWidth / 2) / box.scrollWidth;
    const down = (box.scrollTop + box.clientHeight / 2) / box.scrollHeight;
    this.zoom = Math.max(1, this.zoom * factor);
    this.layOut();
    box.scrollTo(
      across * box.scrollWidth - box.clientWidth / 2,
      down * box.scrollHeight - box.clientHeight / 2,
    );
  }

  /** Scrolls as little as brings `cell` into view. @param {Cell} cell */
  reveal({ row, col }) {
    const { cell, left, top, width, height } = this.view;
    /** @param {number} at @param {number} size */
    const beyond = (at, size) =>
      (Math.min(0, at) + Math.max(0, at + cell - size)) / devicePixelRatio;
    this.box.scrollBy(beyond(left + col * cell, width), beyond(top + row * cell, height));
  }

  /** The cell under a pointer, which may lie outside the cave. @param {MouseEvent} event */
  cellAt({ clientX, clientY }) {
    const { x, y } = this.canvas.getBoundingClientRect();
    const { cell, left, top, width } = this.view;
    const [across, down] = [(clientX - x) * devicePixelRatio, (clientY - y) * devicePixelRatio];
    const [row, col] = [Math.floor((down - top) / cell), Math.floor((across - left) / cell)];
    return { row, col, leftHalf: across < width / 2 };
  }

  layOut() {
    const { box, canvas, rows, cols } = this;
    const scale = devicePixelRatio;
    const room = [box.offsetWidth - 2 * this.gutter, box.offsetHeight - 2 * MARGIN];
    const fit = Math.min(room[0] / cols, room[1] / rows, LARGEST_CELL) * scale * this.zoom;
    const cell = fit < 3 ? Math.max(fit, 0.01) : Math.floor(fit);
    const whole = [cols * cell + 2 * this.gutter * scale, rows * cell + 2 * MARGIN * scale];
    const extent = byId("extent", HTMLElement).style;
    [extent.width, extent.height] = whole.map((size) => `${Math.floor(size / scale)}px`);

    [canvas.style.width, canvas.style.height] = [`${box.clientWidth}px`, `${box.clientHeight}px`];
    const width = (canvas.width = Math.max(1, Math.round(box.clientWidth * scale)));
    const height = (canvas.height = Math.max(1, Math.round(box.clientHeight * scale)));
    const left = Math.round(
      Math.max(0, width - whole[0]) / 2 + (this.gutter - box.scrollLeft) * scale,
    );
    const top = Math.round(Math.max(0, height - whole[1]) / 2 + (MARGIN - box.scrollTop) * scale);
    this.view = { cell, left, top, width, height };
    this.#brush = new Brush(
      { mineral: this.colour("mineral"), loose: this.colour("loose") },
      this.view,
    );

    this.#still = surface(width, height);
    this.marks.wall(this.#still);
    this.#brush.paint(this.#still, { mask: this.#stillMask.canvas, row: 0, col: 0 }, "mineral");
    this.draw();
  }

  draw() {
    const { pen, marks, cursor } = this;
    pen.clearRect(0, 0, this.view.width, this.view.height);
    pen.drawImage(this.#still.canvas, 0, 0);
    this.#drawFalls();
    if (this.#step?.height) this.#drawThrow(this.#step, this.rows - this.#step.height);
    for (const cell of this.differences) marks.sign(cell, cell.extra ? "extra" : "missing");
    if (cursor?.from) {
      marks.path(cursor.row, 0, this.cols, "muted");
      marks.stick(cursor.row, cursor.from === "left" ? 0 : this.cols, cursor.from, true);
    } else if (cursor) {
      marks.sign(cursor, "cursor");
    }
    marks.heights();
  }

  /** Room for the heights on each side, in CSS pixels. */
  get gutter() {
    return 10 + 7 * String(this.rows).length;
  }

  /** @param {string} name */
  colour(name) {
    return this.#style.getPropertyValue(`--${name}`);
  }

  #drawFalls() {
    const { pen, progress } = this;
    const look = this.#step?.height && progress < FLOWN ? "mineral" : "loose";
    const furthest = Math.max(0, ...this.#falls.map(({ distance }) => distance));
    // One drop for all of them, so they start together and each stops at its own distance.
    const drop = furthest * (Math.max(0, progress - BROKEN) / (1 - BROKEN)) ** 2;
    pen.globalAlpha = 0.16; // a ghost stays where each began
    for (const { piece } of drop ? this.#falls : []) this.#brush?.paint(pen, piece, "loose");
    pen.globalAlpha = 1;
    for (const { piece, distance } of this.#falls) {
      this.#brush?.paint(pen, piece, look, Math.min(drop, distance));
    }
  }

  /** @param {Step} step @param {number} row */
  #drawThrow({ hit, from = "left" }, row) {
    const { pen, marks, progress } = this;
    const [start, wall] = from === "left" ? [0, this.cols] : [this.cols, 0];
    const end = hit ? hit.col + (from === "left" ? 0 : 1) : wall;
    if (progress < FLOWN) {
      if (hit) this.#brush?.paint(pen, { mask: ONE_CELL, ...hit }, "mineral");
      marks.stick(row, start + ((end - start) * progress) / FLOWN, from, false);
      return;
    }
    marks.path(row, start, end, "hit");
    if (!hit) return;
    marks.sign(hit, "hit");
    const burst = (progress - FLOWN) / (BROKEN - FLOWN);
    if (burst >= 1) return;
    pen.globalAlpha = 1 - burst;
    marks.sign(hit, "burst", 1 + burst);
    pen.globalAlpha = 1;
  }
}

/**
 * Settling can drop a great many clusters. Those that fall equally far become one piece, and if
 * that is still too many to draw, none is picked out.
 * @param {import("./replay.js").Fall[]} falls
 */
function piecesOf(falls) {
  /** @type {Map<number, import("./replay.js").Fall[]>} */
  const groups = new Map();
  for (const fall of falls) {
    const group = groups.get(fall.distance) ?? [];
    groups.set(fall.distance, group);
    group.push(fall);
  }
  if (groups.size > MOST_PIECES) return [];
  return Array.from(groups, ([distance, group]) => ({ piece: pieceOf(group), distance }));
}
