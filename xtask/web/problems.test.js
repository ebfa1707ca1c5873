// The pages of problems that ask for more than the moves from one cell to another.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  atEveryStep,
  BFS,
  drawn,
  isShown,
  numbers,
  OTHER,
  open,
  openSample,
  page,
  press,
  says,
  seek,
  texts,
} from "./pages.js";

test("tomatoes ripen from every start, a ring a day", async () => {
  await open("tomatoes", "7 1/1 0 0 0 1 -1 0");
  assert.deepEqual(await texts(`${BFS} .store li`), ["(0,0) 0", "(0,4) 0"]);
  assert(!(await isShown("#method")));
  await press("End");
  assert.deepEqual(await numbers(0), [0, 1, 2, 1, 0]);
  await says(
    "#verdict",
    /^Depth-first .* Its depths go up to 4, although none of those cells needs more than 2 days/,
  );
});

test("a search that may break a wall queues a cell twice, and names the wall", async () => {
  await open("break-wall", "2 2/01/00");
  await seek(3);
  assert.deepEqual(await texts(`${BFS} .store li`), ["(1,1) 3", "(1,1)* 3", "(0,0)* 3"]);
  await says(".current", "(0,1)*");

  await openSample("break-wall");
  await press("End");
  await page.click("summary");
  await says(".route", /^From \(0,0\), 1 right to \(0,1\)\* \(this breaks a wall\), 2 right/);
});

test("lengths and letters are the problem's own", async () => {
  await open("corner-maze", "2 2/11/01", { flags: "--distances" });
  await press("End");
  await says("#verdict", /: 3 cells\./);
  assert.deepEqual(await numbers(0), [1, 2, 3]);

  await openSample("labyrinth");
  await says(".legend", /^A start\s+B end/);
  const letters = (await drawn(0)).map(({ text }) => text).filter((text) => /[A-Z]/.test(text));
  assert.deepEqual(letters, ["B", "A"]);
});

test("labyrinth reads its route back from B a move at a time, and then reverses it", async () => {
  await openSample("labyrinth");
  const lists = await atEveryStep(".store");
  const readBack = [
    "U",
    "UR",
    "URR",
    "URRR",
    "URRRR",
    "URRRRR",
    "URRRRRD",
    "URRRRRDD",
    "URRRRRDDL",
  ];
  assert.deepEqual(lists.slice(-10), [...readBack, "LDDRRRRRU"]);
  await seek(lists.indexOf("UR"));
  await says(".sentence", /^\(3,6\) remembers that it was reached from \(3,5\) by the move R/);
  assert.deepEqual(await numbers(0), [9, 7, 8]);
  assert(!(await isShown("#output pre")));
});

test("break-wall has a grid for each layer, side by side, and a move between them", async () => {
  await open("break-wall", "1 4/0010", { flags: "--distances" });
  const [before, after] = (await drawn(0)).filter(({ text }) => text.includes("broken"));
  assert.deepEqual([before.text, after.text], ["no wall broken", "* one wall broken"]);
  assert(before.y === after.y && before.x < after.x);
  await seek(2);
  await says(".sentence", /; the move to \(0,2\)\* breaks a wall\.$/);
  await press("End");
  // The first grid has the two cells before the wall. The second has all four, counted from the wall.
  assert.deepEqual(await numbers(0), [1, 2, 5, 4, 3, 4]);
  await says(".legend", /visited wall\s+wall in the queue.* a move that breaks a wall/s);
});

test("break-wall says why a cell is stuck, and why it is visited again", async () => {
  await open("break-wall", "4 6/010001/010101/000111/111100");
  await seek(22);
  await says(".sentence", /^\(1,4\)\* .*with one wall broken, it may not enter a wall/);
  await seek(27);
  await says(".sentence", /^\(1,4\) is visited again, because this way to it has no wall broken/);
});

test("a page states its order of neighbours, in the words of its question", async () => {
  await openSample("labyrinth");
  await says("#idea", /in this order: up, down, left, right\.$/);
  await openSample("dungeon");
  await says("#idea", /in this order: east, west, south, north, up, down\.$/);
  await press("End");
  await says(".result", "Route: 11 minutes (the shortest)");
});

test("corner-maze tells its cells from its moves", async () => {
  await openSample("corner-maze");
  await says(".sentence", /at distance 1, because the start counts as a cell too/);
  await press("End");
  await says(".sentence", /: 14 moves, and with the start that is 15 cells/);
});

test("a tomato that is never reached makes the result -1, and not a number of days", async () => {
  await open("tomatoes", "7 1/1 0 0 0 1 -1 0");
  await says(".sentence", /^The 2 cells marked ● all enter the queue.* before the first step/);
  await press("End");
  assert.deepEqual(await texts(".result"), ["The answer is -1", "Starts from one ● only"]);
  await says(".sentence", /never reached 1 cell \(×\), and the answer is -1\.$/);
  await says(".legend", /^ripe at first\s+no tomato.*never ripens/s);
});

test("rooms counts one more room at each new search, by either method", async () => {
  await open("rooms", "2 4/.#../.##.");
  const counts = async (panel) =>
    (await atEveryStep(`${panel} .result`)).map((it) => it[0]).join("");
  assert.equal(await counts(BFS), "11122222222");
  assert.equal(await counts(OTHER), "01111222222");
  for (const panel of [0, 1]) assert.deepEqual(await numbers(panel), [1, 2, 2, 1, 2]);
  await says("#verdict", /^Both searches find 2 rooms/);
  await seek(2);
  await says(".sentence", /the queue is now empty, so room 1 is full\.$/);
  await seek(3);
  await says(".sentence", /^\(0,2\) is not in any room yet.* goes up to 2\.$/);
});

for (const [problem, input, result] of [
  ["tomatoes", "2 2/0 0/0 0", "The answer is -1"],
  ["rooms", "1 2/##", "0 rooms"],
  ["break-wall", "1 1/0", "Route: 1 cell (the shortest)"],
  ["break-wall", "1 4/0110", "No route"],
  ["corner-maze", "2 2/01/11", "No route"],
]) {
  test(`${problem} ${input} has next to nothing to replay, and says so`, async () => {
    await open(problem, input);
    await page.hover("canvas");
    assert.doesNotMatch((await atEveryStep("main")).join(), /undefined|NaN/);
    await says(".result", result);
  });
}
