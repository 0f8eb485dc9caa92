// Accessibility and layout. Leaves a screenshot of each look in build/screenshots.

import assert from "node:assert/strict";
import axe from "axe-core";
import { ROOT, visiting } from "./harness.js";

async function violations(page) {
  await page.evaluate(axe.source);
  const found = await page.evaluate(() => window.axe.run({ preload: false }));
  return found.violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target)}`);
}

for (const [width, height] of [
  [360, 740],
  [1280, 860],
]) {
  for (const colorScheme of ["light", "dark"]) {
    const options = { viewport: { width, height }, colorScheme, refused: true };
    visiting(`${width} px, ${colorScheme}`, options, async (page, visit) => {
      const inspect = async (name) => {
        assert.deepEqual(await violations(page), []);
        assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
        const path = `${ROOT}build/screenshots/${name}-${width}-${colorScheme}.png`;
        await page.screenshot({ path, fullPage: true, caret: "initial" });
      };
      await page.click("#next");
      await inspect("playing");

      await page.selectOption("#examples", "hook");
      await page.check("[value=draw]");
      await page.mouse.click(...(await visit.pointOf(0, 6)));
      await page.waitForSelector("#floating");
      await page.fill("#input", "2 2\nxx\nx\n1\n1");
      await page.click("#load-puzzle");
      await visit.says("#load-status", "Line 3");
      await page.fill("#output", (await visit.puzzle()).grid.join("\n"));
      await page.click("#compare-output");
      await inspect("editing");
    });
  }
}

const KOREAN = { locale: "ko-KR", viewport: { width: 360, height: 740 } };
visiting("it speaks Korean to those who prefer it", KOREAN, async (page, visit) => {
  assert.equal(await page.getAttribute("html", "lang"), "ko");
  await page.selectOption("#examples", "hook");
  await page.click("#violations button");
  assert.equal(
    await visit.text("#caption"),
    "1번째 막대, 왼쪽에서 높이 5: 미네랄 10개가 1칸 떨어짐",
  );
  const all = await page.evaluate(() => {
    const labels = [...document.querySelectorAll("[aria-label]")].map(({ ariaLabel }) => ariaLabel);
    return [document.title, document.body.textContent, ...labels].join(" ");
  });
  assert.deepEqual([...new Set(all.match(/[A-Za-z]+/g))].sort(), [
    "API",
    "JSON",
    "Mineral",
    "curl",
  ]);
  assert.deepEqual(await violations(page), []);
  await page.screenshot({
    path: `${ROOT}build/screenshots/korean.png`,
    fullPage: true,
    caret: "initial",
  });
});
