// Drives the pages that `cargo xtask ci page` writes into $PAGES, each beside the solver's answers.

import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const folder = process.env.PAGES;
const onPath = process.env.PATH.split(delimiter).map((place) => join(place, "chromium"));
const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
assert(executablePath, "put chromium on the PATH, or name it in CHROMIUM");
const browser = await chromium.launch({ executablePath });
after(() => browser.close());

const names = readdirSync(folder).filter((name) => name.endsWith(".in"));
assert(names.length > 0);
const written = (cell) => `(${cell.join(",")})`;

async function open(name, options) {
  const page = await browser.newPage(options);
  const url = pathToFileURL(join(folder, `${name}.html`)).href;
  const trouble = [];
  page.on("console", (message) => trouble.push(message.text()));
  page.on("pageerror", (error) => trouble.push(error.message));
  page.on("request", (request) => request.url() === url || trouble.push(request.url()));
  await page.goto(url);
  return { page, trouble, texts: (selector) => page.locator(selector).allTextContents() };
}

for (const name of names) {
  test(`${name} replays what the solver did`, async () => {
    assert(statSync(join(folder, `${name}.html`)).size < 1e6);
    const [bfs, dfs] = ["bfs", "dfs"].map((method) =>
      readFileSync(join(folder, `${name}.${method}`), "utf8")
        .trim()
        .split("\n")
        .map(JSON.parse),
    );
    const { page, trouble, texts } = await open(name, { reducedMotion: "reduce" });
    assert.deepEqual(await texts("h1"), [name]);
    assert.deepEqual(await texts("#play"), ["Play"]);

    for (const [index, answer] of bfs.entries()) {
      await page.selectOption("#case", { index });
      await page.click("#forward");
      assert.deepEqual(
        await texts(".current"),
        [0, 0].map(() => written(answer.visited[0])),
      );
      const steps = Math.min(4, answer.visited.length);
      for (let step = 1; step <= steps; step++) await page.keyboard.press("ArrowRight");
      await page.click("#back");
      assert.equal((await texts(".current"))[0], written(answer.visited[steps - 1]));
      if (answer.visited.length > steps) {
        assert.equal((await texts(".store li"))[1], written(answer.visited[steps]));
      }

      await page.fill("#scrubber", await page.getAttribute("#scrubber", "max"));
      const results = (await texts(".result")).map((text) => text.match(/\d+/g).map(Number));
      const expected = [answer, dfs[index]].map(({ moves, visited }) =>
        moves === null ? [visited.length] : [moves, visited.length],
      );
      assert.deepEqual(results, expected);
      if (await page.$eval("option[value=backtrack]", (option) => !option.disabled)) {
        await page.selectOption("#method", "backtrack");
        await page.keyboard.press("End");
        const [first, second] = (await texts(".result")).map((text) => text.split(",")[0]);
        assert.equal(second, first);
        await page.selectOption("#method", "dfs");
      }
    }
    await page.click("#theme");
    await page.setViewportSize({ width: 360, height: 700 });
    await page.waitForFunction(() => document.documentElement.scrollWidth <= 360);
    assert.deepEqual(trouble, []);
  });
}

test("it plays, pauses, and tells of the cell pointed at", async () => {
  // An open maze that starts at its top left.
  const { page, trouble, texts } = await open(names[1], {});
  await page.waitForFunction(() => Number(document.getElementById("scrubber").value) > 5);
  await page.keyboard.press(" ");
  assert.deepEqual(await texts("#play"), ["Play"]);
  await page.locator("canvas").first().hover();
  const [row, col, distance] = (await texts(".pointer"))[0].match(/\d+/g).map(Number);
  assert.equal(distance, row + col);
  assert.deepEqual(trouble, []);
});
