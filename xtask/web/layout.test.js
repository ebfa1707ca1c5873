// Where things are on the screen, how large they are, and that they stay there.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PDFDocument } from "pdf-lib";
import {
  BFS,
  boxes,
  drawn,
  drawnNumbers,
  LAPTOP,
  NAME,
  OTHER,
  open,
  openGenerated,
  openSample,
  PHONE,
  page,
  press,
  resize,
  run,
  SMALL_PHONE,
  sample,
  says,
  seek,
  tabTo,
  text,
  texts,
} from "./pages.js";

/** A dungeon of the judge's largest size, whose route passes through every level. */
const largeDungeon = () => run("dungeon", "gen --size 30x30x30 --shape random --cases 1 --seed 4");

/** The heading of the level that is drawn large, and the side of its cells in pixels. */
async function largeLevel() {
  const labels = await drawn(0);
  const [column0, column10] = ["0", "10"].map((name) => labels.find(({ text }) => text === name));
  const headings = labels.map(({ text }) => text).filter((text) => text.startsWith("level"));
  return { headings, side: (column10.x - column0.x) / 10 };
}

test("a large dungeon shows one level large, which follows the route", async () => {
  await open("dungeon", largeDungeon());
  const { route } = JSON.parse(run("dungeon", `${NAME} --json`));
  const last = await page.$eval("#scrubber", ({ max }) => Number(max));
  await press("End");
  const atEnd = await largeLevel();
  assert.deepEqual(atEnd.headings, [`level ${route.at(-1)[0]}`]);
  assert(atEnd.side >= 11, `cells of ${atEnd.side} pixels`);
  assert.equal((await drawn(0)).filter(({ text }) => text === "E").length, 1);

  await resize({ ...LAPTOP, width: LAPTOP.width - 1 });
  assert.deepEqual(await largeLevel(), atEnd);
  // The last step reverses the route, and the one before it has read the route back to its start.
  for (const index of [0, 30, 60]) {
    await seek(last - 1 - index);
    assert.deepEqual((await largeLevel()).headings, [`level ${route[index][0]}`]);
  }

  const { x, y } = (await drawn(0)).findLast(({ text }) => text === "17");
  await page.click("canvas", { offset: { x: x + 15, y: y + 20 } });
  assert.deepEqual((await largeLevel()).headings, ["level 17"]);
});

test("a mouse at rest points into the level that is drawn", async () => {
  await open("dungeon", largeDungeon());
  await page.hover("canvas");
  await press("End");
  const { headings } = await largeLevel();
  assert.equal(`level ${(await text(".note")).match(/\d+/)}`, headings[0]);
});

test("on a phone, the notice is right under the menus", async () => {
  await openGenerated("dungeon", "--size 30 --shape open", { screen: PHONE });
  await page.select("#method", "backtrack");
  const [menus, notice] = await boxes(".choices, #notice");
  assert(notice.height > 0 && Math.abs(notice.top - menus.bottom) < 20);
});

test("the menu marks the levels of the route", async () => {
  await open("dungeon", "4 1 1/././S/E");
  assert.deepEqual(await texts("#level option"), ["Automatic", "0", "1", "2 ● route", "3 ● route"]);
});

/** Runs in the page. It shows some steps from first to last, and lists whatever moves or is cut. */
async function faultsWhilePlaying() {
  const faults = new Set();
  const note = (shifts) => shifts.map(({ value }) => faults.add(`a layout shift of ${value}`));
  const shifts = new PerformanceObserver((list) => note(list.getEntries()));
  const scrubber = document.getElementById("scrubber");
  const parts = [...document.querySelectorAll("canvas, section, footer, input, button, dd, #idea")];
  const place = (part) => {
    const { x, y } = part.getBoundingClientRect();
    return `${x} ${y}`;
  };
  const nextFrame = () => new Promise(requestAnimationFrame);
  await nextFrame().then(nextFrame);
  // Only Chromium measures layout shifts itself.
  if (PerformanceObserver.supportedEntryTypes.includes("layout-shift"))
    shifts.observe({ type: "layout-shift" });
  const places = parts.map(place);
  const last = Number(scrubber.max);
  const between = [0.2, 0.4, 0.6, 0.8].map((share) => share * last);
  for (const value of [1, 2, ...between, last - 1, last]) {
    Object.assign(scrubber, { value }).dispatchEvent(new Event("input"));
    await nextFrame().then(nextFrame);
    parts.forEach((part, index) => {
      if (place(part) !== places[index]) faults.add(`${part.localName} moves`);
    });
    for (const box of document.querySelectorAll(".sentence, .note")) {
      if (box.scrollHeight > box.clientHeight + 1) faults.add(`"${box.textContent}" is cut`);
    }
    const { scrollWidth, clientWidth } = document.documentElement;
    if (scrollWidth > clientWidth) faults.add("the page scrolls sideways");
  }
  note(shifts.takeRecords());
  return [...faults];
}

for (const [problem, input, screen] of [
  ["dungeon", largeDungeon, SMALL_PHONE],
  // This window is high enough to hold the whole page, since a shift counts only where it is seen.
  ["break-wall", sample, { ...SMALL_PHONE, height: 2000 }],
  ["labyrinth", sample, PHONE],
  ["rooms", sample, LAPTOP],
]) {
  test(`nothing moves while ${problem} plays at ${screen.width} pixels`, async () => {
    await open(problem, input(problem), { screen });
    assert.deepEqual(await page.evaluate(faultsWhilePlaying), []);
  });
}

test("a phone stays at the second panel when its height changes", async () => {
  await openSample("grid7", { screen: PHONE });
  const second = await page.$(OTHER);
  await second.evaluate((section) => scrollTo(0, section.offsetTop - 200));
  const before = await second.boundingBox();
  assert(before.y < 300);
  await resize({ ...PHONE, height: 640 });
  assert.deepEqual(await second.boundingBox(), before);
});

test("a phone's first screen has the question, the output and the route's moves", async () => {
  await openSample("labyrinth", { screen: PHONE });
  await press("End");
  const bottoms = (await boxes("#question, #output pre, .moves")).map(({ bottom }) => bottom);
  assert(bottoms.length === 3 && Math.max(...bottoms) <= PHONE.height, String(bottoms));
});

test("Shift+Tab does not leave a maze under the bar", async () => {
  await openSample("grid7", { screen: SMALL_PHONE });
  await tabTo(`${OTHER} canvas`);
  // The first maze is partly in view, which is when a browser does not scroll to it by itself.
  await page.$eval("canvas", (canvas) => scrollTo(0, canvas.offsetTop - 10));
  await page.keyboard.down("Shift");
  await tabTo(`${BFS} canvas`);
  await page.keyboard.up("Shift");
  const [bar, maze] = await boxes(".transport, canvas");
  assert(maze.top >= bar.bottom && maze.bottom <= SMALL_PHONE.height, JSON.stringify(maze));
});

test("Tab along the play bar leaves the page still", async () => {
  await openSample("grid7", { screen: SMALL_PHONE });
  await tabTo("#back");
  await page.evaluate(() => scrollTo(0, 600));
  for (const control of ["#play", "#forward", "#scrubber"]) {
    await tabTo(control);
    assert.equal(await page.evaluate(() => scrollY), 600, control);
  }
});

test("the note on a cell is in view while the keys point", async () => {
  const screen = { ...LAPTOP, height: 657 };
  await openSample("wall-maze", { screen });
  await tabTo("canvas");
  await press("ArrowUp", "ArrowRight");
  await says(".note", "(2,5): distance 2");
  const [note] = await boxes(".note");
  assert(note.bottom <= screen.height, String(note.y));
});

test("the output is seen to its end, however long the route is", async () => {
  const corridor = `1/1 90/S${".".repeat(88)}E`;
  for (const input of [sample("path-maze"), corridor]) {
    await open("path-maze", input);
    await press("End");
    assert(await page.$eval("#output pre", (box) => box.scrollHeight <= box.clientHeight + 1));
  }
  await says("#output pre", /^89\n\(0,0\) .*\) … \(.* \(0,89\)\n$/);
  await page.click("footer summary");
  await says("footer pre", run("path-maze", NAME));
});

test("a finger can hit every control on a phone", async () => {
  await openSample("dungeon", { screen: PHONE });
  // A checkbox is hit through its label.
  const tooSmall = await page.$$eval("button, select, [type=range], label, summary", (all) =>
    all
      .filter((it) => it.checkVisibility() && (it.offsetWidth < 44 || it.offsetHeight < 44))
      .map((it) => it.outerHTML),
  );
  assert.deepEqual(tooSmall, []);
});

for (const problem of ["labyrinth", "break-wall"]) {
  test(`the numbers of a 12×16 ${problem} are large enough to project`, async () => {
    await openGenerated(problem, "--size 12x16 --shape open", { flags: "--distances" });
    await press("End");
    const sizes = (await drawnNumbers(0)).map(({ size }) => size);
    assert(
      sizes.length > 20 && Math.min(...sizes) >= 15,
      `${sizes.length} numbers of ${sizes[0]} pixels`,
    );
  });
}

for (const [problem, size, flags] of [
  ["labyrinth", "20x10", "--unsolved"],
  ["labyrinth", "20x10", "--step 9"],
  ["break-wall", "40x60", "--unsolved --step 9"],
  ["dungeon", "9x9x4", "--unsolved"],
]) {
  test(`the ${size} ${problem} sheet ${flags} is printed on one page`, async () => {
    await openGenerated(problem, `--size ${size}`, { flags, ending: "svg" });
    const margin = { top: "0.5in", right: "0.5in", bottom: "0.5in", left: "0.5in" };
    for (const format of ["a4", "letter"]) {
      const pdf = await PDFDocument.load(await page.pdf({ format, margin }));
      assert.equal(pdf.getPageCount(), 1, format);
    }
  });
}
