import { alternating, samePuzzle } from "./puzzle.js";

/** @param {string} picture @param {number[]} heights */
const example = (picture, heights) => alternating(picture.trim().split(/\s+/), heights);

/** @type {Record<string, import("./puzzle.js").Puzzle>} */
export const EXAMPLES = {
  cavern: example(
    `................
     ...xxxxxxx......
     ..xxx...xx..xxx.
     ..x......x..x.x.
     ..x..xx..xxxx.x.
     ..x.xxx..x....xx
     ..xxx....x....xx
     .........x......
     .x......xxx.....
     .x...x..xxx..x..
     xxx.xxx.xxxx.xx.`,
    [8, 8, 11, 7, 6, 9, 4, 4],
  ),
  hook: example(
    `..xxx..
     ..x....
     ..x.xxx
     ..x...x
     xxxxx.x
     x.....x
     x.....x
     x.....x
     x.....x`,
    [5],
  ),
  pair: example(
    `xxxxxxx
     x.....x
     xxxxx.x
     x...x.x
     xxx.x.x
     ....x.x
     ..xxx.x
     ......x
     ......x`,
    [7],
  ),
  hanging: example(
    `.xxxxxx.
     .x....x.
     .x....x.
     xxx...x.
     ......x.
     ......x.
     ..x..xxx`,
    [6],
  ),
};

/** @param {import("./puzzle.js").Puzzle} puzzle */
export const exampleName = (puzzle) =>
  Object.keys(EXAMPLES).find((name) => samePuzzle(EXAMPLES[name], puzzle));
