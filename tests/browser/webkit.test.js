// The main paths in WebKit, Safari's engine, driven over WebDriver on a virtual screen.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { locate, readPicture } from "./canvas.js";
import { SHORT_FALLS } from "./programs.js";
import { FINAL, TEXT } from "./puzzles.js";
import { url } from "./server.js";

async function freePort() {
  const listener = createServer().listen(0, "127.0.0.1");
  await once(listener, "listening");
  const { port } = listener.address();
  await once(listener.close(), "close");
  return port;
}

/** Repeats `attempt` until it no longer throws. */
async function eventually(attempt) {
  for (const end = Date.now() + 120_000; ; await sleep(100)) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > end) throw error;
    }
  }
}

const port = await freePort();
const driver = spawn("xvfb-run", ["-a", "WebKitWebDriver", "--host=127.0.0.1", `--port=${port}`], {
  detached: true,
  stdio: "ignore",
  env: { ...process.env, LANG: "C.UTF-8" },
});
after(() => process.kill(-driver.pid));

async function send(path, request = {}) {
  const body = JSON.stringify(request);
  const response = await fetch(`http://127.0.0.1:${port}/${path}`, { method: "POST", body });
  const { value } = await response.json();
  assert.ok(response.ok, value?.message);
  return value;
}

const { sessionId } = await eventually(() => send("session", { capabilities: {} }));
const command = (path, request) => send(`session/${sessionId}/${path}`, request);
const evaluate = (action, ...args) =>
  command("execute/sync", { script: `return (${action})(...arguments)`, args });

async function click(selector) {
  const element = await command("element", { using: "css selector", value: selector });
  await command(`element/${Object.values(element)[0]}/click`);
}

async function clickCell(row, col) {
  const [x, y] = (await evaluate(locate, [row, col])).map(Math.round);
  const actions = [
    { type: "pointerMove", x, y },
    { type: "pointerDown", button: 0 },
    { type: "pointerUp", button: 0 },
  ];
  await command("actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
}

const fill = (selector, text) =>
  evaluate(
    (selector, text) => {
      const field = Object.assign(document.querySelector(selector), { value: text });
      for (const type of ["input", "change"]) field.dispatchEvent(new Event(type));
    },
    selector,
    text,
  );

const says = (selector, pattern) =>
  eventually(async () => {
    const text = await evaluate(
      (selector) => document.querySelector(selector).textContent,
      selector,
    );
    assert.match(text, pattern);
  });

async function open(fragment = "") {
  await command("url", { url: "about:blank" });
  await command("url", { url: `${url}/${fragment}` });
  await says("#judges", /egal/);
}

await command("window/rect", { width: 1280, height: 960 });

test("WebKit: a solution fails in the replay", async () => {
  await open();
  await fill("#source", SHORT_FALLS);
  await fill("#language", "javascript");
  await click("#check");
  await says("#summary", /Wrong answer/);
  await says("#marks", /Extra/);
});

test("WebKit: load, play, throw and reload", async () => {
  await open();
  await click("#mode-play");
  await fill("#input", TEXT);
  await click("#load-puzzle");
  await says("#position", /0 \/ 1/);
  await says("#judges", /Legal/);
  await click("#last");
  assert.deepEqual(await evaluate(readPicture), FINAL.with(2, "..ss.."));
  await clickCell(4, 0);
  await says("#step", /Throw 2, from the right at height 1, hit column 4/);
  await command("refresh");
  await says("#step", /Throw 2, from the right at height 1, hit column 4/);
});

test("WebKit: a report's link", async () => {
  await open("#v1.3x2.6.1L3.end.got.0.O.end");
  await says("#finding", /should fall 2 rows/);
  await says("#marks", /Extra at row 1/);
});

test("WebKit: an edit made during a reload is kept", async () => {
  await open("#v1.5x6.AMIMe.2L3L1.end");
  await evaluate(() => {
    document.body.dataset.old = "";
    location.reload();
    setTimeout(() => document.getElementById("from-left").click());
  });
  await says("body:not([data-old]) #position", /\d/);
  assert.equal(await evaluate(() => document.getElementById("position").textContent), "1 / 1");
});
