// Each fall is explained, in the picture and in words.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { cellsMarked } from "./canvas.js";
import { MOVING, simulate, visiting } from "./harness.js";

visiting("a hook is marked where it is caught", {}, async (page, visit) => {
  assert.equal(await visit.text("#judges"), "✓ Legal on 2933✓ Legal on 18500");
  await page.selectOption("#examples", "hook");
  await visit.says("#judges", "✕ Not legal on 2933✓ Legal on 18500");
  assert.equal(await visit.text("#turn"), "Left's turn →");
  await page.click("#violations button");
  assert.equal(
    await visit.text("#step"),
    "Throw 1, from the left at height 5, hit column 0: 10 cells fell 1 row",
  );
  assert.equal(await visit.text("#explanation"), "It landed on the mineral at height 7, column 4.");
  assert.deepEqual([await visit.stops(), await visit.signs()], [[[1, 4]], [[4, 0]]]);
  assert.equal(await visit.text("#turn"), "← Right's turn");
});

visiting("two clusters look different, and each names what stopped it", {}, async (page, visit) => {
  await page.selectOption("#examples", "pair");
  await visit.says("#violations", "Two clusters");
  await page.click("#next");
  assert.deepEqual((await visit.picture()).slice(4), [
    ".ssss.x",
    "....s.x",
    "d...s.x",
    "ddd.s.x",
    "..sss.x",
  ]);
  assert.equal((await visit.stops()).join(" "), "7,2 8,2 8,3 8,4");
  assert.equal(
    await visit.text("#explanation"),
    "The striped one landed on the floor. The dotted one landed on the striped one.",
  );

  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.click("#save-picture"),
  ]);
  const png = readFileSync(await download.path());
  assert.equal(download.suggestedFilename(), "mineral-1.png");
  assert.ok(png.toString("latin1", 1, 4) === "PNG" && png.length > 10_000);
});

visiting("the cross moves aside for a mineral that lands on it", {}, async (page, visit) => {
  await visit.load({ grid: ["x", "x", "x"], throws: [2] });
  await page.click("#next");
  assert.deepEqual([await visit.picture(), await visit.signs()], [[".", "s", "x"], []]);
  assert.deepEqual(await page.evaluate(cellsMarked, [0.21, 0.21, "hit"]), [[1, 0]]);
});

visiting("every support is named, or else counted", {}, async (page, visit) => {
  for (const [grid, landing] of [
    [["xxxxx", "x....", "x.x.x"], "the minerals at height 1, columns 2 and 4"],
    [
      ["xxxxx", "x.x..", "x...x", "x.x.x"],
      "the mineral at height 1, column 2 and on the mineral at height 2, column 4",
    ],
    [["xxxxxxx", "x......", "x.xxxxx"], "5 minerals, under its marks"],
  ]) {
    await visit.load({ grid, throws: [grid.length] });
    await page.click("#next");
    assert.equal(await visit.text("#explanation"), `It landed on ${landing}.`);
  }
});

visiting(
  "clusters start together, stop separately, and freeze on Pause",
  MOVING,
  async (page, visit) => {
    await visit.load({ grid: ["x.", "xx", "x.", "x.", "x.", "x."], throws: [5] });
    await visit.stopTime();
    const after = async (ms) => {
      await page.clock.runFor(ms);
      return (await visit.picture()).join(" ");
    };
    await page.click("#play");
    assert.equal(await after(100), "x. xx x. x. x. x.");
    assert.equal(await after(500), "s. .d x. x. x. x.");
    const midAir = await after(540);
    assert.match(midAir, /^\.\. s\. x\. xd x. x\.$/);
    await page.click("#play");
    assert.deepEqual([await after(5000), await visit.stops()], [midAir, []]);
    assert.doesNotMatch(await visit.text("#caption"), /landed|fell/);
    await page.click("#play");
    assert.equal(await after(300), ".. s. x. x. x. xd");
    assert.equal(await visit.text("#play-label"), "Play");
  },
);

visiting("Play runs to the end, and then starts over", MOVING, async (page, visit) => {
  await page.selectOption("#speed", "16");
  await page.click("#play");
  await visit.says("#position", "8 / 8");
  await visit.says("#play-label", "Play");
  assert.deepEqual(await visit.cave(), (await simulate(await visit.puzzle())).grid);
  await visit.stopTime();
  await page.click("#play");
  assert.equal(await visit.text("#position"), "1 / 8");
});

visiting(
  "very many floating clusters are picked out too",
  { refused: true },
  async (page, visit) => {
    const specks = Array.from({ length: 20 }, (_, row) => (row % 2 ? ".." : "x.").repeat(12));
    await visit.load({ grid: specks, throws: [] });
    assert.equal(await visit.text("#explanation"), "120 clusters float.");
    assert.deepEqual(await visit.cave(), specks);
    assert.doesNotMatch((await visit.picture()).join(), /x/);
    await page.click("#next");
    assert.equal(await visit.text("#step"), "Before the throws: 120 floating clusters fell");
  },
);
