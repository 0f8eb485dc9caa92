// A text box that also takes a file, chosen or dropped.

import { notify } from "../changes.js";
import { byId, onClick } from "../dom.js";
import { words } from "../words/words.js";

const LARGEST_FILE = 64 << 20;
const LONGEST_SHOWN = 200_000;

/** What to put in a text box: with too much, the whole page is slow. @param {string} text */
export const shown = (text) => (text.length > LONGEST_SHOWN ? "" : text);

/** Unlike file.text(), this heeds a byte-order mark. @param {File} file @returns {Promise<string | null>} */
function textOf(file) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(/** @type {string | null} */ (reader.result));
    reader.readAsText(file);
  });
}

export class TextBox {
  /** Why the last file was not read. @type {Error | null} */
  failure = null;
  /** The exact text. The box may show less, or other line ends. */
  #text = "";
  #placeholder;

  /**
   * @param {string} id also names its file input, ID-file, and the button for that, ID-choose
   * @param {(text: string) => void} onEdit @param {(name: string) => void} onFile follows onEdit
   */
  constructor(id, onEdit, onFile) {
    this.area = byId(id, HTMLTextAreaElement);
    this.#placeholder = this.area.placeholder;
    this.onEdit = onEdit;
    this.onFile = onFile;
    this.area.addEventListener("input", () => {
      this.#hold(this.area.value);
      onEdit(this.#text);
    });

    const chooser = byId(`${id}-file`, HTMLInputElement);
    onClick(`${id}-choose`, () => chooser.click());
    chooser.addEventListener("change", () => {
      if (chooser.files?.length) this.take([...chooser.files]);
      chooser.value = "";
    });
  }

  /** @param {string} text */
  show(text) {
    if (text === this.#text) return;
    this.area.value = shown(text);
    this.#hold(text);
  }

  /** @param {File[]} files */
  async take([file, ...others]) {
    const text = others.length || file.size > LARGEST_FILE ? null : await textOf(file);
    if (text === null) {
      this.failure = new Error(others.length ? words.oneFile : words.unreadableFile);
      notify();
      this.area.form?.scrollIntoView({ block: "nearest" });
      return;
    }
    this.failure = null;
    this.onEdit(text);
    this.onFile(file.name);
  }

  /** @param {string} text */
  #hold(text) {
    this.#text = text;
    this.area.placeholder = shown(text) === text ? this.#placeholder : words.tooLongToShow;
    this.failure = null;
  }
}

/**
 * A file goes to the box of the card that it is dropped on. Dragged text is left to the browser.
 * @param {TextBox[]} boxes @param {() => TextBox} fallback for anywhere else
 */
export function connectDropping(boxes, fallback) {
  document.addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  document.addEventListener("drop", (event) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (!files.length) return;
    event.preventDefault();
    const card = event.target instanceof Element ? event.target.closest(".card") : null;
    (boxes.find(({ area }) => card?.contains(area)) ?? fallback()).take(files);
  });
}
