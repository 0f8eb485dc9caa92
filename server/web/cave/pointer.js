// What a mouse, pen or finger does to the game.

import { Gestures } from "./gestures.js";

/** @typedef {import("../game/puzzle.js").Cell} Cell */
/** @typedef {import("./viewport.js").Point} Point */

/** Goes edge to edge, so that a quick or slanted stroke is one cluster. @param {Cell} start @param {Cell} end */
function* line(start, end) {
  const [down, across] = [end.row - start.row, end.col - start.col];
  for (let r = 0, c = 0; r < Math.abs(down) || c < Math.abs(across);) {
    if ((r + 0.5) * Math.abs(across) < (c + 0.5) * Math.abs(down)) r++;
    else c++;
    yield { row: start.row + r * Math.sign(down), col: start.col + c * Math.sign(across) };
  }
}

export class Pointer {
  /** @type {Point | null} */
  #hover = null;
  /** The end of the stroke so far, which may be outside the cave. */
  #end = { row: 0, col: 0 };

  /**
   * @param {import("../game/game.js").Game} game @param {import("./viewport.js").Viewport} view
   * @param {import("../game/differences.js").Differences} differences @param {() => void} redraw
   */
  constructor(game, view, differences, redraw) {
    this.game = game;
    this.view = view;
    this.differences = differences;
    this.gestures = new Gestures(view, {
      strokeStart: (point) => this.#startStroke(point),
      strokeMove: (points) => this.#extendStroke(points),
      strokeEnd: () => game.finishStroke(),
      strokeCancel: () => game.cancelStroke(),
      tap: (point) => this.#tap(point),
      hover: (point) => {
        this.#hover = point;
        redraw();
      },
    });
  }

  /** What a click would do. */
  get aim() {
    return this.#hover && this.#aimAt(this.#hover);
  }

  /** @param {Point} point @returns {import("./stage.js").Aim | null} */
  #aimAt(point) {
    const { game, view } = this;
    const from = game.tool === "throw" ? game.turn : undefined;
    // A stick needs only a row, which its number names too.
    if (game.mode !== "play" || !view.covers(point, from ? view.gutter : 0)) return null;
    return { ...view.cellAt(point), from };
  }

  /** A tap acts on the cave as it was under the finger, though the replay plays on. @param {Point} point */
  #tap(point) {
    const { game, view } = this;
    const { puzzle, played } = game;
    const [aim, cell] = [this.#aimAt(point), view.cellAt(point)];
    return () => {
      if (game.puzzle !== puzzle) return;
      if (!aim?.from) return this.differences.chooseNear(cell);
      game.goTo(played);
      game.throw({ height: view.rows - aim.row, from: aim.from });
    };
  }

  /** @param {Point} point */
  #startStroke(point) {
    const aim = this.#aimAt(point);
    if (!aim || aim.from) return false;
    this.#end = aim;
    this.game.paint([aim]);
    return true;
  }

  /** Follows the pointer's true path, and paints the part that can be seen. @param {Point[]} points */
  #extendStroke(points) {
    const { game, view } = this;
    if (!game.draft) return; // Undo, or another puzzle, has ended it
    const cells = points.flatMap((point) => {
      const start = this.#end;
      this.#end = view.cellAt(point);
      return [...line(start, this.#end)].filter((cell) => view.shows(cell));
    });
    if (cells.length) game.paint(cells);
  }
}
