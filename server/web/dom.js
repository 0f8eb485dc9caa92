import { Refusal } from "./api.js";

/**
 * @template {Element} T
 * @param {string} id @param {new () => T} type @returns {T}
 */
export function byId(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`#${id} is not a ${type.name}`);
  return found;
}

/** @param {string} id @param {() => void} action */
export function onClick(id, action) {
  const button = byId(id, HTMLButtonElement);
  button.addEventListener("click", () => button.ariaDisabled === "true" || action());
}

/**
 * Unlike `disabled`, this leaves the keyboard's focus where it is.
 * @param {string} id @param {boolean} enabled
 */
export function enable(id, enabled) {
  byId(id, HTMLButtonElement).ariaDisabled = String(!enabled);
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag @param {string} className @param {...(string | Node)} children strings stay text
 */
export function make(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

/** Fills a status line. @param {string} id @param {unknown} message a string or an error */
export function tell(id, message) {
  const line = byId(id, HTMLElement);
  line.textContent = message instanceof Error ? message.message : String(message);
  line.classList.toggle("problem", message instanceof Error);
  line.lang = message instanceof Refusal ? "en" : document.documentElement.lang;
}
