// Where the visitor's own program disagrees with the server.

import { byId, tell } from "./dom.js";
import { words } from "./words.js";

const MOST_MARKS = 2000;

/** @param {string} output @param {string[]} right the final grid */
function differences(output, right) {
  const lines = output
    .toLowerCase()
    .split(/[\r\n]+/)
    .map((line) => line.replace(/\s/g, ""))
    .filter(Boolean);
  lines.forEach((line, index) => {
    const stray = /[^x.]/u.exec(line);
    if (stray) throw new Error(words.strayOutput(index + 1, stray[0]));
    if (line.length !== right[0].length)
      throw new Error(words.outputCols(index + 1, line.length, right[0].length));
  });
  if (lines.length !== right.length) throw new Error(words.outputRows(lines.length, right.length));

  const marks = [];
  let count = 0;
  for (const [row, line] of lines.entries()) {
    for (let col = 0; col < line.length; col++) {
      if (line[col] !== right[row][col] && count++ < MOST_MARKS)
        marks.push({ row, col, extra: line[col] === "x" });
    }
  }
  return { marks, count };
}

/** @param {import("./player.js").Player} player */
export function connectCompare(player) {
  const { game, stage } = player;
  /** @type {import("./stage.js").Stage["differences"]} */
  let marks = [];

  game.addEventListener("change", () => {
    marks = [];
    tell("compare-status", "");
  });
  player.addEventListener("move", () => {
    const { replay, reply } = game;
    if (reply && marks.length && replay.position === replay.steps.length) {
      stage.showDifferences(replay, marks);
    }
  });
  byId("compare", HTMLFormElement).addEventListener("submit", (event) => {
    event.preventDefault();
    marks = [];
    try {
      if (!game.reply) throw new Error(words.noAnswerYet);
      const found = differences(byId("output", HTMLTextAreaElement).value, game.reply.grid);
      marks = found.marks;
      if (found.count) throw new Error(words.differ(found.count, marks[0].row, marks[0].col));
      tell("compare-status", words.same);
    } catch (error) {
      tell("compare-status", error);
    }
    player.goTo(Infinity);
    if (marks.length) stage.box.scrollIntoView({ block: "nearest" });
  });
}
