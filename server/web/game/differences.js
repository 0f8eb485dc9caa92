// The cells that the visitor's program got wrong, as they are marked on the cave.

import { memoized, notify } from "../changes.js";

/** @typedef {import("./puzzle.js").Cell} Cell */
/** @typedef {import("../api.js").Comparison} Comparison */
/** @typedef {Cell & {kind: "extra" | "missing"}} Mark */
/** @typedef {{throws: number, comparison?: Comparison}} Finding an output after that many throws */

/** In reading order. @param {Comparison} [comparison] @returns {Mark[]} */
function marksOf(comparison) {
  /** @type {(kind: Mark["kind"]) => Mark[]} */
  const marked = (kind) => (comparison?.[kind] ?? []).map((cell) => ({ ...cell, kind }));
  return [...marked("missing"), ...marked("extra")].sort((a, b) => a.row - b.row || a.col - b.col);
}

export class Differences {
  /** @type {Mark | undefined} */
  #chosen;
  #marksOf = memoized(marksOf);

  /**
   * @param {import("./game.js").Game} game
   * @param {Partial<Record<import("./game.js").Mode, {finding?: Finding}>>} sources
   */
  constructor(game, sources) {
    this.game = game;
    this.sources = sources;
  }

  /** Only while the cave shows the moment that they belong to. */
  get marks() {
    const { game } = this;
    const finding = this.sources[game.mode]?.finding;
    const there = finding?.throws === game.position && !game.behind;
    return there ? this.#marksOf(finding.comparison) : [];
  }

  /** @returns {Mark | undefined} */
  get chosen() {
    const { marks } = this;
    return marks.find((mark) => mark === this.#chosen) ?? marks[0];
  }

  chooseNext() {
    const { marks, chosen } = this;
    this.#chosen = marks[marks.findIndex((mark) => mark === chosen) + 1];
    notify();
  }

  /** @param {Cell} cell */
  chooseNear({ row, col }) {
    const away = (/** @type {Cell} */ mark) => Math.hypot(mark.row - row, mark.col - col);
    this.#chosen = this.marks.toSorted((a, b) => away(a) - away(b))[0];
    notify();
  }
}
