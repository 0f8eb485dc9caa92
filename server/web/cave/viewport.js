// Where the cave lies on the canvas: fitting, zooming, panning, and what is under a pointer.
// The canvas covers only what is in view, and stays put in a scrolling box.
// Lengths are in device pixels, but for the constants and for what comes from a pointer.

import { byId } from "../dom.js";

/** @typedef {import("../game/puzzle.js").Cell} Cell */
/** @typedef {{clientX: number, clientY: number}} Point */

const LARGEST_CELL = 72; // of a tiny cave
const ZOOMED_CELL = 48;
const THINNEST_CAVE = 24; // a thinner one has its cells stretched
const ABOVE = 6;
export const BELOW = 24; // for the floor and the columns' numbers

/** Whole pixels keep the cells' pattern sharp. @param {number} size */
const snapped = (size) => (size < 3 ? size : Math.floor(size));

export class Viewport {
  box = byId("cave");
  canvas = byId("canvas", HTMLCanvasElement);
  rows = 1;
  cols = 1;
  zoom = 1;
  cell = { width: 1, height: 1 };
  /** The corner of cell (0, 0), which may be off the canvas. */
  origin = { x: 0, y: 0 };
  /** The part of the canvas that shows the cave. The numbers stand around it. */
  frame = { left: 0, top: 0, right: 0, bottom: 0 };
  onLayout = () => {};

  constructor() {
    new ResizeObserver(() => this.layOut()).observe(this.box);
    this.box.addEventListener("scroll", () => this.layOut());
  }

  /** Room for the heights on each side. */
  get gutter() {
    return (14 + 7 * String(this.rows).length) * devicePixelRatio;
  }

  get largestZoom() {
    return Math.max(1, ZOOMED_CELL / this.#fit);
  }

  /** The size of a cell, in CSS pixels, at which the whole cave shows. */
  get #fit() {
    const across = this.box.offsetWidth - (2 * this.gutter) / devicePixelRatio;
    const down = this.box.offsetHeight - ABOVE - BELOW;
    return Math.max(0.001, Math.min(across / this.cols, down / this.rows, LARGEST_CELL));
  }

  /** @param {number} col */
  x(col) {
    return this.origin.x + col * this.cell.width;
  }

  /** @param {number} row */
  y(row) {
    return this.origin.y + row * this.cell.height;
  }

  /** The cell under a point, which may be outside the cave or the frame. @param {Point} point */
  cellAt(point) {
    const { row, col } = this.#placeOf(point);
    return { row: Math.floor(row), col: Math.floor(col) };
  }

  /** Whether a point is in the frame. @param {Point} point @param {number} [beside] or this near its sides */
  covers(point, beside = 0) {
    const { row, col } = this.#placeOf(point);
    const [x, y] = [this.x(col), this.y(row)];
    const { left, top, right, bottom } = this.frame;
    return x >= left - beside && x < right + beside && y >= top && y < bottom;
  }

  /** Whether any of a cell is in the frame. @param {Cell} cell */
  shows({ row, col }) {
    const { left, top, right, bottom } = this.frame;
    if (row < 0 || row >= this.rows || col < 0 || col >= this.cols) return false;
    return (
      this.x(col + 1) > left && this.x(col) < right && this.y(row + 1) > top && this.y(row) < bottom
    );
  }

  /** @param {{rows: number, cols: number}} cave */
  fit({ rows, cols }) {
    if (rows !== this.rows || cols !== this.cols) this.zoom = 1;
    [this.rows, this.cols] = [rows, cols];
    this.layOut();
  }

  /** @param {number} factor @param {Point} [point] stays in place; by default, the middle */
  zoomBy(factor, point) {
    const { x, y, width, height } = this.canvas.getBoundingClientRect();
    point ??= { clientX: x + width / 2, clientY: y + height / 2 };
    const before = this.#placeOf(point);
    this.zoom = Math.max(1, Math.min(this.largestZoom, this.zoom * factor));
    this.layOut();
    const after = this.#placeOf(point);
    this.#scrollBy(this.x(before.col) - this.x(after.col), this.y(before.row) - this.y(after.row));
  }

  /** Drags the cave, and the page once the cave is at its end. @param {number} right @param {number} down */
  pan(right, down, pageToo = false) {
    const { scrollTop } = this.box;
    this.#scrollBy(-right * devicePixelRatio, -down * devicePixelRatio);
    if (pageToo && this.box.scrollTop === scrollTop) scrollBy(0, -down);
  }

  /** Scrolls as little as shows a cell and its neighbours. @param {{row: number, col?: number}} cell */
  reveal({ row, col }) {
    const { left, top, right, bottom } = this.frame;
    const margin = ZOOMED_CELL * devicePixelRatio;
    /** @type {(start: number, end: number, low: number, high: number) => number} */
    const beyond = (start, end, low, high) =>
      Math.min(0, start - margin - low) + Math.max(0, end + margin - high);
    this.#scrollBy(
      col === undefined ? 0 : beyond(this.x(col), this.x(col + 1), left, right),
      beyond(this.y(row), this.y(row + 1), top, bottom),
    );
  }

  layOut() {
    const { box, canvas, rows, cols, gutter } = this;
    const scale = devicePixelRatio;
    const size = this.#fit * Math.min(this.zoom, this.largestZoom);
    this.cell = {
      width: snapped(Math.max(size, THINNEST_CAVE / cols) * scale),
      height: snapped(Math.max(size, THINNEST_CAVE / rows) * scale),
    };
    const across = cols * this.cell.width + 2 * gutter;
    const down = rows * this.cell.height + (ABOVE + BELOW) * scale;
    const extent = byId("extent").style;
    [extent.width, extent.height] = [across, down].map(
      (length) => `${Math.floor(length / scale)}px`,
    );

    [canvas.style.width, canvas.style.height] = [`${box.clientWidth}px`, `${box.clientHeight}px`];
    const width = (canvas.width = Math.max(1, Math.round(box.clientWidth * scale)));
    const height = (canvas.height = Math.max(1, Math.round(box.clientHeight * scale)));
    this.origin = {
      x: Math.round(Math.max(0, width - across) / 2 + gutter - box.scrollLeft * scale),
      y: Math.round(Math.max(0, height - down) / 2 + (ABOVE - box.scrollTop) * scale),
    };
    this.frame = {
      left: Math.max(this.x(0), gutter),
      top: Math.max(this.y(0), 0),
      right: Math.min(this.x(cols), width - gutter),
      bottom: Math.min(this.y(rows), height - BELOW * scale),
    };
    this.onLayout();
  }

  /** In rows and columns, with fractions. @param {Point} point */
  #placeOf({ clientX, clientY }) {
    const { x, y } = this.canvas.getBoundingClientRect();
    return {
      row: ((clientY - y) * devicePixelRatio - this.origin.y) / this.cell.height,
      col: ((clientX - x) * devicePixelRatio - this.origin.x) / this.cell.width,
    };
  }

  /** @param {number} right @param {number} down */
  #scrollBy(right, down) {
    const { box } = this;
    const { scrollLeft, scrollTop } = box;
    box.scrollBy(right / devicePixelRatio, down / devicePixelRatio);
    if (box.scrollLeft !== scrollLeft || box.scrollTop !== scrollTop) this.layOut();
  }
}
