// The page under the keyboard, the Back button and a phone's screen.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  open,
  openGenerated,
  PHONE,
  page,
  press,
  says,
  seek,
  tabTo,
  text,
  texts,
  value,
} from "./pages.js";

const THREE_CASES = ["3 1 2/S./../.E", "1 1 2/SE", "2 1 3/S../..E"].join("/");

const isTicked = () => page.$eval("#numbers", (box) => box.checked);

/** Changes the end of the address, as a link would, and waits until the page has heard of it. */
const goTo = (hash) =>
  page.evaluate(async (hash) => {
    location.hash = hash;
    await new Promise((done) => addEventListener("hashchange", done));
  }, hash);

test("after Back, the panels show what the menus say", async () => {
  await open("dungeon", THREE_CASES);
  await page.select("#case", "3");
  await page.select("#method", "backtrack");
  await page.goto("about:blank");
  await page.goBack();
  assert.equal(await value("#case"), "3");
  assert.equal(await value("#method"), "backtrack");
  assert.deepEqual(await texts("h2"), ["Breadth-first search", "Backtracking"]);
  assert.equal((await texts("#level option")).filter((name) => /^\d/.test(name)).length, 2);
  await press("End");
  await page.click("summary");
  await says(".route", /to \(1,0,2\)\.$/);
});

test("after a click on any control, Space plays and the arrows step", async () => {
  await openGenerated("path-maze", "--size 40 --shape open");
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
    await page.click(control);
    if (control === "#case") await press("Escape");
    const wasTicked = await isTicked();
    await press("Home", "ArrowRight");
    assert.match(await text("#position"), /^Step 1$/, control);
    await press(" ");
    assert.equal(await text("#play"), "Pause", control);
    assert.equal(await isTicked(), wasTicked, control);
    await press(" ");
    assert.equal(await text("#play"), "Play", control);
  }
});

test("the keyboard alone ticks a box, sees Play's focus, and points at a cell", async () => {
  await open("dungeon", "2 2 2/S./..//../.E");
  await tabTo("#numbers");
  await press(" ");
  assert(await isTicked());

  await tabTo("#play");
  const style = await page.$eval("#play", (play) => {
    const { outlineStyle, outlineOffset } = getComputedStyle(play);
    return [outlineStyle, outlineOffset];
  });
  assert.deepEqual(style, ["solid", "2px"]);

  await tabTo("canvas");
  await says(".note", "(0,0,0): minute 0");
  await press("ArrowDown", "ArrowDown", "ArrowRight", "PageUp");
  await says(".note", "(1,1,1): minute 3");
});

test("a queue that is cut ends in an ellipsis", async () => {
  await openGenerated("path-maze", "--size 40 --shape open", { screen: PHONE });
  await seek(500);
  assert.equal((await texts("section:first-child .store li")).at(-1), "…");
  // The browser adds one where the line overflows first.
  await seek(60);
  const line = await page.$(".store");
  const withEllipsis = await line.screenshot();
  await line.evaluate((store) => (store.style.textOverflow = "clip"));
  assert(Buffer.compare(withEllipsis, await line.screenshot()) !== 0);
});

test("a new address opens its case in a tab that already shows the page", async () => {
  await open("dungeon", THREE_CASES);
  await goTo("#3-backtrack");
  assert.deepEqual([await value("#case"), await value("#method")], ["3", "backtrack"]);
  assert.deepEqual(await texts("h2"), ["Breadth-first search", "Backtracking"]);
  await press("End");
  await says(".current", "(1,0,2)");
});

test("an address may name a case alone, and one that the page lacks is not passed over", async () => {
  await open("dungeon", THREE_CASES);
  await goTo("#2");
  assert.equal(await value("#case"), "2");
  await goTo("#9");
  await says("#notice", "This page has no case #9.");
});

test("the level and the speed stay as they were set", async () => {
  await open("dungeon", THREE_CASES);
  await page.select("#level", "1");
  await press("+", "+");
  await page.select("#method", "backtrack");
  await page.select("#case", "3");
  assert.deepEqual(
    [await value("#level"), await value("#speed"), await text("#rate")],
    ["1", "2", "×4"],
  );
  await page.select("#case", "2");
  assert.equal(await value("#level"), "auto", "case 2 has no level 1");
});

test("PgUp and PgDn change the level that is chosen", async () => {
  await open("dungeon", THREE_CASES);
  await page.select("#level", "1");
  await tabTo("canvas");
  await says(".note", "(1,0,0): minute 1");
  await press("PageUp");
  assert.deepEqual([await value("#level"), await text(".note")], ["2", "(2,0,0): minute 2"]);
  await press("PageDown", "PageDown");
  assert.deepEqual([await value("#level"), await text(".note")], ["0", "(0,0,0): minute 0"]);
});

test("the arrow keys point from one layer into the next", async () => {
  await open("break-wall", "1 3/010");
  await tabTo("canvas");
  await press("ArrowRight", "ArrowRight");
  await says(".note", "(0,2): cut off");
  await press("ArrowRight", "ArrowRight");
  await says(".note", "(0,1)*: wall, distance 2");
});

test("however fast the search plays, its route is read back slowly enough to watch", async () => {
  const rows = `S${".".repeat(60 * 60 - 2)}E`.match(/.{60}/g);
  await open("path-maze", `1/60 60/${rows.join("/")}`);
  // The test supplies the frames, a quarter of a second apart, so the machine's speed plays no part.
  const results = await page.evaluate(() => {
    let tick;
    let now = performance.now();
    window.requestAnimationFrame = (next) => {
      tick = next;
      return 1;
    };
    document.getElementById("play").click();
    return Array.from({ length: 100 }, () => {
      now += 250;
      tick(now);
      return document.querySelector(".result").textContent;
    });
  });
  const seconds = results.filter((result) => result === "Reading the route back").length / 4;
  assert(seconds >= 5 && seconds <= 7, `${seconds} seconds`);
});
