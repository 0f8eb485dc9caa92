// The picture: a scene at some point of its animation, and the marks that lie over it.

import { holds } from "../game/scene.js";
import { drawBackdrop, drawHeight } from "./backdrop.js";
import { Marks } from "./marks.js";
import { Brush, lookOf, maskOf, surface } from "./paint.js";

/** @typedef {import("../game/puzzle.js").Cell} Cell */
/** @typedef {import("../game/puzzle.js").Throw} Throw */
/** @typedef {import("../game/scene.js").Scene} Scene */
/** @typedef {Cell & {from?: import("../game/puzzle.js").Side}} Aim a stick's row, or else one cell */
/**
 * @typedef {object} Picture
 * @property {Scene} scene
 * @property {number} progress of the scene's step, from 0 to 1
 * @property {Throw[]} waiting sticks that the server has yet to play
 * @property {(Cell & {kind: "extra" | "missing"})[]} differences
 * @property {Aim | null} [cursor] the keyboard's aim, or the chosen difference
 * @property {Aim | null} [hover] the pointer's aim
 */

// A throw's parts end at these fractions of its time. The rest is the fall.
const [FLOWN, BROKEN] = [0.3, 0.5];
const ONE_CELL = maskOf({ cells: Uint8Array.of(1), rows: 1, cols: 1 }).canvas;

/**
 * How far a step has got: its time, and the rows that its pieces have dropped. They start
 * together, and each stops at its own distance.
 * @param {Scene} scene @param {number} progress
 */
export function momentOf({ stick, pieces, fallen }, progress) {
  // Without a fall the throw takes all the time, and without a throw the fall does.
  const start = stick ? 0 : BROKEN;
  const time = start + progress * ((pieces.length && fallen ? 1 : BROKEN) - start);
  const furthest = Math.max(0, ...pieces.map(({ distance }) => distance));
  return { time, drop: furthest * (Math.max(0, time - BROKEN) / (1 - BROKEN)) ** 2 };
}

export class Stage {
  /** @type {Picture | undefined} */
  #picture;
  /** The minerals that stay put, and each piece. */
  #masks = { still: ONE_CELL, pieces: [ONE_CELL] };
  /** The backdrop and the still minerals, painted once for all the frames of a step. */
  #still = surface(1, 1);

  /** @param {import("./viewport.js").Viewport} view */
  constructor(view) {
    this.view = view;
    this.pen = /** @type {CanvasRenderingContext2D} */ (view.canvas.getContext("2d"));
    this.marks = new Marks(this.pen, view);
    this.brush = new Brush(view);
  }

  /** @param {Picture} picture */
  show(picture) {
    const same = picture.scene === this.#picture?.scene;
    this.#picture = picture;
    if (same) return this.#draw();

    const { cave, pieces, fallen } = picture.scene;
    const still = maskOf(cave);
    const masks = pieces.map((piece) => maskOf(piece).canvas);
    still.globalCompositeOperation = "destination-out";
    pieces.forEach(({ row, col, distance }, index) => {
      still.drawImage(masks[index], col, row + (fallen ? distance : 0));
    });
    this.#masks = { still: still.canvas, pieces: masks };
    this.view.fit(cave);
  }

  /** After a new layout, or new colours. */
  repaint() {
    const { view } = this;
    this.brush = new Brush(view);
    this.#still = surface(view.canvas.width, view.canvas.height);
    drawBackdrop(this.#still, view);
    this.brush.paint(this.#still, this.#masks.still, "mineral", 0, 0);
    this.#draw();
  }

  #draw() {
    if (!this.#picture) return;
    const { pen, marks, view } = this;
    const { scene, progress, waiting, differences, cursor, hover } = this.#picture;
    const { stick } = scene;
    const { time, drop } = momentOf(scene, progress);
    pen.clearRect(0, 0, view.canvas.width, view.canvas.height);
    pen.drawImage(this.#still.canvas, 0, 0);

    pen.save();
    this.#clip();
    if (time > BROKEN) this.#drawGhosts(scene);
    // The throw goes under the pieces, as one of them may land where it hit.
    if (stick) this.#drawThrow(stick, time);
    this.#drawPieces(scene, time >= FLOWN, drop);
    if (progress === 1) {
      if (stick?.hit && holds(scene.cave, stick.hit.row, stick.hit.col))
        marks.sign(stick.hit, "buried");
      for (const stop of scene.stops.flat()) marks.sign(stop, "stop");
      for (const cell of differences) marks.sign(cell, cell.kind);
    }
    for (const { height, from } of waiting) marks.readyStick(view.rows - height, from, "muted");
    if (hover) this.#drawAim(hover, "hover");
    if (cursor) this.#drawAim(cursor, "cursor");
    pen.restore();

    if (stick) drawHeight(pen, view, stick.height, stick.from, "hit");
    for (const aim of [hover, cursor]) {
      if (aim?.from) drawHeight(pen, view, view.rows - aim.row, aim.from, "ink");
    }
  }

  /** Keeps marks off the numbers, but lets them overhang the frame a little. */
  #clip() {
    const { left, top, right, bottom } = this.view.frame;
    const overhang = 5 * devicePixelRatio;
    const clip = new Path2D();
    clip.rect(
      left - overhang,
      top - overhang,
      right - left + 2 * overhang,
      bottom - top + 2 * overhang,
    );
    this.pen.clip(clip);
  }

  /** Where each piece began. @param {Scene} scene */
  #drawGhosts({ pieces }) {
    this.pen.globalAlpha = 0.16;
    pieces.forEach(({ row, col }, index) => {
      this.brush.paint(this.pen, this.#masks.pieces[index], lookOf(index), row, col);
    });
    this.pen.globalAlpha = 1;
  }

  /** @param {Scene} scene @param {boolean} loose @param {number} drop */
  #drawPieces({ pieces }, loose, drop) {
    pieces.forEach(({ row, col, distance }, index) => {
      const look = loose ? lookOf(index) : "mineral";
      this.brush.paint(
        this.pen,
        this.#masks.pieces[index],
        look,
        row + Math.min(drop, distance),
        col,
      );
    });
    for (const piece of loose ? pieces : [])
      this.marks.outline(piece, Math.min(drop, piece.distance));
  }

  /** @param {NonNullable<Scene["stick"]>} stick @param {number} time */
  #drawThrow({ height, from, hit }, time) {
    const { pen, marks, view } = this;
    const row = view.rows - height;
    const [start, wall] = from === "left" ? [0, view.cols] : [view.cols, 0];
    const end = hit ? hit.col + (from === "left" ? 0 : 1) : wall;
    if (time < FLOWN) {
      if (hit) this.brush.paint(pen, ONE_CELL, "mineral", hit.row, hit.col);
      marks.flyingStick(row, start + ((end - start) * time) / FLOWN, from);
      return;
    }
    marks.path(row, start, end, "hit");
    if (!hit) return;
    marks.sign(hit, "hit");
    const burst = (time - FLOWN) / (BROKEN - FLOWN);
    if (burst >= 1) return;
    pen.globalAlpha = 1 - burst;
    marks.sign(hit, "burst", 1 + burst);
    pen.globalAlpha = 1;
  }

  /** @param {Aim} aim @param {"cursor" | "hover"} kind */
  #drawAim(aim, kind) {
    if (!aim.from) return this.marks.sign(aim, kind);
    this.marks.path(aim.row, 0, this.view.cols, "muted");
    this.marks.readyStick(aim.row, aim.from, kind === "cursor" ? "ink" : "muted");
  }
}
