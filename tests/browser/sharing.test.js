import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { test } from "node:test";
import { fromFragment, toFragment } from "../../server/web/link.js";
import { ROOT, simulate, url, visiting } from "./harness.js";

const GRID = ["......", "..xx..", "..x...", "..xx..", ".xxxx."];
const FINAL = ["......", "......", "..xx..", "..xx..", ".xxxx."];
const TEXT = ["5 6", ...GRID, "1", "3", ""].join("\n");

// People hold links like this one. It must open in every later version.
const VERSION_1 = "v1.5x6.AMIMe.2L3L1.end";
const LINKED = {
  grid: GRID,
  throws: [
    { height: 3, from: "left" },
    { height: 1, from: "left" },
  ],
};

test("links of version 1 open whole or not at all", () => {
  assert.deepEqual(fromFragment(VERSION_1), LINKED);
  assert.ok(readFileSync(`${ROOT}docs/page.md`, "utf8").includes(VERSION_1));
  for (let end = 0; end < VERSION_1.length; end++)
    assert.equal(fromFragment(VERSION_1.slice(0, end)), null);
  for (const [good, bad] of [
    ["v1", "v2"],
    ["5x6", "99999x99999"],
    ["L3", "L6"],
    ["2L", "3L"],
  ]) {
    assert.equal(fromFragment(VERSION_1.replace(good, bad)), null);
  }
  for (let cols = 1; cols < 14; cols++) {
    const puzzle = { grid: ["x.xx...xxxxx.".slice(0, cols), "x".repeat(cols)], throws: [] };
    assert.deepEqual(fromFragment(toFragment(puzzle)), puzzle);
  }
});

visiting("loading pasted and dropped puzzles", { refused: true }, async (page, visit) => {
  await visit.load(`\ufeff${TEXT.replaceAll("\n", " \r\n").toUpperCase()}`);
  assert.deepEqual(await visit.puzzle(), { grid: GRID, throws: [3] });
  await visit.load({ grid: ["X", "."], throws: [{ height: 1 }], detail: "grid" });
  assert.deepEqual(await visit.puzzle(), { grid: ["x", "."], throws: [1], settle: true });

  const dataTransfer = await page.evaluateHandle((text) => {
    const carried = new DataTransfer();
    carried.items.add(new File([text], "input.txt"));
    return carried;
  }, TEXT);
  await page.dispatchEvent("#cave", "drop", { dataTransfer });
  await visit.says("#load-status", "5 × 6");
  assert.deepEqual(await visit.cave(), GRID);
});

visiting(
  "the server's error stands by the input, as text",
  { refused: true },
  async (page, visit) => {
    const before = await visit.cave();
    const markup = "<img/src=x>";
    for (const input of [`${markup} 1`, JSON.stringify({ [markup]: 1 })]) {
      await page.fill("#input", input);
      await page.click("#load-puzzle");
      await visit.says("#load-status.problem", markup);
      assert.equal(await page.locator("#load-status *").count(), 0);
    }
    await page.fill("#output", markup);
    await page.click("#compare-output");
    await visit.says("#compare-status.problem", "“<”");
    assert.equal(await page.locator("main img").count(), 0);
    await page.click("#first");
    assert.deepEqual(await visit.cave(), before);
  },
);

visiting("comparing a program's output", {}, async (page, visit) => {
  await visit.load(TEXT);
  const compare = async (output) => {
    await page.fill("#output", output);
    await page.click("#compare-output");
    return visit.text("#compare-status");
  };
  const marks = () => page.evaluate(() => window.stage.differences);
  assert.match(await compare(`\ufeff${FINAL.join(" \r\n\n").toUpperCase()}`), /The same/);
  assert.match(await compare(FINAL.slice(1).join("\n")), /4 rows, but the cave has 5/);
  assert.match(await compare(FINAL.join(".\n")), /Line 1 .* 7 cells, but the cave is 6 wide/);
  assert.match(await compare(GRID.join("\n")), /Wrong in 3 cells, first at row 1, column 2/);
  assert.deepEqual(await marks(), [
    { row: 1, col: 2, extra: true },
    { row: 1, col: 3, extra: true },
    { row: 2, col: 3, extra: false },
  ]);
  await page.click("#first");
  assert.deepEqual(await marks(), []);
});

visiting("copying in each form", {}, async (page, visit) => {
  await visit.load(TEXT);
  assert.equal(await visit.copy("text"), TEXT);
  await visit.says("#copy-status", "Copied");
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), TEXT);
  const printed = execSync(await visit.copy("curl"), { stdio: "pipe" });
  assert.deepEqual(JSON.parse(printed), await simulate({ grid: GRID, throws: [3] }));

  await visit.open(`#${VERSION_1}`);
  assert.deepEqual(await visit.puzzle(), LINKED);
  assert.equal(await visit.copy("link"), `${url}/#${VERSION_1}`);
  assert.equal(await visit.copy("text"), "");
  await visit.says("#copy-status.problem", "do not alternate");
});

visiting("the address follows the puzzle, and a bad one is named", {}, async (page, visit) => {
  await visit.load(TEXT);
  await page.waitForURL(/#v1\.5x6/);
  await visit.open(new URL(page.url()).hash);
  assert.deepEqual(await visit.puzzle(), { grid: GRID, throws: [3] });
  await visit.open("#v1.5x6.AM");
  await visit.says("#link-status", "cut short");
});

visiting("another origin runs the example of the docs", { refused: true }, async (page) => {
  const elsewhere = createServer((request, response) => {
    const isScript = request.url === "/replay.js";
    response.setHeader("Content-Type", isScript ? "text/javascript" : "text/html");
    response.end(isScript ? readFileSync(`${ROOT}server/web/replay.js`) : "<body></body>");
  }).listen(0, "127.0.0.1");
  try {
    await once(elsewhere, "listening");
    await page.goto(`http://127.0.0.1:${elsewhere.address().port}/`);
    const [, example] = /```js\n(.*?)```/s.exec(readFileSync(`${ROOT}docs/front-ends.md`, "utf8"));
    await page.addScriptTag({
      type: "module",
      content: example.replace("http://127.0.0.1:8080", url),
    });
    await page.waitForSelector("pre");
    assert.deepEqual(await page.locator("pre").allTextContents(), [
      GRID.join("\n"),
      FINAL.join("\n"),
    ]);

    const refusal = await page.evaluate(async (url) => {
      const headers = { "X-Request-Id": "from-elsewhere" };
      const response = await fetch(`${url}/simulate`, { method: "POST", headers, body: "{" });
      return [(await response.json()).code, response.headers.get("X-Request-Id")];
    }, url);
    assert.deepEqual(refusal, ["malformed_json", "from-elsewhere"]);
  } finally {
    elsewhere.close();
  }
});
