// Copying, and what is on the clipboard as far as the page knows.

import { notify } from "../changes.js";
import { words } from "../words/words.js";
import { shown } from "./textbox.js";

/** @type {{text: string, copied: boolean} | null} */
let last = null;

for (const type of ["copy", "cut"]) {
  document.addEventListener(type, () => {
    last = null;
    notify();
  });
}

/** @param {string} text @param {HTMLTextAreaElement} area shows it, for copying by hand */
export async function copy(text, area) {
  try {
    await navigator.clipboard.writeText(text);
    last = { text, copied: true };
  } catch {
    // A page served over plain HTTP has no clipboard.
    last = { text, copied: false };
    area.value = text;
    area.select();
  }
  notify();
}

/** @param {string} text */
export function copyStatus(text) {
  if (last?.text !== text) return "";
  if (!last.copied) return words.copyByHand;
  return shown(text) ? words.copied : words.copiedUnseen;
}
