// The clock. The game moves first and the step is acted out afterwards, so an animation can be
// frozen or cut short at any time without touching the game.

import { notify, watch } from "../changes.js";

const STEP_MS = 1300;
const REST_MS = 450;

export class Player {
  /** How far the step on show has got, from 0 to 1. */
  progress = 1;
  running = false;
  speed = 1;
  onFrame = () => {};
  /** The last move that was acted out. @type {import("./game.js").Move | undefined} */
  #move;
  #onward = false;
  #frame = 0;
  #calm = matchMedia("(prefers-reduced-motion: reduce)");

  /** @param {import("./game.js").Game} game */
  constructor(game) {
    this.game = game;
    watch(() => game.move === this.#move || this.#begin());
  }

  get scene() {
    return (this.progress < 1 && this.game.move.scene) || this.game.scene;
  }

  /** Whether the picture is frozen in the middle of a step. */
  get paused() {
    return !this.running && this.progress < 1;
  }

  pause() {
    this.#stop();
    notify();
  }

  play() {
    if (this.progress === 1) return this.#advance();
    this.#onward = true;
    this.#run();
    notify();
  }

  #advance() {
    const { position, first, last } = this.game;
    this.game.goTo((position < last ? position : first) + 1, { animate: true, onward: true });
  }

  #begin() {
    const { move, behind } = this.game;
    this.#stop();
    this.progress = 1;
    if (behind) return; // until the reply
    this.#move = move;
    this.#onward = Boolean(move.onward);
    const { fallen } = move.scene ?? this.game.scene;
    if (move.animate && fallen && !this.#calm.matches) this.progress = 0;
    if (this.progress < 1 || this.#onward) this.#run();
  }

  #run() {
    // With nothing to fall, a step is over sooner.
    const duration = this.scene.pieces.length ? STEP_MS : STEP_MS / 2;
    let rest = this.#calm.matches ? STEP_MS : REST_MS;
    let before = performance.now();
    const tick = () => {
      const now = performance.now();
      const elapsed = (now - before) * this.speed;
      before = now;
      if (this.progress < 1) {
        this.progress = Math.min(1, this.progress + elapsed / duration);
        this.onFrame();
      } else if (!this.#onward || this.game.position === this.game.last) {
        return this.pause();
      } else if ((rest -= elapsed) <= 0) {
        return this.#advance();
      }
      this.#frame = requestAnimationFrame(tick);
    };
    this.running = true;
    this.#frame = requestAnimationFrame(tick);
  }

  #stop() {
    cancelAnimationFrame(this.#frame);
    this.running = false;
  }
}
