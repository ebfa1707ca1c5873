// The page that replays a student's own search.

import assert from "node:assert/strict";
import { test } from "node:test";
import { atEveryStep, isShown, numbers, OTHER, openStudents, says, text, texts } from "./pages.js";

const OPEN_SQUARE = "3 3/111/111/111";

test("the replay ends at the wrong step, with the report's sentence", async () => {
  const report = await openStudents("corner-maze", OPEN_SQUARE, ["1 1", "1 2", "1 3", "2 1"]);
  assert.deepEqual(await texts("h2"), ["Breadth-first search", "Your search"]);
  const finding = await text("#verdict");
  assert.match(finding, /^Your search: At step 3 it takes up \(1,3\) before \(2,1\)/);
  assert(report.includes(finding.split(" Your lines")[0]), report);
  assert.deepEqual(await atEveryStep(`${OTHER} .sentence`), [
    "Your search has taken up no cell.",
    "Your search takes up (1,1).",
    "Your search takes up (1,2).",
    "Your search goes wrong here, at (1,3).",
  ]);
  assert.deepEqual(await numbers(1), [1, 2]);
  await says(".legend", /where your search goes wrong/);
  assert(!(await isShown("#method")));
});

test("a search that stops too soon has the cell that it misses marked", async () => {
  await openStudents("rooms", "1 3/.#.", ["0 0"]);
  await says(`${OTHER} .sentence`, "Your search goes wrong here, at (0,2).");
});

test("a right search is replayed to its end, and no cell is marked", async () => {
  await openStudents("break-wall", "1 3/010", ["0 0", "0 1", "0 2"]);
  await says("#verdict", /It is right.* what is counted or printed/);
  assert.deepEqual(await numbers(1), [1, 2, 3]);
  assert.doesNotMatch(await text("body"), /goes wrong/i);
});
