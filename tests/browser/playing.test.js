import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { Replay } from "../../server/web/replay.js";
import { ROOT, simulate, url, visiting } from "./harness.js";

const readCase = (file) => JSON.parse(readFileSync(`${ROOT}tests/cases/${file}`)).request;
const generate = async (query) => (await fetch(`${url}/generate?${query}`)).json();
const POSTS = { grid: ["x..x", "x..x", "x..x"], throws: [] };

async function framesOf(puzzle) {
  const reply = await simulate({ ...puzzle, detail: "frames" });
  const settled = reply.settled?.length ? [(await simulate({ ...puzzle, throws: [] })).grid] : [];
  return { reply, frames: [puzzle.grid, ...settled, ...reply.events.map(({ grid }) => grid)] };
}

test("replay.js gives the server's frames, forwards and backwards", async () => {
  const puzzles = readdirSync(`${ROOT}tests/cases`).map(readCase);
  for (let seed = 0; seed < 60; seed++) {
    puzzles.push(await generate(`seed=${seed}&rows=${3 + seed}&cols=20&throws=40&judge=none`));
  }
  for (const puzzle of puzzles) {
    const { reply, frames } = await framesOf(puzzle);
    const replay = new Replay(reply);
    for (const at of [...[...frames.keys()].reverse(), ...frames.keys()]) {
      assert.deepEqual(replay.seek(at).grid, frames[at]);
    }
  }
});

visiting(
  "the canvas shows the server's frames, forwards and backwards",
  {},
  async (page, visit) => {
    const puzzles = ["interlocked.json", "settle.json"].map(readCase);
    for (const puzzle of [...puzzles, await generate("seed=3&judge=none")]) {
      const { frames } = await framesOf(puzzle);
      await visit.load(puzzle);
      for (const frame of frames.slice(0, -1)) {
        assert.deepEqual(await visit.cave(), frame);
        await page.click("#next");
      }
      for (const frame of frames.slice(1).reverse()) {
        assert.deepEqual(await visit.cave(), frame);
        await page.click("#back");
      }
      assert.deepEqual(await visit.cave(), frames[0]);
    }
  },
);

visiting("examples, their verdicts, and a new puzzle", {}, async (page, visit) => {
  assert.deepEqual(await visit.cave(), (await visit.puzzle()).grid);
  assert.equal(await visit.text("#judges"), "✓ Legal on 2933✓ Legal on 18500");

  await page.selectOption("#examples", "hook");
  await visit.says("#judges", "✕ Not legal on 2933✓ Legal on 18500");
  await page.click("#violations button");
  assert.equal(
    await visit.text("#caption"),
    "Throw 1, from the left at height 5: 10 cells fell 1 row",
  );

  await page.selectOption("#examples", "pair");
  await visit.says("#violations", "Two clusters");
  await page.click("#generate");
  await visit.says("#judges", "✓ Legal on 18500");
  const { grid, throws } = await visit.puzzle();
  assert.deepEqual([grid.length, grid[0].length, throws.length], [9, 7, 17]);
});

visiting("throwing by mouse, keyboard and form, and undoing", {}, async (page, visit) => {
  await visit.load(POSTS);
  await page.mouse.click(...(await visit.pointOf(1, 1)));
  await visit.says("#caption", "Throw 1, from the left at height 2: 1 cell fell 1 row");
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("ArrowLeft");
  await visit.says("#caption", "Throw 2, from the right at height 3: a cell broke, nothing fell");
  await page.click("#from-right");
  await visit.says("#caption", "Throw 3, from the right at height 3: missed");
  assert.deepEqual(await visit.picture(), ["....", "x..x", "x..x"]);
  assert.match(await visit.text("#violations"), /left, right, left/);

  await page.click("#undo");
  await visit.says("#caption", "Throw 2");
  await page.keyboard.press("Control+z");
  await visit.says("#caption", "Throw 1");
  assert.deepEqual(await visit.picture(), ["...x", "o..x", "x..x"]);

  await page.click("#first");
  await page.click("#from-right");
  await visit.says("#caption", "Throw 1, from the right");
  assert.deepEqual((await visit.puzzle()).throws, [{ height: 3, from: "right" }]);
});

const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, deviceScaleFactor: 2 };
visiting("throwing and drawing by touch", PHONE, async (page, visit) => {
  await visit.load(POSTS);
  await page.touchscreen.tap(...(await visit.pointOf(2, 3)));
  await visit.says("#caption", "from the right at height 1: 2 cells fell 1 row");
  await page.check("[value=draw]");
  await page.touchscreen.tap(...(await visit.pointOf(2, 1)));
  assert.deepEqual(await visit.cave(), ["x..x", "x..x", "xx.x"]);
});

const MOVING = { reducedMotion: "no-preference" };
visiting("two clusters start together and stop separately", MOVING, async (page, visit) => {
  await page.clock.install();
  await visit.open();
  await visit.load({ grid: ["x.", "xx", "x.", "x.", "x.", "x."], throws: [5] });
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.evaluate(() => {
    window.seen = new Set();
    window.onDraw = () => window.seen.add(window.readCave().join(" "));
    document.getElementById("next").click();
  });
  await page.clock.runFor(2000);
  const seen = await page.evaluate(() => [...window.seen]);
  const expected = [
    "x. xx x. x. x. x.",
    "o. .o x. x. x. x.",
    ".. o. xo x. x. x.",
    ".. o. x. xo x. x.",
    ".. o. x. x. xo x.",
    ".. o. x. x. x. xo",
  ];
  assert.deepEqual(
    seen.filter((picture) => expected.includes(picture)),
    expected,
  );
});

visiting("play, pause, scrub, speed and the list of events", MOVING, async (page, visit) => {
  await page.selectOption("#speed", "0.5");
  await page.click("#play");
  assert.equal(await visit.text("#play-label"), "Pause");
  await page.click("#play");
  assert.deepEqual(
    [await visit.text("#play-label"), await visit.text("#position")],
    ["Play", "1 / 8"],
  );

  await page.locator("#scrubber").fill("5");
  assert.match(await visit.text("#events [aria-current]"), /^Throw 5,/);
  await page.click("#events li:nth-child(3) button");
  assert.equal(await visit.text("#position"), "2 / 8");

  await page.selectOption("#speed", "16");
  await page.click("#play");
  await visit.says("#play-label", "Play");
  assert.equal(await visit.text("#position"), "8 / 8");
  assert.deepEqual(await visit.cave(), (await simulate(await visit.puzzle())).grid);
});

visiting("drawing, erasing, resizing and settling", {}, async (page, visit) => {
  await visit.load(POSTS);
  await page.check("[value=erase]");
  await page.mouse.move(...(await visit.pointOf(1, 3)));
  await page.mouse.down();
  await page.mouse.move(...(await visit.pointOf(2, 3)));
  await page.mouse.up();
  await page.waitForSelector("#floating");
  await page.mouse.move(0, 0);
  assert.deepEqual(await visit.picture(), ["x..o", "x...", "x..."]);
  assert.equal((await visit.puzzle()).settle, true);
  await page.click("#settle");
  await page.waitForSelector("#floating", { state: "hidden" });
  assert.deepEqual(await visit.picture(), ["x...", "x...", "x..x"]);

  await page.check("[value=draw]");
  await page.focus("#cave");
  for (const key of ["ArrowRight", "Space"]) await page.keyboard.press(key);
  assert.equal(await visit.text("#spoken"), "Height 1, column 1: mineral");
  await page.fill("#rows", "2");
  await page.fill("#cols", "5");
  await page.click("#resize");
  assert.deepEqual(await visit.cave(), ["x....", "xx.x."]);
  await page.click("#clear");
  assert.deepEqual(await visit.cave(), [".....", "....."]);
  await page.click("#undo");
  assert.deepEqual(await visit.cave(), ["x....", "xx.x."]);
});

visiting("a slow or failed request loses nothing", { refused: true }, async (page, visit) => {
  await visit.load(POSTS);
  const held = [];
  await page.route("**/simulate", (route) => held.push(route));
  await page.check("[value=draw]");
  for (const col of [1, 2]) await page.mouse.click(...(await visit.pointOf(2, col)));
  await visit.says("#status", "Waiting");
  await held[1].abort();
  await visit.says("#status", "did not answer");
  await held[0].continue(); // the older request's reply must be ignored
  await page.unroute("**/simulate");

  await page.click("#retry");
  await visit.answered();
  assert.deepEqual(await visit.cave(), ["x..x", "x..x", "xxxx"]);
  assert.equal(await visit.text("#status"), "");
});

visiting("a 1000x1000 cave with 1,000 throws can be played and zoomed", {}, async (page, visit) => {
  const puzzle = await generate("seed=1&rows=1000&cols=1000&throws=1000&judge=none");
  const buffer = Buffer.from(JSON.stringify(puzzle));
  await page.setInputFiles("#file", { name: "cave.json", mimeType: "text/plain", buffer });
  await visit.says("#load-status", "1000 × 1000");
  await page.click("#last");
  assert.match(await visit.text("#events [aria-current]"), /^Throw 1000,/);
  assert.ok((await page.locator("#events li").count()) <= 300);

  for (let times = 0; times < 5; times++) await page.click("#zoom-in");
  await page.mouse.click(...(await visit.pointOf(499, 495)));
  await visit.says("#caption", "Throw 1001, from the left at height 501");
});
