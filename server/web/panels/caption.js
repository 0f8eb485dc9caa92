// The game in words: what each step did, and what its clusters landed on.

import { watch } from "../changes.js";
import { byId, onClick, say, show } from "../dom.js";
import { START } from "../game/game.js";
import { groupBy } from "../game/scene.js";
import { words } from "../words/words.js";

/** @typedef {import("../game/game.js").Game} Game */
/** @typedef {import("../game/player.js").Player} Player */

const MOST_NAMED = 4; // supports that the caption has room for

/** @param {Game} game @param {number} position */
export function describeStep(game, position) {
  if (position === game.first) return words.start;
  const step = game.replay.steps[position - game.first - 1];
  if (position === 0) return words.settled(step.falls.length);
  const outcome = position > game.known ? words.notPlayed : words.outcome(step);
  return `${words.stick(position, game.puzzle.throws[position - 1])}, ${outcome}`;
}

/** @param {import("../game/scene.js").Scene} scene */
function describeLandings({ stops, cave }) {
  if (stops.length > 2) return words.manyLandings;
  const sentences = stops.map((ofPiece, index) => {
    const supports = [...groupBy(ofPiece, ({ on }) => on)].flatMap(([on, cells]) => {
      if (on === "floor") return words.floor;
      if (on !== "mineral") return words.clusters[on];
      const rows = groupBy(cells, ({ row }) => row);
      if (cells.length > MOST_NAMED || rows.size * stops.length > 2)
        return words.markedMinerals(cells.length);
      return [...rows].map(([row, inRow]) =>
        words.mineralsAt(
          cave.rows - row - 1,
          inRow.map(({ col }) => col),
        ),
      );
    });
    return words.landed(stops.length > 1 ? words.clusters[index] : null, supports);
  });
  return sentences.join(" ");
}

/** @param {Game} game */
const floats = (game) => game.position === START && !game.draft;

/** @param {Game} game */
function explain(game) {
  if (game.behind) return words.pictureBehind(Math.max(0, game.known));
  if (floats(game)) return words.floating(game.replay.steps[0].falls.length);
  const { scene } = game;
  return scene.pieces.length && !scene.fallen ? words.someFloat : describeLandings(scene);
}

/** @param {Game} game @param {Player} player */
export function captionOf(game, player) {
  const { position, puzzle } = game;
  if (!player.paused) return [describeStep(game, position), explain(game)];
  return [position > 0 ? words.stick(position, puzzle.throws[position - 1]) : "", words.paused];
}

/** @param {Game} game @param {Player} player */
export function connectCaption(game, player) {
  onClick("settle", () => game.settle());
  watch(() => {
    const [step, explanation] = captionOf(game, player);
    say("step", step);
    say("explanation", explanation);
    show("settle", floats(game));
    // Most waits are too short to be worth a word.
    byId("caption").ariaBusy = String(game.behind && game.simulation.waiting);
  });
}
