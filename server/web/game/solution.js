// The visitor's program, and its last check. The judge in ../judge.js does the running.

import { memoized, notify } from "../changes.js";
import { Task } from "../task.js";
import { language as locale, words } from "../words/words.js";
import { fromJudgeText } from "./formats.js";
import { samePuzzle } from "./puzzle.js";
import { keep } from "./storage.js";

/** @typedef {import("../judge.js").Report} Report */
/** @typedef {{source: string, language: string, judge: string}} Entry what is checked */
/** @typedef {{phase: string, done?: number, total?: number}} Progress */

/** With the endings of their files. Those that no browser runs are checked by check.py. */
export const LANGUAGES = {
  c: { endings: ["c"], file: "solution.c" },
  cpp: { endings: ["cpp", "cc", "cxx", "c++"], file: "solution.cpp" },
  python: { endings: ["py"], file: "solution.py" },
  javascript: { endings: ["js", "cjs", "mjs"], file: "solution.js" },
  java: { endings: ["java"], file: "Main.java" },
  other: { endings: ["cs", "go", "kt", "rb", "rs", "swift", "ts"], file: "-- ./solution" },
};

let failedImports = 0;

/** @returns {Promise<typeof import("../judge.js")>} */
function loadJudge() {
  // A browser may remember that an address failed, so each new try has its own.
  return import(`../judge.js${failedImports ? `?${failedImports}` : ""}`).catch(() => {
    failedImports++;
    throw new Error(words.noVerdict(words.serverAway));
  });
}

export class Solution {
  source = "";
  /** @type {keyof typeof LANGUAGES | ""} */
  language = "";
  judge = "2933";
  /** Outlasts edits, which are made with it in view. @type {Entry & {report: Report} | null} */
  checked = null;
  /** The last input that failed, which the next check tries first. @type {{input: string, judge: string} | null} */
  failed = null;
  run = new Task();
  /** @type {Progress} */
  progress = { phase: "start" };
  /** Each language's download in bytes, or null if this server lacks it. @type {Record<string, number | null>} */
  downloads = {};
  #puzzleOf = memoized(fromJudgeText);

  /** @param {import("./game.js").Game} game */
  constructor(game) {
    this.game = game;
    const fields = /** @type {const} */ (["source", "language", "judge", "checked", "failed"]);
    keep("solve", /** @type {Solution} */ (this), [...fields]);
    this.#askDownloads();
  }

  /** Whether the last report is about the program as it stands. */
  get current() {
    const { checked, source, language, judge } = this;
    return checked?.source === source && checked.language === language && checked.judge === judge;
  }

  /** Whether only check.py can check this language. */
  get needsCommand() {
    return ["java", "other"].includes(this.language) || this.downloads[this.language] === null;
  }

  /** The last report's failure, while the cave shows its puzzle. */
  get finding() {
    const report = this.checked?.report;
    const { puzzle, last } = this.game;
    if (!report?.input || !samePuzzle(this.#puzzleOf(report.input), puzzle)) return undefined;
    return { throws: last, comparison: report.comparison };
  }

  /** @param {Partial<Pick<Solution, keyof Entry>>} changes */
  edit(changes) {
    Object.assign(this, changes);
    if (this.run.failure) this.run.cancel();
    if (changes.language) this.#askDownloads();
    notify();
  }

  check() {
    const { source, language, judge, failed } = this;
    // An input of 18500 may be illegal on 2933.
    const first = failed?.judge === "18500" && judge === "2933" ? undefined : failed?.input;
    this.progress = { phase: "start" };
    const request = async (/** @type {AbortSignal} */ signal) => {
      if (!source.trim()) throw new Error(words.noSource);
      if (!language) throw new Error(words.noLanguage);
      if (language === "java" || language === "other") throw new Error(words.useCommand(language));
      const onProgress = (/** @type {Progress} */ progress) => {
        if (!signal.aborted) this.progress = progress;
        notify();
      };
      const { check } = await loadJudge();
      return check({ source, language, judge, first, locale, signal, onProgress }).catch(
        (error) => {
          throw new Error(words.noVerdict(error.message));
        },
      );
    };
    return this.run.run(request, (report) => this.#accept({ source, language, judge, report }));
  }

  stop() {
    this.run.cancel();
    this.run.failure = new Error(words.stopped);
    notify();
  }

  /** Plays an input's last throw. @param {string} input */
  replay(input) {
    const puzzle = fromJudgeText(input);
    this.game.open(puzzle, puzzle.throws.length, true);
  }

  /** @param {Entry & {report: Report}} checked */
  #accept(checked) {
    const { input, verdict } = checked.report;
    const { game, failed } = this;
    this.checked = checked;
    if (verdict === "accepted") this.failed = null;
    if (!input) return;
    this.failed = { input, judge: checked.judge };
    if (game.mode !== "solve") return;
    // One failure takes another's place, so the visitor's own puzzle stays one Undo away.
    if (failed && samePuzzle(fromJudgeText(failed.input), game.puzzle)) game.undo();
    this.replay(input);
  }

  async #askDownloads() {
    if (!this.language) return;
    try {
      this.downloads = await (await loadJudge()).installed();
      notify();
    } catch {
      // The check itself says what is wrong.
    }
  }
}
