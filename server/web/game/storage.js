// The tab's sessionStorage, which may be full or switched off. ../README.md gives the format.

import { memoized, watch } from "../changes.js";

const PREFIX = "mineral.v1.";
const LONGEST_JSON = 1_000_000; // leaves room for the largest cave

/** @param {string} key */
export function storedText(key) {
  try {
    return sessionStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/** @param {string} key @param {string | null} text null removes it @returns {boolean} whether it was kept */
export function storeText(key, text) {
  try {
    sessionStorage.removeItem(PREFIX + key); // or a full storage would bring back an older value
    if (text !== null) sessionStorage.setItem(PREFIX + key, text);
    return text !== null;
  } catch {
    return false;
  }
}

/** @param {string} key @returns {any} null if there is none */
export function stored(key) {
  try {
    return JSON.parse(storedText(key) ?? "null");
  } catch {
    return null;
  }
}

/** @param {string} key @param {unknown} value */
export function store(key, value) {
  const json = JSON.stringify(value);
  storeText(key, json.length > LONGEST_JSON ? null : json);
}

/**
 * Gives some fields of an object the values that they had before a reload, and stores each change.
 * @template {object} Owner
 * @param {string} name @param {Owner} owner @param {(keyof Owner & string)[]} fields
 */
export function keep(name, owner, fields) {
  for (const field of fields) {
    const key = `${name}.${field}`;
    owner[field] = stored(key) ?? owner[field];
    const storeOnce = memoized(store);
    watch(() => storeOnce(key, owner[field]));
  }
}
