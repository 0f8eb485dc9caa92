// Whether the puzzle is legal on the judges, and the list of steps.

import { memoized, watch } from "../changes.js";
import { byId, fill, linkButton, make } from "../dom.js";
import { words } from "../words/words.js";
import { describeStep } from "./caption.js";
import { visit } from "./transport.js";

/** @typedef {import("../game/game.js").Game} Game */

const PAGE = 100; // a long game lists only the page around the position, and one on each side
/** @type {Record<string, number | undefined>} */
const STRIDES = {
  ArrowUp: -1,
  ArrowDown: 1,
  PageUp: -10,
  PageDown: 10,
  Home: -Infinity,
  End: Infinity,
};

/** @param {Game} game */
export function connectLegality(game) {
  const showLegality = memoized((/** @type {Game["reply"]} */ reply) => {
    const judges = /** @type {const} */ (["2933", "18500"]).map((judge) => {
      if (!reply) return make("li", "judge", `… ${judge}`);
      const legal = reply.judge.valid_for.includes(judge);
      return make("li", legal ? "judge legal" : "judge illegal", words.legality(judge, legal));
    });
    const violations = (reply?.judge.violations ?? []).map(({ rule, throw: number }) => {
      const item = make("li", "", words.violations[rule]);
      if (number)
        item.append(
          " ",
          linkButton(words.showThrow(number), () => visit(game, number)),
        );
      return item;
    });
    fill("judges", judges, "events");
    fill("violations", violations, "events");
  });
  watch(() => showLegality(game.reply));
}

/** The list is one stop for Tab, and keeps the focus itself while its items change. @param {Game} game */
export function connectEvents(game) {
  const list = byId("events");
  list.addEventListener("keydown", (event) => {
    const stride = event.key === "Enter" ? 0 : STRIDES[event.key];
    if (stride === undefined || event.altKey) return;
    event.preventDefault();
    game.goTo(game.position + stride, { animate: true });
  });

  const showPage = memoized((/** @type {number} */ start) => {
    const items = [];
    for (let position = start; position <= Math.min(game.last, start + 3 * PAGE); position++) {
      const item = make(
        "li",
        position > Math.max(0, game.known) ? "unplayed" : "",
        describeStep(game, position),
      );
      item.addEventListener("click", () => visit(game, position));
      items.push(Object.assign(item, { id: `event${position}`, role: "option" }));
    }
    list.replaceChildren(...items);
  });

  watch(() => {
    const { position } = game;
    const page = Math.floor(position / PAGE) - 1;
    showPage(page > 0 ? page * PAGE : game.first, game.puzzle, game.reply);
    const current = byId(`event${position}`);
    if (current.ariaSelected) return;
    list.querySelector("[aria-selected]")?.removeAttribute("aria-selected");
    current.ariaSelected = "true";
    list.setAttribute("aria-activedescendant", current.id);
    // scrollIntoView would move the whole page too.
    const bottom = current.offsetTop + current.offsetHeight - list.clientHeight;
    list.scrollTop = Math.min(current.offsetTop, Math.max(list.scrollTop, bottom));
  });
}
