// Puzzles coming in (pasted, dropped, or in the address) and going out.

import { simulateText } from "./api.js";
import { byId, onClick, tell } from "./dom.js";
import { fromFragment, toFragment } from "./link.js";
import { toCurl, toJson, toJudgeText } from "./puzzle.js";
import { words } from "./words.js";

/** @typedef {import("./game.js").Game} Game */

const LARGEST_FILE = 64 << 20;
const LONGEST_SHOWN = 200_000; // a text box with more makes the whole page slow
const LONGEST_LINK = 2_000_000; // Chromium opens none longer
const LARGEST_IN_ADDRESS = 200 * 200; // cells

/** @param {Game} game */
export function connectLoading(game) {
  const input = byId("input", HTMLTextAreaElement);
  let latest = 0;

  /** @param {string | File} source */
  async function load(source) {
    const [request, before] = [++latest, game.puzzle];
    tell("load-status", words.waiting);
    try {
      if (source instanceof File && source.size > LARGEST_FILE) throw new Error(words.fileTooLarge);
      const text = source instanceof File ? await source.text() : source;
      if (source instanceof File) input.value = text.length > LONGEST_SHOWN ? "" : text;
      const reply = await simulateText(text);
      if (request !== latest) return;
      if (game.puzzle !== before) throw new Error(words.changedMeanwhile);
      game.openReply(reply);
      input.ariaInvalid = "false";
      tell("load-status", words.loaded(reply.rows, reply.cols, game.puzzle.throws.length));
      byId("cave", HTMLElement).scrollIntoView({ block: "nearest" });
    } catch (error) {
      if (request !== latest) return;
      input.ariaInvalid = "true";
      tell("load-status", error);
      byId("load-status", HTMLElement).scrollIntoView({ block: "nearest" });
    }
  }

  byId("load", HTMLFormElement).addEventListener("submit", (event) => {
    event.preventDefault();
    load(input.value);
  });
  const chooser = byId("file", HTMLInputElement);
  onClick("choose-file", () => chooser.click());
  chooser.addEventListener("change", () => {
    if (chooser.files?.length) load(chooser.files[0]);
    chooser.value = "";
  });
  document.addEventListener("dragover", (event) => event.preventDefault());
  document.addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file && event.target instanceof HTMLTextAreaElement) return;
    event.preventDefault();
    load(file ?? (input.value = event.dataTransfer?.getData("text") ?? ""));
  });
}

/**
 * Opens the puzzle in the address, now and whenever it changes. From then on the address follows
 * the puzzle, so that a reload loses nothing.
 * @param {Game} game @param {import("./puzzle.js").Puzzle} otherwise
 */
export function connectAddress(game, otherwise) {
  const follow = () => {
    const linked = fromFragment(location.hash.slice(1));
    if (linked) game.open(linked);
    tell("link-status", linked || !location.hash ? "" : new Error(words.badLink));
    return linked;
  };
  if (!follow()) game.open(otherwise);
  addEventListener("hashchange", follow);

  let pending = 0;
  game.addEventListener("change", () => {
    if (!game.waiting) return;
    tell("link-status", "");
    // Browsers refuse to change the address very often.
    clearTimeout(pending);
    pending = setTimeout(() => {
      const small = game.replay.cells.length <= LARGEST_IN_ADDRESS;
      history.replaceState(null, "", small ? `#${toFragment(game.puzzle)}` : location.pathname);
    }, 300);
  });
}

/** @param {Game} game */
export function connectCopying(game) {
  const json = () => toJson(game.puzzle, !game.reply || game.settling > 0);
  /** @type {Record<string, () => string | Error>} */
  const forms = {
    "copy-text": () => toJudgeText(game.puzzle) ?? new Error(words.sidesOutOfOrder),
    "copy-json": json,
    "copy-curl": () => toCurl(json(), new URL("simulate", location.href)),
    "copy-link": () => {
      const link = new URL(`#${toFragment(game.puzzle)}`, location.href).href;
      return link.length > LONGEST_LINK ? new Error(words.linkTooLong) : link;
    },
  };
  const shown = byId("copied", HTMLTextAreaElement);
  for (const [id, form] of Object.entries(forms)) {
    onClick(id, async () => {
      const text = form();
      shown.value = text instanceof Error || text.length > LONGEST_SHOWN ? "" : text;
      if (text instanceof Error) return tell("copy-status", text);
      try {
        await navigator.clipboard.writeText(text);
        tell("copy-status", words.copied);
      } catch {
        // A page served over plain HTTP has no clipboard.
        shown.value = text;
        shown.select();
        tell("copy-status", words.copyByHand);
      }
    });
  }
}
