// The page under the keyboard, the Back button and a phone's screen.

import assert from "node:assert/strict";
import { test } from "node:test";
import { open, run, sample } from "./pages.js";

const PHONE = { viewport: { width: 390, height: 700 } };

test("after Back, the panels show what the menus say", async () => {
  const cases = ["3 1 2/S./../.E", "1 1 2/SE", "2 1 3/S../..E"].join("/");
  const { page, texts } = await open("dungeon", cases);
  await page.selectOption("#case", { index: 2 });
  await page.selectOption("#method", "backtrack");
  await page.selectOption("#level", "1");
  await page.goto("about:blank");
  await page.goBack();
  assert.equal(await page.inputValue("#case"), "3");
  assert.equal(await page.inputValue("#method"), "backtrack");
  assert.equal(await page.inputValue("#level"), "auto");
  assert.deepEqual(await texts("h2"), ["Breadth-first search", "Backtracking"]);
  assert.equal(await page.locator("#level option", { hasText: /^\d/ }).count(), 2);
  await page.keyboard.press("End");
  assert.match((await texts(".route"))[0], /to \(1,0,2\)\.$/);
});

test("a phone stays at the second panel when its height changes", async () => {
  const { page, resize } = await open("grid7", sample("grid7"), PHONE);
  const second = page.locator("section").last();
  await second.evaluate((section) => scrollTo(0, section.offsetTop - 200));
  const before = await second.boundingBox();
  assert(before.y < 300);
  await resize(390, 640);
  assert.deepEqual(await second.boundingBox(), before);
});

test("after a click on any control, Space plays and the arrows step", async () => {
  const { page, text } = await open("path-maze", run("path-maze", "gen --size 40 --shape open"));
  // With the frames held back, the replay is still playing however slow the machine is.
  await page.evaluate(() => (window.requestAnimationFrame = () => 1));
  for (const control of [
    "#back",
    "#forward",
    "#numbers",
    "#theme",
    "#speed",
    "#scrubber",
    "#case",
    "canvas",
  ]) {
    await page.locator(control).first().click();
    if (control === "#case") await page.keyboard.press("Escape");
    const isTicked = await page.isChecked("#numbers");
    await page.keyboard.press("Home");
    await page.keyboard.press("ArrowRight");
    assert.match(await text("#position"), /^Step 1 of/, control);
    await page.keyboard.press(" ");
    assert.equal(await text("#play"), "Pause", control);
    assert.equal(await page.isChecked("#numbers"), isTicked, control);
    await page.keyboard.press(" ");
    assert.equal(await text("#play"), "Play", control);
  }
});

test("the keyboard alone ticks a box, sees Play's focus, and points at a cell", async () => {
  const { page, text } = await open("dungeon", "2 2 2/S./..//../.E");
  const tabTo = async (selector) => {
    for (let presses = 0; !(await page.$(`${selector}:focus`)); presses++) {
      assert(presses < 20, selector);
      await page.keyboard.press("Tab");
    }
  };
  await tabTo("#numbers");
  await page.keyboard.press(" ");
  assert(await page.isChecked("#numbers"));

  await tabTo("#play");
  const style = await page.$eval("#play", (play) => {
    const { outlineStyle, outlineOffset } = getComputedStyle(play);
    return [outlineStyle, outlineOffset];
  });
  assert.deepEqual(style, ["solid", "2px"]);

  await tabTo("canvas");
  assert.equal(await text(".pointer"), "(0,0,0): distance 0");
  for (const key of ["ArrowDown", "ArrowDown", "ArrowRight", "PageUp"])
    await page.keyboard.press(key);
  assert.equal(await text(".pointer"), "(1,1,1): distance 3");
});

test("a queue that is cut ends in an ellipsis", async () => {
  const input = run("path-maze", "gen --size 40 --shape open");
  const { page, texts, seek } = await open("path-maze", input, PHONE);
  await seek(500);
  assert.equal((await texts("section:first-child .store li")).at(-1), "…");
  // The browser adds one where the line overflows first.
  await seek(60);
  const line = page.locator(".store").first();
  const withEllipsis = await line.screenshot();
  await line.evaluate((store) => (store.style.textOverflow = "clip"));
  assert(!withEllipsis.equals(await line.screenshot()));
});

test("a large dungeon does not scroll sideways at 320 pixels", async () => {
  const { page, seek, resize } = await open(
    "dungeon",
    run("dungeon", "gen --size 30 --shape open"),
  );
  await resize(320, 600);
  for (const step of [0, 20000, await page.getAttribute("#scrubber", "max")]) {
    await seek(step);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
  }
});
