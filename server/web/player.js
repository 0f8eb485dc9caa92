// Moving through the game: play, pause, step and scrub.
// A step is applied to the replay first and animated afterwards, so it can be cut short at any time.

import { byId, enable, onClick } from "./dom.js";
import { words } from "./words.js";

const STEP_MS = 1300;
const REST_MS = 350;

/** Fires "move" when the position changes. */
export class Player extends EventTarget {
  playing = false;
  #run = 0;
  #speed = byId("speed", HTMLSelectElement);
  #scrubber = byId("scrubber", HTMLInputElement);
  #calm = matchMedia("(prefers-reduced-motion: reduce)");

  /** @param {import("./game.js").Game} game @param {import("./stage.js").Stage} stage */
  constructor(game, stage) {
    super();
    this.game = game;
    this.stage = stage;
    game.addEventListener("change", () => {
      this.goTo(game.replay.position, Boolean(game.reply && game.arrival.animate));
    });
    onClick("first", () => this.goTo(0));
    onClick("back", () => this.goTo(game.replay.position - 1));
    onClick("next", () => this.goTo(game.replay.position + 1, true));
    onClick("last", () => this.goTo(Infinity));
    onClick("play", () => (this.playing ? this.goTo(game.replay.position) : this.#play()));
    this.#scrubber.addEventListener("input", () => this.goTo(this.#scrubber.valueAsNumber));
  }

  /**
   * Pauses there.
   * @param {number} position @param {boolean} [animate] the step that leads to it
   * @returns {Promise<boolean>} false if something else took over meanwhile
   */
  goTo(position, animate = false) {
    this.playing = false;
    return this.#move(position, animate);
  }

  async #play() {
    const { replay } = this.game;
    this.playing = true;
    if (replay.position === replay.steps.length) replay.seek(0);
    while (
      (await this.#move(replay.position + 1, true)) &&
      (await this.#spend(this.#calm.matches ? STEP_MS : REST_MS))
    ) {
      if (replay.position === replay.steps.length) return this.goTo(replay.position);
    }
  }

  /** @param {number} position @param {boolean} animate */
  async #move(position, animate) {
    const { game, stage } = this;
    const replay = game.replay.seek(position);
    const step = replay.steps[replay.position - 1];
    const moving = animate && step && !this.#calm.matches;
    this.#run++;
    if (!step && game.settling) stage.show(replay, replay.steps[0], 0);
    else stage.show(replay, step, moving ? Number.MIN_VALUE : 1);
    this.#showControls();
    this.dispatchEvent(new Event("move"));
    if (!moving) return true;
    return this.#spend(step.falls.length ? STEP_MS : STEP_MS / 2, (part) => {
      // With nothing to fall, the second half of a throw is left out.
      stage.progress = step.falls.length || part === 1 ? part : part / 2;
      stage.draw();
    });
  }

  /** @param {number} ms at normal speed @param {(part: number) => void} [onFrame] */
  async #spend(ms, onFrame) {
    const run = this.#run;
    for (let part = 0, before = performance.now(); part < 1;) {
      await new Promise(requestAnimationFrame);
      if (run !== this.#run) return false;
      const now = performance.now();
      part = Math.min(1, part + ((now - before) * Number(this.#speed.value)) / ms);
      before = now;
      onFrame?.(part);
    }
    return true;
  }

  #showControls() {
    const { position, steps } = this.game.replay;
    for (const id of ["first", "back"]) enable(id, position > 0);
    for (const id of ["next", "last"]) enable(id, position < steps.length);
    enable("play", steps.length > 0);
    byId("play", HTMLElement).classList.toggle("playing", this.playing);
    byId("play-label", HTMLElement).textContent = this.playing ? words.pause : words.play;
    this.#scrubber.max = String(steps.length);
    this.#scrubber.value = String(position);
    byId("position", HTMLElement).textContent = `${position} / ${steps.length}`;
  }
}
