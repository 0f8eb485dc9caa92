// The game in words: the judges' verdict, the list of events, and what a screen reader hears.

import { byId, make } from "./dom.js";
import { words } from "./words.js";

/** @typedef {import("./game.js").Game} Game */
/** @typedef {import("./player.js").Player} Player */

const PAGE = 100; // a long game lists only the page around the position, and one on each side

/** @param {Game} game @param {number} position */
function describe({ reply, settling }, position) {
  if (!position) return words.start;
  const event = reply?.events?.[position - 1 - settling];
  return event ? words.event(event) : words.settled(reply?.settled?.length ?? 0);
}

/** @param {string} className @param {string} label @param {() => void} action */
function button(className, label, action) {
  const made = make("button", className, label);
  made.addEventListener("click", action);
  return made;
}

/** @param {Game} game @param {Player} player */
function showVerdict({ reply, settling }, player) {
  const judges = /** @type {const} */ (["2933", "18500"]).map((judge) => {
    if (!reply) return make("li", "judge", `… ${judge}`);
    const legal = reply.judge.valid_for.includes(judge);
    return make("li", legal ? "judge legal" : "judge illegal", words.legality(judge, legal));
  });
  const violations = (reply?.judge.violations ?? []).map(({ rule, throw: number }) => {
    const item = make("li", "", words.rules[rule]);
    if (number) {
      const jump = () => {
        player.goTo(number + settling, true);
        player.stage.box.scrollIntoView({ block: "nearest" });
      };
      item.append(" ", button("link", words.showThrow(number), jump));
    }
    return item;
  });
  byId("judges", HTMLElement).replaceChildren(...judges);
  byId("violations", HTMLElement).replaceChildren(...violations);
}

/** @param {Game} game @param {Player} player */
export function connectReport(game, player) {
  const list = byId("events", HTMLElement);
  /** @type {{reply?: Game["reply"], first?: number}} */
  let listed = {};

  player.addEventListener("move", () => {
    const { position, steps } = game.replay;
    const first = Math.max(0, Math.floor(position / PAGE) - 1) * PAGE;
    const hadFocus = list.contains(document.activeElement);
    if (listed.reply !== game.reply) showVerdict(game, player);
    if (listed.reply !== game.reply || listed.first !== first) {
      listed = { reply: game.reply, first };
      const length = game.reply ? Math.min(3 * PAGE, steps.length + 1 - first) : 0;
      const items = Array.from({ length }, (_, index) => {
        const go = () => player.goTo(first + index, true);
        return make("li", "", button("event", describe(game, first + index), go));
      });
      list.replaceChildren(...items);
    }

    if (game.reply || !position) {
      byId("caption", HTMLElement).textContent = describe(game, position);
      byId("scrubber", HTMLElement).ariaValueText = describe(game, position);
    }
    list.querySelector("[aria-current]")?.removeAttribute("aria-current");
    const current = list.children[position - first]?.querySelector("button");
    if (!current) return;
    current.ariaCurrent = "step";
    if (hadFocus) current.focus({ preventScroll: true });
    // scrollIntoView would move the whole page too.
    const bottom = current.offsetTop + current.offsetHeight - list.clientHeight;
    list.scrollTop = Math.min(current.offsetTop, Math.max(list.scrollTop, bottom));
  });
}
