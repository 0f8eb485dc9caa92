// The picture of the cave. The canvas covers only what is in view, and stays put in a scrolling box.

import { byId } from "./dom.js";
import { Brush, maskOf, pieceOf, surface } from "./paint.js";

/** @typedef {import("./replay.js").Replay} Replay */
/** @typedef {import("./replay.js").Step & Partial<import("./puzzle.js").Throw>} Step */
/** @typedef {{row: number, col: number}} Cell */

// A throw's parts end at these fractions of its time. The rest is the fall.
const [FLOWN, BROKEN] = [0.3, 0.5];
const LARGEST_CELL = 48;
const MOST_PIECES = 100;
const MARGIN = 12;

export class Stage {
  box = byId("cave", HTMLElement);
  canvas = byId("canvas", HTMLCanvasElement);
  pen = /** @type {CanvasRenderingContext2D} */ (this.canvas.getContext("2d"));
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
    const room = [box.offsetWidth - 2 * this.#gutter, box.offsetHeight - 2 * MARGIN];
    const fit = Math.min(room[0] / cols, room[1] / rows, LARGEST_CELL) * scale * this.zoom;
    const cell = fit < 3 ? Math.max(fit, 0.01) : Math.floor(fit);
    const whole = [cols * cell + 2 * this.#gutter * scale, rows * cell + 2 * MARGIN * scale];
    const extent = byId("extent", HTMLElement).style;
    [extent.width, extent.height] = whole.map((size) => `${Math.floor(size / scale)}px`);

    [canvas.style.width, canvas.style.height] = [`${box.clientWidth}px`, `${box.clientHeight}px`];
    const width = (canvas.width = Math.max(1, Math.round(box.clientWidth * scale)));
    const height = (canvas.height = Math.max(1, Math.round(box.clientHeight * scale)));
    const left = Math.round(
      Math.max(0, width - whole[0]) / 2 + (this.#gutter - box.scrollLeft) * scale,
    );
    const top = Math.round(Math.max(0, height - whole[1]) / 2 + (MARGIN - box.scrollTop) * scale);
    this.view = { cell, left, top, width, height };
    this.#brush = new Brush(
      { mineral: this.#colour("mineral"), loose: this.#colour("loose") },
      this.view,
    );

    this.#still = surface(width, height);
    this.#drawCave(this.#still);
    this.#brush.paint(this.#still, { mask: this.#stillMask.canvas, row: 0, col: 0 }, "mineral");
    this.draw();
  }

  draw() {
    const { pen, cursor } = this;
    pen.clearRect(0, 0, this.view.width, this.view.height);
    pen.drawImage(this.#still.canvas, 0, 0);
    pen.lineCap = "round";
    this.#drawFalls();
    if (this.#step?.height) this.#drawThrow(this.#step, this.rows - this.#step.height);
    this.#drawDifferences();
    if (cursor?.from)
      this.#drawStick(cursor.row, cursor.from, cursor.from === "left" ? 0 : this.cols, true);
    else if (cursor) this.#mark(cursor, "ink", "M0 0H1V1H0Z");
    this.#drawHeights();
  }

  /** Room for the heights on each side, in CSS pixels. */
  get #gutter() {
    return 10 + 7 * String(this.rows).length;
  }

  /** @param {string} name */
  #colour(name) {
    return this.#style.getPropertyValue(`--${name}`);
  }

  /** @param {CanvasRenderingContext2D} pen */
  #drawCave(pen) {
    const { cell, left, top, height } = this.view;
    const [across, down] = [this.cols * cell, this.rows * cell];
    pen.fillStyle = this.#colour("cave");
    pen.fillRect(left, top, across, down);
    pen.fillStyle = this.#colour("stripe");
    for (let y = top + down - 2 * cell; cell >= 5 && y >= top; y -= 2 * cell) {
      if (y > -cell && y < height) pen.fillRect(left, y, across, cell);
    }
    pen.fillStyle = this.#colour("muted");
    pen.fillRect(left, top + down + devicePixelRatio, across, 4 * devicePixelRatio);
  }

  #drawFalls() {
    const { pen, progress } = this;
    const waiting = this.#step?.height ? FLOWN : 0;
    const furthest = this.#falls.reduce((most, { distance }) => Math.max(most, distance), 0);
    // One drop for all of them, so they start together and each stops at its own distance.
    const drop = furthest * (Math.max(0, progress - BROKEN) / (1 - BROKEN)) ** 2;
    pen.globalAlpha = 0.16;
    for (const { piece } of drop ? this.#falls : []) this.#brush?.paint(pen, piece, "loose");
    pen.globalAlpha = 1;
    for (const { piece, distance } of this.#falls) {
      this.#brush?.paint(
        pen,
        piece,
        progress < waiting ? "mineral" : "loose",
        Math.min(drop, distance),
      );
    }
  }

  /** @param {Step} step @param {number} row */
  #drawThrow({ hit, from = "left" }, row) {
    const { pen, progress } = this;
    const [start, wall] = from === "left" ? [0, this.cols] : [this.cols, 0];
    const end = hit ? hit.col + (from === "left" ? 0 : 1) : wall;
    if (progress < FLOWN) {
      if (hit)
        this.#brush?.paint(pen, { mask: maskOf(Uint8Array.of(1), 1).canvas, ...hit }, "mineral");
      this.#drawStick(row, from, start + ((end - start) * progress) / FLOWN, false);
      return;
    }
    this.#drawPath(row, start, end, "hit");
    if (!hit) return;
    this.#mark(hit, "hit", "M.28 .28 .72 .72M.72 .28 .28 .72");
    const burst = (progress - FLOWN) / (BROKEN - FLOWN);
    if (burst >= 1) return;
    pen.globalAlpha = 1 - burst;
    this.#mark(
      hit,
      "hit",
      "M.5 0V-.2M.5 1V1.2M0 .5H-.2M1 .5H1.2M.1 .1 0 0M.9 .9 1 1M.9 .1 1 0M.1 .9 0 1",
      1 + burst,
    );
    pen.globalAlpha = 1;
  }

  /**
   * A dotted line along a row.
   * @param {number} row @param {number} start @param {number} end @param {string} colour
   */
  #drawPath(row, start, end, colour) {
    const { pen, view } = this;
    const y = view.top + (row + 0.5) * view.cell;
    pen.strokeStyle = this.#colour(colour);
    pen.lineWidth = 2 * devicePixelRatio;
    pen.setLineDash([0, 6 * devicePixelRatio]);
    pen.stroke(new Path2D(`M${view.left + start * view.cell} ${y}H${view.left + end * view.cell}`));
    pen.setLineDash([]);
  }

  /** @param {number} row @param {string} from @param {number} col of its tip @param {boolean} aiming */
  #drawStick(row, from, col, aiming) {
    const { pen, view } = this;
    if (aiming) this.#drawPath(row, 0, this.cols, "muted");
    const unit = (from === "left" ? 7 : -7) * devicePixelRatio;
    const [x, y] = [
      view.left + col * view.cell + (aiming ? 4 * unit : 0),
      view.top + (row + 0.5) * view.cell,
    ];
    pen.strokeStyle = this.#colour(aiming ? "ink" : "hit");
    pen.lineWidth = 3 * devicePixelRatio;
    pen.stroke(
      new Path2D(
        `M${x - 4 * unit} ${y}H${x}l${-unit} ${-unit * 0.8}M${x} ${y}l${-unit} ${unit * 0.8}`,
      ),
    );
  }

  /**
   * Strokes a figure given in a unit square on a cell, large enough to see however small that is.
   * @param {Cell} cell @param {string} colour @param {string} figure
   */
  #mark({ row, col }, colour, figure, growth = 1) {
    const { pen, view } = this;
    const size = Math.max(view.cell, 12 * devicePixelRatio) * growth;
    const [x, y] = [view.left + (col + 0.5) * view.cell, view.top + (row + 0.5) * view.cell];
    if (x < -size || y < -size || x > view.width + size || y > view.height + size) return;
    pen.setTransform(size, 0, 0, size, x - size / 2, y - size / 2);
    for (const [ink, width] of /** @type {const} */ ([
      ["cave", 0.22],
      [colour, 0.11],
    ])) {
      pen.strokeStyle = this.#colour(ink);
      pen.lineWidth = width;
      pen.stroke(new Path2D(figure));
    }
    pen.resetTransform();
  }

  #drawDifferences() {
    for (const cell of this.differences) {
      const sign = cell.extra ? "M.3 .5H.7M.5 .3V.7" : "M.3 .5H.7";
      this.#mark(cell, "hit", `M.08 .5a.42 .42 0 1 0 .84 0a.42 .42 0 1 0-.84 0${sign}`);
    }
  }

  #drawHeights() {
    const { pen, rows } = this;
    const { cell, left, top, width } = this.view;
    const scale = devicePixelRatio;
    const every =
      [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000].find((n) => n * cell >= 15 * scale) ?? 2000;
    const gutter = this.#gutter * scale;
    const edges = [
      Math.max(left, gutter) - gutter,
      Math.min(left + this.cols * cell, width - gutter),
    ];
    pen.font = `${11 * scale}px ${this.#style.fontFamily}`;
    [pen.textAlign, pen.textBaseline] = ["center", "middle"];
    for (const x of edges) {
      pen.clearRect(x, 0, gutter, this.view.height);
      pen.fillStyle = this.#colour("muted");
      for (let height = every; height <= rows; height += every) {
        pen.fillText(String(height), x + gutter / 2, top + (rows - height + 0.5) * cell);
      }
    }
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
