// What is drawn over the minerals: sticks, signs and outlines.

import { holds } from "../game/scene.js";
import { colour } from "./paint.js";

/** @typedef {import("../game/puzzle.js").Cell} Cell */
/** @typedef {import("../game/puzzle.js").Side} Side */

const CIRCLE = "M.2 .5a.3 .3 0 1 0 .6 0a.3 .3 0 1 0-.6 0";
/** Each in a unit square, with its colour. */
const SIGNS = {
  cursor: ["M0 0H1V1H0Z", "ink"],
  hover: ["M0 0H1V1H0Z", "muted"],
  hit: ["M.28 .28 .72 .72M.72 .28 .28 .72", "hit"],
  buried: ["M.1 .1 .32 .32M.32 .1 .1 .32", "hit"],
  burst: ["M.5 0V-.2M.5 1V1.2M0 .5H-.2M1 .5H1.2M.1 .1 0 0M.9 .9 1 1M.9 .1 1 0M.1 .9 0 1", "hit"],
  stop: ["M.14 1H.86M.39 .72H.61L.5 .87Z", "ink"],
  extra: [`${CIRCLE}M.37 .5H.63M.5 .37V.63`, "hit"],
  missing: [`${CIRCLE}M.37 .5H.63`, "hit"],
};
const SMALLEST_SIGN = 14; // CSS pixels
const SMALLEST_OUTLINED = 4; // CSS pixels to a cell

export class Marks {
  /** @param {CanvasRenderingContext2D} pen @param {import("./viewport.js").Viewport} view */
  constructor(pen, view) {
    this.pen = pen;
    this.view = view;
  }

  /**
   * A dotted line along a row, between two column edges.
   * @param {number} row @param {number} start @param {number} end @param {string} ink
   */
  path(row, start, end, ink) {
    const { pen, view } = this;
    const [from, to] = [start, end].map((col) => this.#inFrame(view.x(col)));
    pen.setLineDash([0, 6 * devicePixelRatio]);
    this.#stroke(`M${from} ${view.y(row + 0.5)}H${to}`, ink, 2 * devicePixelRatio);
    pen.setLineDash([]);
  }

  /** @param {number} row @param {number} col of its tip @param {Side} from */
  flyingStick(row, col, from) {
    this.#stick(this.view.x(col), row, from, "hit");
  }

  /** At its wall, or as near as is in view. @param {number} row @param {Side} from @param {string} ink */
  readyStick(row, from, ink) {
    const { frame } = this.view;
    const length = 28 * devicePixelRatio;
    this.#stick(from === "left" ? frame.left + length : frame.right - length, row, from, ink);
  }

  /** Large enough to see, however small the cell is. @param {Cell} cell @param {keyof typeof SIGNS} name */
  sign({ row, col }, name, growth = 1) {
    const { pen, view } = this;
    if (!view.shows({ row, col })) return;
    const least = SMALLEST_SIGN * devicePixelRatio;
    const size = Math.max(Math.min(view.cell.width, view.cell.height), least) * growth;
    const top = name === "stop" ? view.y(row + 1) - size : view.y(row + 0.5) - size / 2;
    const [figure, ink] = SIGNS[name];
    pen.setTransform(size, 0, 0, size, view.x(col + 0.5) - size / 2, top);
    pen.fillStyle = colour("cave");
    if (figure.startsWith(CIRCLE)) pen.fill(new Path2D(CIRCLE));
    this.#stroke(figure, "cave", 0.16);
    this.#stroke(figure, ink, 0.09);
    pen.resetTransform();
  }

  /** Traces the part of a piece that is in view. @param {import("../game/scene.js").Piece} piece @param {number} drop */
  outline(piece, drop) {
    const { view } = this;
    const { cell, frame } = view;
    if (Math.min(cell.width, cell.height) < SMALLEST_OUTLINED * devicePixelRatio) return;
    const [left, top] = [view.x(piece.col), Math.round(view.y(piece.row + drop))];
    const firstRow = Math.max(0, Math.floor((frame.top - top) / cell.height));
    const firstCol = Math.max(0, Math.floor((frame.left - left) / cell.width));
    let figure = "";
    for (let r = firstRow; r <= piece.rows && top + r * cell.height <= frame.bottom; r++) {
      for (let c = firstCol; c <= piece.cols && left + c * cell.width <= frame.right; c++) {
        const here = holds(piece, r, c);
        const corner = () => `M${left + c * cell.width} ${top + r * cell.height}`;
        if (here !== holds(piece, r - 1, c)) figure += `${corner()}h${cell.width}`;
        if (here !== holds(piece, r, c - 1)) figure += `${corner()}v${cell.height}`;
      }
    }
    this.#stroke(figure, "outline", Math.max(devicePixelRatio, cell.width / 20));
  }

  /** @param {number} x */
  #inFrame(x) {
    return Math.max(this.view.frame.left, Math.min(this.view.frame.right, x));
  }

  /** @param {number} x of its tip @param {number} row @param {Side} from @param {string} ink */
  #stick(x, row, from, ink) {
    const unit = (from === "left" ? 7 : -7) * devicePixelRatio;
    const tip = `M${x} ${this.view.y(row + 0.5)}`;
    const figure = `${tip}h${-4 * unit}${tip}l${-unit} ${-unit}${tip}l${-unit} ${unit}`;
    this.#stroke(figure, ink, 3 * devicePixelRatio);
  }

  /** @param {string} figure @param {string} ink @param {number} width */
  #stroke(figure, ink, width) {
    const { pen } = this;
    [pen.strokeStyle, pen.lineWidth] = [colour(ink), width];
    pen.lineCap = pen.lineJoin = "round";
    pen.stroke(new Path2D(figure));
  }
}
