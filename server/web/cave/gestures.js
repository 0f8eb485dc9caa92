// Tells apart what a pointer can mean: a tap, a double tap, a drag, a stroke, or two fingers.

/** @typedef {import("./viewport.js").Point} Point */
/**
 * @typedef {object} Handlers
 * @property {(point: Point) => boolean} strokeStart false if this press draws nothing
 * @property {(points: Point[]) => void} strokeMove
 * @property {() => void} strokeEnd
 * @property {() => void} strokeCancel
 * @property {(point: Point) => () => void} tap gives the action, as a finger's is put off a moment
 * @property {(point: Point | null) => void} hover
 */

const SLOP = 8; // CSS pixels that a tap may move
const DOUBLE_TAP_SLOP = 30;
const DOUBLE_TAP_MS = 300;

/** @param {Point} a @param {Point} b */
const distance = (a, b) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);

/** @param {Point} a @param {Point} b @returns {Point} */
const middle = (a, b) => ({
  clientX: (a.clientX + b.clientX) / 2,
  clientY: (a.clientY + b.clientY) / 2,
});

export class Gestures {
  /** Where each pointer that is down was last seen. @type {Map<number, Point>} */
  #pointers = new Map();
  /** @type {"tap" | "double tap" | "drag" | "stroke"} */
  #kind = "drag";
  /** A tap that may yet turn out to be half of a double one. @type {{point: Point, timer: number, finish: () => void} | null} */
  #tap = null;

  /** @param {import("./viewport.js").Viewport} view @param {Handlers} on */
  constructor(view, on) {
    this.view = view;
    this.on = on;
    const { canvas } = view;
    canvas.addEventListener("pointerdown", (event) => this.#press(event));
    canvas.addEventListener("pointermove", (event) => this.#move(event));
    canvas.addEventListener("pointerup", (event) => this.#release(event));
    canvas.addEventListener("pointercancel", (event) => this.#release(event));
    canvas.addEventListener("pointerleave", () => on.hover(null));
  }

  get pressed() {
    return this.#pointers.size > 0;
  }

  /** @param {PointerEvent} event */
  #press(event) {
    if (event.button) return;
    if (event.isPrimary) this.#pointers.clear();
    this.view.canvas.setPointerCapture(event.pointerId);
    this.#pointers.set(event.pointerId, event);
    const again = this.#tap && distance(this.#tap.point, event) < DOUBLE_TAP_SLOP;
    this.#endTap(!again);
    if (this.#pointers.size > 1) {
      if (this.#kind === "stroke") this.on.strokeCancel();
      this.#kind = "drag";
    } else if (this.on.strokeStart(event)) {
      this.#kind = "stroke";
    } else {
      this.#kind = again ? "double tap" : "tap";
    }
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const { view } = this;
    const last = this.#pointers.get(event.pointerId);
    if (event.pointerType !== "touch") this.on.hover(last ? null : event);
    if (!last) return;
    if (this.#kind === "stroke")
      return this.on.strokeMove([...(event.getCoalescedEvents?.() ?? []), event]);
    if (this.#kind !== "drag" && distance(last, event) < SLOP) return;

    this.#kind = "drag";
    this.#pointers.set(event.pointerId, event);
    const other = [...this.#pointers.values()].find((point) => point !== event);
    const [from, to] = other ? [middle(last, other), middle(event, other)] : [last, event];
    view.pan(to.clientX - from.clientX, to.clientY - from.clientY, event.pointerType === "touch");
    if (other) view.zoomBy(distance(event, other) / (distance(last, other) || 1), to);
  }

  /** @param {PointerEvent} event */
  #release(event) {
    if (!this.#pointers.delete(event.pointerId)) return;
    const [lifted, finger] = [event.type === "pointerup", event.pointerType === "touch"];
    if (this.#kind === "stroke") {
      if (lifted) this.on.strokeMove([event]);
      this.on.strokeEnd();
    } else if (lifted && this.#kind === "tap") {
      // A click acts at once. A finger waits, since its double tap means "zoom".
      const action = this.on.tap(event);
      if (!finger) action();
      const timer = setTimeout(() => this.#endTap(true), DOUBLE_TAP_MS);
      this.#tap = { point: event, timer, finish: finger ? action : () => {} };
    } else if (lifted && finger && this.#kind === "double tap") {
      const { view } = this;
      view.zoomBy(view.zoom < view.largestZoom ? 2 : 0, event);
    }
  }

  /** @param {boolean} single */
  #endTap(single) {
    const tap = this.#tap;
    this.#tap = null;
    clearTimeout(tap?.timer);
    if (single) tap?.finish();
  }
}
