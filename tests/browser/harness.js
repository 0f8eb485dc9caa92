// The real binary, a headless Chromium, and ways to read the cave off the canvas.

import assert from "node:assert/strict";
import { execSync, spawn } from "node:child_process";
import { once } from "node:events";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const ROOT = fileURLToPath(new URL("../../", import.meta.url));

const server = spawn(`${ROOT}build/mineral`, [
  "serve",
  "--host=127.0.0.1",
  "--port=0",
  "--log=none",
]);
export const { url } = JSON.parse((await once(server.stdout, "data"))[0]);

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? execSync("command -v chromium").toString().trim(),
  args: ["--disable-gpu", "--disable-quic", "--disable-background-networking"],
});
after(async () => {
  await browser.close();
  server.kill();
});

export async function simulate(puzzle) {
  const response = await fetch(`${url}/simulate`, { method: "POST", body: JSON.stringify(puzzle) });
  return response.json();
}

class Visit {
  constructor(page) {
    this.page = page;
  }

  async open(fragment = "") {
    await this.page.goto("about:blank");
    await this.page.goto(`${url}/${fragment}`);
    await this.answered();
    // The page exposes nothing for tests, so catch its Stage the next time that it draws.
    await this.page.evaluate(async () => {
      const { Stage } = await import("/web/stage.js");
      const draw = Stage.prototype.draw;
      Stage.prototype.draw = function () {
        window.stage = this;
        draw.call(this);
        window.onDraw?.();
      };
      document.getElementById("cave").dispatchEvent(new Event("scroll"));
      // Rows of x for a mineral, o for one that is lit up, and dots.
      window.readCave = () => {
        const { pen, rows, cols, view } = window.stage;
        const { data } = pen.getImageData(0, 0, view.width, view.height);
        const read = (row, col) => {
          const x = Math.floor(view.left + (col + 0.5) * view.cell);
          const y = Math.floor(view.top + (row + 0.17) * view.cell);
          const [red, , blue] = data.subarray(4 * (y * view.width + x));
          return blue - red > 50 ? "x" : red - blue > 90 ? "o" : ".";
        };
        return Array.from({ length: rows }, (_, row) =>
          Array.from({ length: cols }, (_, col) => read(row, col)).join(""),
        );
      };
    });
  }

  answered() {
    return this.page.waitForSelector(".legal, .illegal");
  }

  picture() {
    return this.page.evaluate(() => window.readCave());
  }

  async cave() {
    return (await this.picture()).map((row) => row.replaceAll("o", "x"));
  }

  text(selector) {
    return this.page.textContent(selector);
  }

  async says(selector, pattern) {
    await this.page.locator(selector).filter({ hasText: pattern }).first().waitFor();
  }

  async load(puzzle) {
    await this.page.fill("#input", typeof puzzle === "string" ? puzzle : JSON.stringify(puzzle));
    await this.page.click("#load-puzzle");
    await this.says("#load-status", /^Loaded/);
  }

  async copy(form) {
    await this.page.click(`#copy-${form}`);
    return this.page.inputValue("#copied");
  }

  async puzzle() {
    return JSON.parse(await this.copy("json"));
  }

  async pointOf(row, col) {
    await this.page.locator("#cave").scrollIntoViewIfNeeded();
    return this.page.evaluate(
      ([row, col]) => {
        const { canvas, view } = window.stage;
        const { x, y } = canvas.getBoundingClientRect();
        const centre = (start, index) => (start + (index + 0.5) * view.cell) / devicePixelRatio;
        return [x + centre(view.left, col), y + centre(view.top, row)];
      },
      [row, col],
    );
  }
}

/** A test on a fresh visit. The console must stay clean, but for requests that are `refused`. */
export function visiting(name, { refused, ...options }, body) {
  test(name, async () => {
    const context = await browser.newContext({
      viewport: { width: 1280, height: 800 },
      reducedMotion: "reduce",
      locale: "en-US",
      permissions: ["clipboard-read", "clipboard-write"],
      ...options,
    });
    const page = await context.newPage();
    const noise = [];
    page.on("pageerror", (error) => noise.push(error.stack));
    page.on("console", (message) => {
      const expected = refused && message.text().startsWith("Failed to load resource");
      if (!expected && !message.text().includes("willReadFrequently")) noise.push(message.text());
    });
    try {
      const visit = new Visit(page);
      await visit.open();
      await body(page, visit);
    } finally {
      await context.close();
      assert.deepEqual(noise, []);
    }
  });
}
