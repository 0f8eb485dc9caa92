// The main paths in a stock Firefox, driven over WebDriver BiDi.

import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { after, test } from "node:test";
import puppeteer from "puppeteer-core";
import { locate, readPicture } from "./canvas.js";
import { SHORT_FALLS } from "./programs.js";
import { FINAL, GRID, TEXT } from "./puzzles.js";
import { url } from "./server.js";

const browser = await puppeteer.launch({
  browser: "firefox",
  executablePath:
    process.env.FIREFOX ??
    execSync("command -v firefox-esr || command -v firefox").toString().trim(),
  defaultViewport: { width: 1280, height: 800 },
  extraPrefsFirefox: { "ui.prefersReducedMotion": 1, "intl.accept_languages": "en" },
});
after(() => browser.close());

function visiting(name, fragment, body) {
  test(`Firefox: ${name}`, async () => {
    const page = await browser.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error));
    const says = (selector, text) =>
      page.waitForFunction(
        (selector, text) => document.querySelector(selector).textContent.includes(text),
        {},
        selector,
        text,
      );
    const fill = (selector, text) =>
      page.$eval(
        selector,
        (box, text) => {
          box.value = text;
          box.dispatchEvent(new Event("input"));
        },
        text,
      );
    await page.goto(`${url}/${fragment}`);
    await says("#judges", "egal");
    await body(page, { says, fill, pointOf: (...cell) => page.evaluate(locate, cell) });
    await page.close();
    assert.deepEqual(errors, []);
  });
}

visiting("load, throw, undo, draw and reload", "", async (page, { says, fill, pointOf }) => {
  await page.click("#mode-play");
  await fill("#input", TEXT);
  await page.click("#load-puzzle");
  await says("#load-status", "Loaded");
  await page.mouse.click(...(await pointOf(3, 5)));
  await says("#step", "Throw 1, from the left at height 2, hit column 2");
  await says("#loss", "Removed 1 throw.");
  await page.keyboard.down("Control");
  await page.keyboard.press("z");
  await page.keyboard.up("Control");
  await page.click("#next");
  await says("#explanation", "It landed on the minerals at height 2, columns 2 and 3.");
  assert.deepEqual(await page.evaluate(readPicture), FINAL.with(2, "..ss.."));

  await page.click("#tool-draw");
  await page.mouse.move(...(await pointOf(3, 5)));
  await page.mouse.down();
  await page.mouse.move(...(await pointOf(6, 5)));
  await page.mouse.up();
  await page.reload();
  await says("#judges", "egal");
  await page.click("#tool-throw");
  await says("#step", "2 cells fell");
  assert.deepEqual((await page.evaluate(readPicture)).slice(2), ["..ss..", "..xx.x", ".xxxxx"]);
});

visiting(
  "a link, a comparison, and Back",
  "#v1.5x6.AMIMe.1L3.end)",
  async (page, { says, fill }) => {
    await page.click("#mode-compare");
    await fill("#output", GRID.join("\n"));
    await page.click("#compare-output");
    await says("#finding", "Wrong answer");
    await says("#marks", "Extra at row 1");
    await page.evaluate(() => (location.hash = "v1.1x1.g.0.end"));
    await says("#position", "0 / 0");
    await page.evaluate(() => history.back());
    await says("#position", "1 / 1");
  },
);

visiting(
  "a cave too large for a link says so, and outlasts a reload",
  "",
  async (page, { says, fill }) => {
    await page.click("#mode-play");
    for (const field of ["#rows", "#cols"]) await fill(field, "2600");
    await page.click("#resize");
    await page.click("#copy-link");
    await says("#copy-status", "too large for a link");
    await page.reload();
    await says("#judges", "Not legal");
    assert.equal(await page.$eval("#rows", ({ value }) => value), "2600");
  },
);

visiting("a solution fails in the replay", "", async (page, { says, fill }) => {
  await fill("#source", SHORT_FALLS);
  await page.select("#language", "javascript");
  await page.click("#check");
  await page.waitForSelector("#summary .wrong_answer", { timeout: 120_000 });
  await says("#marks", "Extra");
});
