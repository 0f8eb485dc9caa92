// The puzzle as judge text, JSON, a curl command or a link.

import { memoized, notify, watch } from "../changes.js";
import { byId, onClick, say } from "../dom.js";
import { toCurl, toJson, toJudgeText } from "../game/formats.js";
import { START } from "../game/game.js";
import { toFragment } from "../game/link.js";
import { words } from "../words/words.js";
import { copy, copyStatus } from "./clipboard.js";
import { shown } from "./textbox.js";

const LONGEST_LINK = 1_048_576; // Firefox opens none longer

/** @param {import("../game/game.js").Game} game */
export function connectCopy(game) {
  const area = byId("copied", HTMLTextAreaElement);
  /** @type {{puzzle: unknown, text: string | Error} | undefined} */
  let last;

  // Until the server has spoken, something may float.
  const json = () => toJson(game.puzzle, game.known === START || game.first === START);
  /** @type {Record<string, () => string | Error>} */
  const forms = {
    "copy-text": () => toJudgeText(game.puzzle) ?? new Error(words.sidesOutOfOrder),
    "copy-json": json,
    "copy-curl": () => toCurl(json(), new URL("simulate", location.origin + location.pathname)),
    "copy-link": () => {
      const link = `${location.origin}${location.pathname}#${toFragment(game.puzzle)}`;
      return link.length > LONGEST_LINK ? new Error(words.linkTooLong) : link;
    },
  };
  for (const [id, form] of Object.entries(forms)) {
    onClick(id, () => {
      const text = form();
      last = { puzzle: game.puzzle, text };
      notify();
      if (typeof text === "string") copy(text, area);
    });
  }

  const fill = memoized((/** @type {string | Error} */ text) => {
    area.value = text instanceof Error ? "" : shown(text);
  });
  watch(() => {
    const text = last?.puzzle === game.puzzle ? last.text : "";
    fill(text);
    say("copy-status", text instanceof Error ? text : copyStatus(text) || words.copyHint);
  });
}
