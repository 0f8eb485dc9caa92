// The puzzle, its history, and the server's account of it.
// An edit takes effect here at once, so a slow or failed request loses nothing.

import { simulate } from "./api.js";
import { Replay } from "./replay.js";

/** @typedef {import("./puzzle.js").Puzzle} Puzzle */
/** @typedef {import("./api.js").Simulation} Simulation */
/**
 * Where to stand once the reply is in, and whether to animate the way there.
 * @typedef {{position: number, animate?: boolean}} Arrival
 */

const UNDO_DEPTH = 200;

/** Fires "change" whenever any of its fields does. */
export class Game extends EventTarget {
  /** @type {Puzzle} */
  puzzle = { grid: ["."], throws: [] };
  /** @type {Simulation | null} the reply for `puzzle`, once there is one */
  reply = null;
  /** What is on show: until the reply, the bare cave, or the game so far if the cave is the same. */
  replay = new Replay(this.puzzle);
  /** @type {Arrival} */
  arrival = { position: 0 };
  /** @type {Error | null} */
  failure = null;
  /** @type {{puzzle: Puzzle, position: number}[]} */
  history = [];
  #requests = 0;

  get waiting() {
    return !this.reply && !this.failure;
  }

  /** 1 if the replay begins with floating cells falling, else 0. */
  get settling() {
    return this.reply?.settled?.length ? 1 : 0;
  }

  /** @param {Puzzle} puzzle @param {Arrival} [arrival] @param {Simulation} [reply] if known */
  open(puzzle, arrival = { position: 0 }, reply) {
    if (this.#requests) {
      const { position } = this.reply ? this.replay : this.arrival;
      this.history = [...this.history.slice(-UNDO_DEPTH), { puzzle: this.puzzle, position }];
    }
    this.#show(puzzle, arrival, reply);
  }

  /** @param {Simulation} reply whose puzzle is found by rewinding it */
  openReply(reply) {
    const throws = (reply.events ?? []).map(({ height, from }) => ({ height, from }));
    this.open({ grid: new Replay(reply).seek(0).grid, throws }, { position: 0 }, reply);
  }

  /** Replaces the throws that are still to come. @param {import("./puzzle.js").Throw} stick */
  throw(stick) {
    const { grid, throws } = this.puzzle;
    const played = this.reply ? this.replay.position - this.settling : throws.length;
    const kept = throws.slice(0, Math.max(0, played));
    this.open({ grid, throws: [...kept, stick] }, { position: Infinity, animate: true });
  }

  undo() {
    const last = this.history.pop();
    if (last) this.#show(last.puzzle, { position: last.position });
  }

  retry() {
    this.#show(this.puzzle, this.arrival);
  }

  /** @param {Puzzle} puzzle @param {Arrival} arrival @param {Simulation} [known] */
  async #show(puzzle, arrival, known) {
    const request = ++this.#requests;
    if (puzzle.grid !== this.puzzle.grid) this.replay = new Replay(puzzle);
    this.puzzle = puzzle;
    this.arrival = arrival;
    this.reply = this.failure = null;
    this.dispatchEvent(new Event("change"));

    const answer = known ?? (await simulate(puzzle).catch((/** @type {Error} */ error) => error));
    if (request !== this.#requests) return;
    if (answer instanceof Error) {
      this.failure = answer;
    } else {
      this.reply = answer;
      this.replay = new Replay(answer).seek(arrival.position);
    }
    this.dispatchEvent(new Event("change"));
  }
}
