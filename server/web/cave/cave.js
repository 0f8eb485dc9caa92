// Connects the picture to the game, and to the pointer and the keyboard.

import { memoized, watch } from "../changes.js";
import { enable, onClick } from "../dom.js";
import { captionOf } from "../panels/caption.js";
import { Keys } from "./keys.js";
import { Pointer } from "./pointer.js";
import { saveSnapshot } from "./snapshot.js";
import { momentOf, Stage } from "./stage.js";
import { Viewport } from "./viewport.js";

const MOST_WAITING = 50; // sticks drawn

/**
 * @param {import("../game/game.js").Game} game @param {import("../game/player.js").Player} player
 * @param {import("../game/differences.js").Differences} differences
 */
export function connectCave(game, player, differences) {
  const view = new Viewport();
  const stage = new Stage(view);
  const keys = new Keys(game, view);
  const pointer = new Pointer(game, view, differences, redraw);

  /** @returns {import("./stage.js").Picture} */
  function picture() {
    const unplayed = game.behind
      ? game.puzzle.throws.slice(Math.max(0, game.known), game.position)
      : [];
    const { scene, progress } = player;
    return {
      scene,
      progress,
      waiting: unplayed.slice(-MOST_WAITING),
      differences: differences.marks,
    };
  }

  function redraw() {
    stage.show({ ...picture(), cursor: keys.aim ?? differences.chosen, hover: pointer.aim });
  }

  /** What the step is about just now: the hit, then the cell that will stop the fall. */
  function subject() {
    const { scene, progress } = player;
    const { stick, stops, pieces } = scene;
    const { drop } = momentOf(scene, progress);
    if (progress === 1 && differences.chosen) return differences.chosen;
    if (!drop || !stops[0]?.length)
      return stick && (stick.hit ?? { row: view.rows - stick.height });
    const [{ row, col }] = stops[0];
    return { row: row - Math.max(0, pieces[0].distance - drop), col };
  }

  function follow() {
    const cell = subject();
    if (cell && !pointer.gestures.pressed) view.reveal(cell);
  }

  /** Keeps the subject in view, unless the visitor has looked away from it. @param {number} factor */
  function zoom(factor) {
    const cell = subject();
    const watched = cell && view.shows({ col: Math.floor(view.cols / 2), ...cell });
    view.zoomBy(factor);
    if (watched) follow();
  }

  const followOnce = memoized(follow);
  watch(() => {
    redraw();
    followOnce(game.move, game.behind, differences.chosen);
    view.box.dataset.tool = game.mode === "play" ? game.tool : "none";
    view.box.classList.toggle("behind", game.behind);
  });
  player.onFrame = () => {
    redraw();
    follow();
  };
  view.onLayout = () => {
    stage.repaint();
    enable("zoom-out", view.zoom > 1);
    enable("zoom-in", view.zoom < view.largestZoom);
  };
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", view.onLayout);

  onClick("zoom-in", () => zoom(2));
  onClick("zoom-out", () => zoom(0.5));
  onClick("save-picture", () => {
    stage.show(picture());
    saveSnapshot(view, captionOf(game, player), `mineral-${Math.max(0, game.position)}.png`);
    redraw();
  });
  return view;
}
