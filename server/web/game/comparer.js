// How the visitor's own output compares, and the search for the throw at which it goes wrong.

import { compare } from "../api.js";
import { notify } from "../changes.js";
import { Task } from "../task.js";
import { words } from "../words/words.js";
import { cut, samePuzzle } from "./puzzle.js";
import { keep } from "./storage.js";

/** @typedef {import("./puzzle.js").Puzzle} Puzzle */
/**
 * @typedef {object} Finding
 * @property {number} throws of the shortest game that the program is known to get wrong
 * @property {number} right the most throws, below that, known to come out right
 * @property {string} output for that game
 * @property {import("../api.js").Comparison} comparison of that output
 * @property {boolean} [marked] whether the output was pasted with a report's marks
 * @property {boolean} [searching]
 */

/**
 * A report's "Got" column shows an extra mineral as # and a missing one as o.
 * @param {string} text @param {string[]} expected
 * @returns {string | null} the output that it stands for, or null if the text has no such marks
 */
function withoutMarks(text, expected) {
  const rows = text.split(/\s+/).filter((word) => /^[x.#o]+$/.test(word));
  if (!rows.some((row) => /[#o]/.test(row) && row.length >= Math.min(2, expected[0].length)))
    return null;
  const grid = rows.join("\n");
  if (grid.replaceAll("#", ".").replaceAll("o", "x") !== expected.join("\n"))
    throw new Error(words.strayMarks);
  return grid.replaceAll("#", "x").replaceAll("o", ".");
}

/**
 * @param {Puzzle} puzzle @param {string} text @param {number} right @param {AbortSignal} signal
 * @returns {Promise<Finding>}
 */
async function examine(puzzle, text, right, signal) {
  let comparison = await compare(puzzle, text, right, signal);
  const unmarked = comparison.line ? withoutMarks(text, comparison.grid) : null;
  if (unmarked) comparison = await compare(puzzle, unmarked, right, signal);
  const throws = puzzle.throws.length;
  return { throws, right, output: unmarked ?? text, comparison, marked: Boolean(unmarked) };
}

export class Comparer {
  /** The output for the whole game, as it stands in its box. */
  output = "";
  /** The same for the shortened game, during a search. */
  trialOutput = "";
  /** What was last sent. @type {{puzzle: Puzzle, output: string, right: number} | null} */
  asked = null;
  /** Its finding, and then one for each step of the search. @type {Finding[]} */
  findings = [];
  request = new Task();

  /** @param {import("./game.js").Game} game */
  constructor(game) {
    this.game = game;
    keep("compare", /** @type {Comparer} */ (this), ["output", "trialOutput", "asked", "findings"]);
    if (this.current && !this.finding) this.submit();
  }

  /** Whether the puzzle and the output are still those that were sent. */
  get current() {
    const { asked } = this;
    return asked?.output === this.output && samePuzzle(asked.puzzle, this.game.puzzle);
  }

  get finding() {
    return this.current ? this.findings.at(-1) : undefined;
  }

  /** How many throws to try next, during a search. */
  get trial() {
    const { finding } = this;
    if (!finding?.searching || finding.throws - finding.right < 2) return null;
    return Math.floor((finding.right + finding.throws) / 2);
  }

  /** The output that is asked for now. */
  get text() {
    return this.trial ? this.trialOutput : this.output;
  }

  /** @param {string} text */
  edit(text) {
    this[this.trial ? "trialOutput" : "output"] = text;
    this.request.cancel();
    notify();
  }

  submit() {
    const { finding, trial } = this;
    if (finding && trial) return this.#narrow(finding, trial);
    return this.#begin((this.current && this.asked?.right) || 0);
  }

  /** Compares the output that a link carries. @param {{output: string, right: number}} got */
  open({ output, right }) {
    this.output = output;
    this.#begin(right);
    this.game.enter("compare");
    this.game.goTo(this.game.last);
  }

  startSearch() {
    const { finding } = this;
    if (finding) this.#show([...this.findings, { ...finding, searching: true }]);
  }

  stepBack() {
    this.#show(this.findings.slice(0, -1));
  }

  endSearch() {
    this.#show(this.findings.slice(0, 1));
  }

  /** @param {number} right */
  #begin(right) {
    const { output } = this;
    const { puzzle } = this.game;
    this.asked = { puzzle, output, right };
    this.findings = [];
    return this.#add((signal) => examine(puzzle, output, right, signal));
  }

  /** @param {Finding} last @param {number} trial */
  #narrow(last, trial) {
    const { trialOutput } = this;
    const { puzzle } = this.game;
    return this.#add(async (signal) => {
      let finding = await examine(cut(puzzle, trial), trialOutput, last.right, signal);
      const { verdict, differences, detail } = finding.comparison;
      // Text that is no cave says nothing about this half.
      if (verdict === "wrong_answer" && !differences) throw new Error(detail);
      if (!differences)
        finding = await examine(cut(puzzle, last.throws), last.output, trial, signal);
      return { ...finding, searching: true };
    });
  }

  /** @param {(signal: AbortSignal) => Promise<Finding>} request */
  #add(request) {
    const { move } = this.game;
    return this.request.run(request, (finding) =>
      this.#show([...this.findings, finding], this.game.move === move),
    );
  }

  /** @param {Finding[]} findings @param {boolean} follow whether to go to where the output is wrong */
  #show(findings, follow = true) {
    this.request.cancel();
    this.findings = findings;
    this.trialOutput = "";
    const { finding } = this;
    if (follow && finding?.comparison.differences) this.game.goTo(finding.throws);
    notify();
  }
}
