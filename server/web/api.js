// The calls to the server. Its types are generated from openapi.yaml.

import { words } from "./words.js";

/** @typedef {import("mineral-api").components["schemas"]} Schemas */
/** @typedef {Schemas["Simulation"]} Simulation */

const PATIENCE_MS = 60_000;

/** The server's own refusal. */
export class Refusal extends Error {
  /** @param {Schemas["Problem"]} problem */
  constructor(problem) {
    super(problem.detail);
    this.code = problem.code;
  }
}

/** @param {string} path @param {string} [body] @returns {Promise<any>} */
async function call(path, body) {
  let response, reply;
  try {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    response = await fetch(path, { method: body === undefined ? "GET" : "POST", body, signal });
    reply = await response.json();
  } catch {
    throw new Error(words.unreachable);
  }
  if (!response.ok) throw reply?.detail ? new Refusal(reply) : new Error(words.unreachable);
  return reply;
}

/**
 * Always settles, so that the reply shows which cells float instead of refusing them.
 * @param {Schemas["Puzzle"]} puzzle @returns {Promise<Simulation>}
 */
export function simulate({ grid, throws }) {
  return call("simulate", JSON.stringify({ grid, throws, settle: true }));
}

/**
 * Plays judge text or JSON as it was typed. Only the server decides what is valid.
 * @param {string} text @returns {Promise<Simulation>}
 */
export async function simulateText(text) {
  if (!/^\s*[{[]/.test(text)) return call("solve?format=json&settle=true", text);
  await call("simulate", text).catch((error) => {
    if (!["floating_cluster", "reply_too_large"].includes(error.code)) throw error;
  });
  return simulate(JSON.parse(text.trim()));
}

/** @param {number} rows @param {number} cols @returns {Promise<Schemas["Puzzle"]>} */
export function generate(rows, cols) {
  const longest = Math.max(rows, cols);
  const throws = Math.min(100, longest + 8);
  const judge = longest > 100 ? "none" : "18500";
  return call(`generate?rows=${rows}&cols=${cols}&throws=${throws}&judge=${judge}`);
}
