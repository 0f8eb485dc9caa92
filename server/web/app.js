// Puts the page together.

import { generate } from "./api.js";
import { connectCompare } from "./compare.js";
import { byId, enable, onClick, tell } from "./dom.js";
import { EXAMPLES } from "./examples.js";
import { Game } from "./game.js";
import { Player } from "./player.js";
import { alternating } from "./puzzle.js";
import { connectReport } from "./report.js";
import { Stage } from "./stage.js";
import { Tools } from "./tools.js";
import { connectAddress, connectCopying, connectLoading } from "./transfer.js";
import { translatePage, words } from "./words.js";

const SLOW_MS = 300; // a quicker reply shows no sign of waiting

translatePage();
const game = new Game();
const player = new Player(game, new Stage());
new Tools(player);
connectReport(game, player);
connectCompare(player);
connectLoading(game);
connectCopying(game);

const examples = byId("examples", HTMLSelectElement);
examples.addEventListener("change", () => game.open(EXAMPLES[examples.value]));

let slow = 0;
/** @param {{waiting?: boolean, failure?: unknown}} request */
function showRequest({ waiting, failure }) {
  clearTimeout(slow);
  tell("status", failure ?? "");
  if (waiting) slow = setTimeout(() => tell("status", words.waiting), SLOW_MS);
}

game.addEventListener("change", () => {
  showRequest(game);
  examples.value =
    Object.keys(EXAMPLES).find((name) => EXAMPLES[name].grid === game.puzzle.grid) ?? "";
  enable("undo", game.history.length > 0);
  byId("retry", HTMLElement).hidden = !game.failure;
  byId("floating", HTMLElement).hidden = !game.settling;
});

onClick("retry", () => game.retry());
onClick("undo", () => game.undo());
document.addEventListener("keydown", (event) => {
  const typing = event.target instanceof Element && event.target.matches("textarea, [type=number]");
  if (typing || event.code !== "KeyZ" || event.shiftKey || !(event.ctrlKey || event.metaKey))
    return;
  event.preventDefault();
  game.undo();
});

onClick("generate", async () => {
  const before = game.puzzle;
  showRequest({ waiting: true });
  try {
    const { grid, throws } = await generate(game.replay.rows, game.replay.cols);
    if (game.puzzle !== before) return;
    game.open(alternating(grid, throws.map(Number)));
  } catch (failure) {
    showRequest({ failure });
  }
});

onClick("settle", async () => {
  const { puzzle, replay } = game;
  await player.goTo(1, true);
  if (game.puzzle === puzzle) game.open({ grid: replay.seek(1).grid, throws: puzzle.throws });
});

connectAddress(game, EXAMPLES.cavern);
