// What the page teaches. The expected values are worked out from the small mazes here.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  atEveryStep,
  BFS,
  drawn,
  isShown,
  NAME,
  numbers,
  OTHER,
  open,
  openGenerated,
  openSample,
  page,
  press,
  run,
  says,
  seek,
  text,
  texts,
  withPages,
} from "./pages.js";

/** Depth-first search goes south first, comes back up the middle, and has made 6 moves at `E`. */
const SNAKE = "1/3 3/S.E/.../...";

test("it says whose route is shorter, and by how much", async () => {
  await open("path-maze", SNAKE);
  await press("End");
  await says("#verdict", /^Breadth.* shortest route: 2 moves\. Depth.* 4 moves longer/);
  const [bfs, dfs] = await texts(".result");
  assert.match(bfs, /2 moves \(the shortest\)/);
  assert.match(dfs, /6 moves \(4 too many\)/);
});

test("the only route is not called luck", async () => {
  await open("path-maze", "1/1 3/S.E");
  await press("End");
  await says("#verdict", /^Both find a shortest route here: 2 moves\./);
  assert.doesNotMatch(await text("body"), /luck/);
});

test("each queued cell has its distance, in the line and in the maze", async () => {
  await open("path-maze", SNAKE);
  await seek(2);
  assert.deepEqual(await texts("section:first-child .store li"), ["(0,1) 1", "(2,0) 2", "(1,1) 2"]);
  await says(".store-heading", "Queue, front first (cell and distance):");
  assert.deepEqual(await numbers(0), [1, 1, 2, 2]);
});

test("backtracking shows its best route so far, and whose visits are whose", async () => {
  await open("path-maze", SNAKE, { flags: "--method backtrack" });
  const results = await atEveryStep(`${OTHER} .result`);
  assert.deepEqual(results.slice(6, 8), ["No route yet", "Best so far: 6 moves"]);
  // Breadth-first search visits S, two cells at distance 1 and three at distance 2.
  await says(
    "#verdict",
    /Backtracking needs \d+ visits to be sure, and breadth-first search needs 6\.$/,
  );
  assert.doesNotMatch((await atEveryStep(`${OTHER} .sentence`)).join(), /round/i);
});

test("backtracking explains its rounds where it needs several", async () => {
  // The first round enters 64 cells and leaves them again.
  await open("path-maze", `1/1 70/S${".".repeat(68)}E`, { flags: "--method backtrack" });
  await seek(1);
  await says(`${OTHER} .sentence`, /^Backtracking works in rounds.* round 1 of 2/);
  await seek(129);
  await says(`${OTHER} .sentence`, /^The last round found no route.* round 2 of 2/);
});

test("the start's badge does not hide a change of level", async () => {
  await open("dungeon", "2 1 2/S#//.E");
  const start = (await drawn(1)).find(({ text }) => text === "S");
  const routePixels = () =>
    page.$eval(
      `${OTHER} canvas`,
      (canvas, { x, y }) => {
        const copy = new OffscreenCanvas(60, 60).getContext("2d");
        copy.drawImage(canvas, 30 - x, 30 - y);
        const { data } = copy.getImageData(0, 0, 60, 60);
        return data.filter(
          (red, at) => at % 4 === 0 && red > data[at + 2] + 150 && data[at + 1] < 99,
        ).length;
      },
      start,
    );
  assert.equal(await routePixels(), 0);
  await press("End");
  assert((await routePixels()) > 15);
});

test("depths are labelled as depths, and queued cells are numbered too", async () => {
  await open("path-maze", SNAKE, { flags: "--distances" });
  await seek(2);
  assert.deepEqual(await numbers(0), [0, 1, 1, 2, 2]);
  await press("End");
  assert.deepEqual(await numbers(1), [0, 5, 6, 1, 4, 2, 3]);
  const [bfs, dfs] = await texts(".note");
  assert.match(bfs, /^A number is the fewest moves/);
  assert.match(dfs, /^A number is a depth/);
});

test("what a large maze cannot have is given a reason", async () => {
  await openGenerated("dungeon", "--size 30 --shape open", {
    flags: "--distances --method backtrack",
  });
  assert(await isShown("#notice"));
  await says("#notice", /^Backtracking takes over 100,000 steps/);
  await says(".note", /too small here to hold numbers/);
});

test("the legend has every mark, and only those of the problem", async () => {
  await openSample("grid7");
  const legend = await text(".legend");
  for (const entry of [
    "S start",
    "E end",
    "way to the current cell",
    "way to the cell pointed at",
  ]) {
    assert(legend.includes(entry), entry);
  }
  assert.doesNotMatch(legend, /level|a move that|coloured|cut off/);
});

test("each step has a sentence that says what happened and why", async () => {
  // South comes before east, and the cell south of S is a dead end.
  await open("path-maze", "1/2 3/S.E/.##");
  assert.deepEqual((await atEveryStep(`${BFS} .sentence`)).slice(0, 5), [
    "(0,0) enters the queue at distance 0, because the search starts there.",
    "(0,0) has waited longest, so it leaves the queue, and its 2 new neighbours join at distance 1.",
    "(1,0) has waited longest, so it leaves the queue, but it has no new neighbour.",
    "(0,1) has waited longest, so it leaves the queue, and its new neighbour (0,2) joins at distance 2.",
    "E leaves the queue at distance 2, and every nearer cell has left before it, so no route can be shorter.",
  ]);
  assert.deepEqual((await atEveryStep(`${OTHER} .sentence`)).slice(1, 6), [
    "The stack was empty, so the search starts at (0,0).",
    "(1,0) is the first neighbour of (0,0) that is not visited yet, so it goes on the stack.",
    "(1,0) has no new neighbour, so it leaves the stack and the search goes back to (0,0).",
    "(0,1) is the first neighbour of (0,0) that is not visited yet, so it goes on the stack.",
    "The search has reached E, so its stack is a route of 2 moves, and it stops without looking for a shorter one.",
  ]);
});

for (const problem of withPages()) {
  test(`${problem}'s page has its name and its question, and ends with its output`, async () => {
    await openSample(problem);
    assert.equal(await page.title(), `${problem} · ${NAME}`);
    await says("#question", /^[A-Z].*\?/);
    let shown = "";
    for (const index of (await texts("#case option")).keys()) {
      await page.select("#case", String(index + 1));
      assert(!(await isShown("#output pre")));
      await press("End");
      shown += await text("#output pre");
    }
    assert.equal(shown, run(problem, NAME));
  });
}
