// The two lines above the cave. Each has a fixed height, and shows the first of its notices that
// has something to say.

import { watch } from "../changes.js";
import { byId, onClick, say, show } from "../dom.js";
import { words } from "../words/words.js";

/** @param {string} id @param {string | Error | null | undefined | false} message */
function notice(id, message) {
  say(`${id}-text`, message || "");
  show(id, message);
}

/**
 * @param {import("../game/keeper.js").Keeper} keeper
 * @param {import("../game/differences.js").Differences} differences
 */
export function connectNotices(keeper, differences) {
  const { game } = keeper;
  const { simulation, incoming } = game;

  onClick("restore", () => game.undo());
  onClick("retry", () => simulation.retry());
  onClick("next-mark", () => differences.chooseNext());

  watch(() => {
    const { chosen } = differences;
    const playing = game.mode === "play";
    notice("loss", game.loss);
    notice("warning", (keeper.badLink && words.badLink) || (keeper.unsaved && words.unsaved));
    notice("failure", simulation.failure);
    notice("marks", chosen && words.wrongCell(chosen, game.puzzle.grid.length));
    say("hint-pointer", words.hints[game.mode === "play" ? game.tool : game.mode]);
    say("hint-keys", playing ? words.keys[game.tool] : "");
    byId("waiting").hidden = !simulation.waiting && !incoming.waiting;
  });
}
