// Working on the cave with a pointer or the keyboard: throwing, drawing, erasing and resizing.

import { byId, onClick } from "./dom.js";
import { resized } from "./puzzle.js";
import { toCells, toGrid } from "./replay.js";
import { words } from "./words.js";

/** @typedef {import("./stage.js").Cell} Cell */
/** @typedef {import("./puzzle.js").Side} Side */

/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** @param {number} value @param {number} count */
const clamp = (value, count) => Math.max(0, Math.min(count - 1, value));

export class Tools {
  tool = "throw";
  #height = byId("height", HTMLInputElement);
  /** @type {{cells: Uint8Array, last: Cell} | null} the stroke being drawn */
  #stroke = null;

  /** @param {import("./player.js").Player} player */
  constructor(player) {
    const { game, stage } = player;
    this.player = player;
    this.game = game;
    this.stage = stage;
    const [rows, cols] = [byId("rows", HTMLInputElement), byId("cols", HTMLInputElement)];

    game.addEventListener("change", () => {
      const { grid } = game.puzzle;
      if (this.#height.valueAsNumber > grid.length) this.#height.value = String(grid.length);
      // Only a new size overwrites what may be half typed.
      if (rows.defaultValue === String(grid.length) && cols.defaultValue === String(grid[0].length))
        return;
      this.#height.max = rows.value = rows.defaultValue = String(grid.length);
      cols.value = cols.defaultValue = String(grid[0].length);
    });
    byId("tools", HTMLElement).addEventListener("change", ({ target }) => {
      if (target instanceof HTMLInputElement) this.#choose(target.value);
    });
    byId("throwing", HTMLFormElement).addEventListener("submit", (event) => {
      event.preventDefault();
      const from = event.submitter?.id === "from-right" ? "right" : "left";
      game.throw({ height: this.#height.valueAsNumber, from });
    });
    byId("editing", HTMLFormElement).addEventListener("submit", (event) => {
      event.preventDefault();
      game.open(resized(game.puzzle, rows.valueAsNumber, cols.valueAsNumber));
    });
    onClick("clear", () => game.open(resized({ grid: [], throws: [] }, stage.rows, stage.cols)));
    onClick("zoom-in", () => stage.zoomBy(2));
    onClick("zoom-out", () => stage.zoomBy(0.5));

    const { canvas, box } = stage;
    canvas.addEventListener("pointerdown", (event) => this.#press(event));
    canvas.addEventListener("pointermove", (event) => this.#hover(event));
    canvas.addEventListener("lostpointercapture", () => this.#finishStroke());
    canvas.addEventListener("pointerleave", () => this.#point(null));
    canvas.addEventListener("click", (event) => this.#click(event));
    box.addEventListener("keydown", (event) => this.#key(event));
    box.addEventListener("blur", () => this.#point(null));
    this.#choose(this.tool);
  }

  /** @param {string} tool */
  #choose(tool) {
    const throwing = tool === "throw";
    this.stage.box.dataset.tool = this.tool = tool;
    byId("throwing", HTMLElement).hidden = !throwing;
    byId("editing", HTMLElement).hidden = throwing;
    byId("hint", HTMLElement).textContent = throwing ? words.throwHint : words.drawHint;
    if (!throwing) this.player.goTo(0);
  }

  /** @param {import("./stage.js").Stage["cursor"]} cursor */
  #point(cursor) {
    this.stage.cursor = cursor;
    this.stage.draw();
  }

  /** @param {MouseEvent} event @returns {(Cell & {from?: Side}) | null} */
  #target(event) {
    const { row, col, leftHalf } = this.stage.cellAt(event);
    if (row < 0 || row >= this.stage.rows) return null;
    if (this.tool === "throw") return { row, col, from: leftHalf ? "left" : "right" };
    return col >= 0 && col < this.stage.cols ? { row, col } : null;
  }

  /** @param {MouseEvent} event */
  #click(event) {
    const target = this.#target(event);
    if (!target?.from) return;
    this.#height.valueAsNumber = this.stage.rows - target.row;
    this.game.throw({ height: this.#height.valueAsNumber, from: target.from });
  }

  /** @param {PointerEvent} event */
  #press(event) {
    const target = this.#target(event);
    if (!target || target.from || event.button || !event.isPrimary) return;
    this.stage.canvas.setPointerCapture(event.pointerId);
    this.#drawTo(target);
  }

  /** @param {PointerEvent} event */
  #hover(event) {
    const target = this.#target(event);
    if (!event.isPrimary) return;
    if (this.#stroke && target) this.#drawTo(target);
    if (event.pointerType !== "touch") this.#point(target);
  }

  /** Goes edge to edge, so that a quick or slanted stroke is one cluster. @param {Cell} end */
  #drawTo(end) {
    const { rows, cols } = this.stage;
    if (!this.#stroke) this.player.goTo(0);
    const { cells, last } = this.#stroke ?? { cells: toCells(this.game.puzzle.grid), last: end };
    const [down, across] = [end.row - last.row, end.col - last.col];
    for (let r = 0, c = 0; ;) {
      const at = (last.row + r * Math.sign(down)) * cols + last.col + c * Math.sign(across);
      cells[at] = this.tool === "draw" ? 1 : 0;
      if (r === Math.abs(down) && c === Math.abs(across)) break;
      if ((r + 0.5) * Math.abs(across) < (c + 0.5) * Math.abs(down)) r++;
      else c++;
    }
    this.#stroke = { cells, last: end };
    this.stage.show({ cells, rows, cols });
  }

  #finishStroke() {
    if (!this.#stroke) return;
    const grid = toGrid(this.#stroke.cells, this.stage.cols);
    this.#stroke = null;
    this.game.open({ grid, throws: this.game.puzzle.throws });
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const { rows, cols, cursor } = this.stage;
    const [down, across] = ARROWS[event.key] ?? [0, 0];
    const painting = this.tool !== "throw" && [" ", "Enter"].includes(event.key);
    if (event.altKey || event.metaKey || !(down || across || painting)) return;
    event.preventDefault();

    const stride = event.shiftKey ? 10 : 1;
    const row = clamp(
      (cursor?.row ?? rows - (this.#height.valueAsNumber || 1)) + down * stride,
      rows,
    );
    const col = clamp((cursor?.col ?? 0) + across * stride, cols);
    const height = (this.#height.valueAsNumber = rows - row);
    if (this.tool === "throw") {
      const from = across ? (across > 0 ? "left" : "right") : (cursor?.from ?? "left");
      this.#point({ row, col: 0, from });
      if (across) this.game.throw({ height, from });
      else byId("spoken", HTMLElement).textContent = words.aim(height);
    } else {
      this.#point({ row, col });
      if (painting) this.#drawTo({ row, col });
      this.#finishStroke();
      const mineral = this.game.puzzle.grid[row][col] === "x";
      byId("spoken", HTMLElement).textContent = words.cell(height, col, mineral);
    }
    this.stage.reveal({ row, col });
  }
}
