// The view, under a mouse, fingers and the keyboard.

import assert from "node:assert/strict";
import { generate, MOVING, PHONE, visiting } from "./harness.js";
import { POSTS, WIDE } from "./puzzles.js";

const scrollOf = (page) =>
  page.$eval("#cave", (box) => [box.scrollLeft, box.scrollTop, box.scrollWidth]);

async function zoomIn(page, times) {
  while (times--) await page.click("#zoom-in");
}

/** Puts fingers down at the first list of points, moves them through the others, and lifts them. */
async function touch(page, ...moments) {
  const session = await page.context().newCDPSession(page);
  for (const [index, points] of moments.entries()) {
    const touchPoints = points.map(([x, y], id) => ({ x, y, id }));
    await session.send("Input.dispatchTouchEvent", {
      type: index ? "touchMove" : "touchStart",
      touchPoints,
    });
  }
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

visiting("only a single click in the cave throws", {}, async (page, visit) => {
  await visit.load(POSTS);
  await visit.stopTime();
  for (const outside of [
    [1, -2],
    [1, 6],
    [-1, 1],
  ])
    await visit.click(...outside);
  await visit.drag([0, 0], [2, 3]);
  assert.equal(await visit.text("#position"), "0 / 0");
  await page.mouse.dblclick(...(await visit.pointOf(1, 1)));
  await visit.says("#step", "Throw 1, from the left at height 2, hit column 0: 1 cell fell 1 row");
  assert.equal(await visit.text("#position"), "1 / 1");
});

visiting("a height's number throws too, and a newcomer loses nothing", {}, async (page, visit) => {
  await visit.click(3, 16);
  await visit.says("#step", "Throw 1, from the left at height 8");
  assert.ok(await page.isHidden("#loss"));
});

visiting(
  "a tap is not dropped while the game plays",
  { ...PHONE, ...MOVING },
  async (page, visit) => {
    await page.selectOption("#speed", "4");
    await visit.stopTime();
    await page.click("#play");
    await page.clock.runFor(200);
    await page.touchscreen.tap(...(await visit.pointOf(10, 3)));
    await page.clock.runFor(1000);
    await visit.says("#step", "Throw 2, from the right at height 1");
  },
);

visiting("a zoomed view follows a fall, and zooming stays with it", MOVING, async (page, visit) => {
  await visit.load({ grid: WIDE.grid.with(0, `xx${".".repeat(97)}x`), throws: [60] });
  await visit.stopTime();
  await page.click("#last");
  await zoomIn(page, 3);
  assert.ok(await visit.sees(59, 1));
  await page.click("#play");
  for (const [ms, row] of [
    [300, 0],
    [810, 29],
    [400, 59],
  ]) {
    await page.clock.runFor(ms);
    assert.ok(await visit.sees(row, 1), `row ${row}`);
  }
});

visiting("zoomed in, a drag pans, and the sides take turns", {}, async (page, visit) => {
  await visit.load(WIDE);
  await zoomIn(page, 2);
  const [left] = await scrollOf(page);
  await visit.drag([30, 42], [30, 56]);
  assert.ok((await scrollOf(page))[0] < left - 200);
  await visit.click(30, 44);
  await visit.says("#step", "Throw 1, from the left at height 30, hit column 0");
  assert.ok(await visit.sees(30, 0));
  await page.keyboard.press("ArrowLeft");
  await visit.says("#step", "Throw 2, from the right at height 1, hit column 99");
  assert.ok(await visit.sees(59, 99));
});

visiting("an event, a step or a wrong cell is brought into view", PHONE, async (page, visit) => {
  await visit.load({ ...WIDE, throws: [60, 2] });
  await zoomIn(page, 3);
  await page.click("#event1");
  assert.ok(await visit.sees(0, 0));
  await visit.still();
  await page.click("#next");
  assert.ok(await visit.sees(58, 99));
  await visit.compare(WIDE.grid.join("\n"));
  await visit.still();
  await page.click("#finding >> text=wrong cells");
  await visit.still();
  assert.ok(await visit.sees(0, 0));
  await page.click("#next-mark");
  assert.ok(await visit.sees(0, 99));
});

visiting("a stroke follows the pointer out of the cave and back", {}, async (page, visit) => {
  await visit.load({ grid: Array(4).fill("....."), throws: [] });
  await page.check("#tool-draw");
  await visit.drag([0, 0], [0, -2], [5, -2], [5, 2], [3, 2]);
  await visit.drag([1, 4], [5, 4]);
  await page.mouse.move(0, 0);
  assert.deepEqual(await visit.cave(), ["x....", "....x", "....x", "..x.x"]);
});

visiting("cells under the heights cannot be edited", {}, async (page, visit) => {
  await visit.load(WIDE);
  await zoomIn(page, 2);
  await page.check("#tool-draw");
  const { x, y } = await page.locator("#cave").boundingBox();
  await page.mouse.click(x + 10, y + 100);
  assert.deepEqual((await visit.puzzle()).grid, WIDE.grid);
});

visiting("the thinnest caves can be seen and hit", {}, async (page, visit) => {
  for (const grid of [["x".repeat(4096)], Array(4096).fill("x")]) {
    await visit.load({ grid, throws: [] });
    const painted = await page.$eval("#canvas", (canvas) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      return data.filter((red, at) => at % 4 === 0 && data[at + 1] - red > 60).length;
    });
    assert.ok(painted > 20 * 300);
    await visit.click(grid.length >> 1, grid[0].length >> 2);
    await visit.says("#step", "hit column 0");
  }
});

visiting("a tap throws, a double tap zooms, and a swipe pans", PHONE, async (page, visit) => {
  await visit.load(WIDE);
  await visit.stopTime();
  const [x, y] = await visit.pointOf(30, 60);
  const [, , width] = await scrollOf(page);
  for (let taps = 0; taps < 2; taps++) await page.touchscreen.tap(x, y);
  const [left, , zoomed] = await scrollOf(page);
  assert.ok(zoomed > 1.5 * width);
  await touch(page, [[x, y]], [[x + 30, y]], [[x + 60, y]], [[x + 60, y]]);
  await page.clock.runFor(1000);
  assert.ok((await scrollOf(page))[0] < left);
  assert.equal(await visit.text("#position"), "0 / 0");

  await visit.load(POSTS);
  await page.touchscreen.tap(...(await visit.pointOf(2, 3)));
  await page.clock.runFor(1000);
  await visit.says("#step", "from the left at height 1, hit column 0: 2 cells fell 1 row");
});

for (const tool of ["throw", "draw"]) {
  visiting(`two fingers zoom and pan under ${tool}`, PHONE, async (page, visit) => {
    await visit.load(WIDE);
    await page.check(`#tool-${tool}`);
    const [x, y] = await visit.pointOf(30, 50);
    const pair = (middle, apart) => [
      [middle - apart, y],
      [middle + apart, y],
    ];
    const [, , width] = await scrollOf(page);
    await touch(page, pair(x, 20), pair(x, 40), pair(x, 60));
    const [left, , zoomed] = await scrollOf(page);
    assert.ok(zoomed > 2 * width);
    await touch(page, pair(x, 40), pair(x - 30, 40), pair(x - 60, 40));
    assert.ok((await scrollOf(page))[0] > left + 40);
    assert.deepEqual(await visit.puzzle(), WIDE);
  });
}

visiting("one finger draws", PHONE, async (page, visit) => {
  await visit.load(POSTS);
  await page.check("#tool-draw");
  await touch(page, [await visit.pointOf(0, 1)], [await visit.pointOf(2, 1)]);
  assert.deepEqual(await visit.cave(), ["xx.x", "xx.x", "xx.x"]);
});

visiting("the keyboard keeps its own aim, and a held key throws once", {}, async (page, visit) => {
  await visit.load(POSTS);
  const before = await page.locator("#canvas").evaluate((canvas) => canvas.toDataURL());
  await page.press("#save-picture", "Tab");
  while ((await visit.focused()) !== "cave") await page.keyboard.press("Tab");
  assert.equal(await visit.text("#spoken"), "Height 1");
  assert.notEqual(await page.locator("#canvas").evaluate((canvas) => canvas.toDataURL()), before);

  await page.keyboard.press("ArrowUp");
  await page.mouse.move(...(await visit.pointOf(0, 0)));
  for (let repeats = 0; repeats < 3; repeats++) await page.keyboard.down("ArrowLeft");
  await page.keyboard.up("ArrowLeft");
  await page.keyboard.press("Enter");
  assert.deepEqual((await visit.puzzle()).throws, [
    { height: 2, from: "right" },
    { height: 2, from: "left" },
  ]);

  await page.check("#tool-draw");
  for (const key of ["ArrowDown", "ArrowRight", "Space"]) await page.press("#cave", key);
  assert.equal(await visit.text("#spoken"), "Height 1, column 1: mineral");
});

visiting(
  "the list is one stop for Tab, and Ctrl+Z follows the layout",
  { viewport: { width: 960, height: 600 } },
  async (page, visit) => {
    await visit.resize(100, 100, "#generate");
    await visit.says("#position", "0 / 100");
    await visit.answered();
    for (const key of ["End", "ArrowUp", "PageUp"]) await page.press("#events", key);
    assert.equal(await visit.text("#position"), "89 / 100");
    assert.ok(await visit.onScreen("#events [aria-selected]"));
    await page.keyboard.press("Tab");
    assert.equal(await page.locator("#events:focus-within").count(), 0);
    await page.press("#rows", "Control+z");
    assert.equal(await visit.text("#position"), "89 / 100");

    await page.focus("#events");
    for (const [key, code, position] of [
      ["z", "KeyY", "0 / 8"], // QWERTZ
      ["y", "KeyZ", "89 / 100"],
      ["w", "KeyZ", "89 / 100"], // AZERTY
      ["ㅋ", "KeyZ", "0 / 8"],
    ]) {
      await page.dispatchEvent("#events", "keydown", { key, code, ctrlKey: true });
      assert.deepEqual(
        [await visit.text("#position"), await visit.focused()],
        [position, "events"],
      );
    }
  },
);

visiting("a 1000x1000 cave with 1,000 throws can be played and zoomed", {}, async (page, visit) => {
  const puzzle = await generate("seed=1&rows=1000&cols=1000&throws=1000&judge=none");
  const buffer = Buffer.from(JSON.stringify(puzzle));
  await page.setInputFiles("#input-file", { name: "cave.json", mimeType: "text/plain", buffer });
  await visit.says("#load-status", "1000 × 1000");
  await visit.answered();
  await page.click("#last");
  assert.match(await visit.text("#events [aria-selected]"), /^Throw 1000,/);
  assert.ok((await page.locator("#events li").count()) <= 301);

  await zoomIn(page, 5);
  await page.fill("#height", "1");
  await page.click("#from-left");
  await visit.says("#step", "Throw 1001, from the left at height 1, hit");
  assert.ok(await visit.sees(999, Number(/column (\d+)/.exec(await visit.text("#step"))[1])));
});
