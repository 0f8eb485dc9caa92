// What the keyboard does in the cave. Its aim is its own: a passing mouse does not move it.

import { notify, watch } from "../changes.js";
import { byId, say } from "../dom.js";
import { clamp } from "../game/puzzle.js";
import { words } from "../words/words.js";

/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowUp: [1, 0], ArrowDown: [-1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

export class Keys {
  /** Holds the height aimed at, for the buttons beside it too. */
  #height = byId("height", HTMLInputElement);
  #col = 0;
  #active = false;

  /** @param {import("../game/game.js").Game} game @param {import("./viewport.js").Viewport} view */
  constructor(game, view) {
    this.game = game;
    this.view = view;
    const { box } = view;
    box.addEventListener("keydown", (event) => this.#press(event));
    box.addEventListener("focus", () => this.#activate(box.matches(":focus-visible")));
    box.addEventListener("blur", () => this.#activate(false));
    box.addEventListener("pointerdown", () => this.#activate(false));
    watch(() => say("spoken", this.#describe()));
  }

  /** @returns {import("./stage.js").Aim | null} */
  get aim() {
    const { game } = this;
    return this.#active && game.mode === "play"
      ? { ...this.#cell, from: game.tool === "throw" ? game.turn : undefined }
      : null;
  }

  get #cell() {
    const { grid } = this.game.puzzle;
    const height = clamp(Math.round(this.#height.valueAsNumber) || 1, 1, grid.length);
    return { row: grid.length - height, col: Math.min(this.#col, grid[0].length - 1) };
  }

  #describe() {
    const { aim } = this;
    const { grid } = this.game.puzzle;
    if (!aim) return "";
    const height = grid.length - aim.row;
    return aim.from
      ? words.aim(height)
      : words.cell(height, aim.col, grid[aim.row][aim.col] === "x");
  }

  /** @param {boolean} active */
  #activate(active) {
    if (active === this.#active) return;
    this.#active = active;
    // The focus can arrive in the middle of a redraw.
    queueMicrotask(notify);
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const { game, view } = this;
    const [up, across] = ARROWS[event.key] ?? [0, 0];
    const applying = [" ", "Enter"].includes(event.key);
    if (game.mode !== "play") return; // the arrows then scroll
    if (event.altKey || event.metaKey || event.ctrlKey || !(up || across || applying)) return;
    event.preventDefault();
    this.#active = true;

    const stride = event.shiftKey ? 10 : 1;
    const height = clamp(view.rows - this.#cell.row + up * stride, 1, view.rows);
    this.#height.valueAsNumber = height;
    if (game.tool !== "throw") {
      this.#col = clamp(this.#cell.col + across * stride, 0, view.cols - 1);
      view.reveal(this.#cell);
      if (applying) game.paint([this.#cell]);
      game.finishStroke();
    } else if (up) {
      view.reveal({ row: this.#cell.row });
    } else if (!event.repeat) {
      game.throw({ height, from: applying ? game.turn : across > 0 ? "left" : "right" });
    }
    notify();
  }
}
