// The page against the solver's own answers.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  isShown,
  NAME,
  openGenerated,
  openSample,
  page,
  press,
  run,
  says,
  seek,
  text,
  texts,
  value,
} from "./pages.js";

const written = (cell) => `(${cell.join(",")})`;

for (const [problem, shape] of [
  ["path-maze", "--cases 3 --size 9x14"],
  ["path-maze", "--size 100 --shape open"],
  ["wall-maze", "--cases 2 --shape winding"],
  ["dungeon", "--cases 2 --size 3x4x5 --shape winding"],
  ["dungeon", "--size 30 --shape blocked"],
  ["grid7", "--shape winding"],
  ["labyrinth", "--size 9x14 --shape winding"],
]) {
  test(`${problem} ${shape} replays what the solver did`, async () => {
    const bytes = await openGenerated(problem, shape);
    const [bfs, dfs] = ["bfs", "dfs"].map((method) =>
      run(problem, `${NAME} --json --cells visited --method ${method}`)
        .trim()
        .split("\n")
        .map(JSON.parse),
    );
    assert(bytes < 1e6);
    await says("h1", `${problem} · ${NAME}`);
    await says("#play", "Play");

    for (const [index, answer] of bfs.entries()) {
      await page.select("#case", String(index + 1));
      await page.click("#forward");
      assert.deepEqual(await texts(".current"), Array(2).fill(written(answer.visited[0])));
      const steps = Math.min(4, answer.visited.length);
      for (let step = 1; step <= steps; step++) await press("ArrowRight");
      await page.click("#back");
      await says(".current", written(answer.visited[steps - 1]));
      if (answer.visited.length > steps) {
        assert((await text(".store li")).startsWith(written(answer.visited[steps])));
      }

      await press("End");
      const answers = [answer, dfs[index]];
      assert.deepEqual(
        (await texts(".result")).map((result) => result.match(/\d+/)?.[0]),
        answers.map(({ moves }) => moves?.toString()),
      );
      assert.deepEqual(
        (await texts(".visited")).map(Number),
        answers.map(({ visited }) => visited.length),
      );

      await page.select("#method", "backtrack");
      await press("End");
      if (!(await isShown("#notice"))) {
        const [first, second] = await page.$$eval(".route", (all) =>
          all.map((it) => it.textContent),
        );
        assert.equal(second, first);
      }
      await page.select("#method", "dfs");
    }
    await page.click("#theme");
  });
}

test("it plays, pauses, and tells of the cell pointed at", async () => {
  // An open maze that starts at its top left.
  await openGenerated("path-maze", "--size 100 --shape open");
  assert.deepEqual([await text("#play"), await value("#scrubber")], ["Play", "0"]);
  await page.click("#play");
  await page.waitForFunction(() => Number(document.getElementById("scrubber").value) > 5);
  await press("Home");
  await says("#play", "Play");
  await page.hover("canvas");
  const [row, col, distance] = (await text(".note")).match(/\d+/g).map(Number);
  assert.equal(distance, row + col);
});

for (const [problem, method] of [
  ["grid7", "bfs"],
  ["grid7", "backtrack"],
  ["dungeon", "dfs"],
  ["tomatoes", "bfs"],
  ["rooms", "bfs"],
  ["break-wall", "bfs"],
  ["break-wall", "dfs"],
]) {
  test(`${problem}'s ${method} worksheet shows the same step as its page`, async () => {
    await openSample(problem);
    const flag = method === "bfs" ? "" : `--method ${method}`;
    if (flag) await page.select("#method", method);
    const items = `section:nth-of-type(${flag ? 2 : 1}) .store li`;
    const last = Number(run(problem, `show ${NAME} --step 0 ${flag}`).match(/step 0 of (\d+)/)[1]);
    for (let step = 0; step <= last; step += Math.ceil(last / 12)) {
      await seek(step);
      const sheet = run(problem, `show ${NAME} --case 1 --step ${step} ${flag}`);
      const listed = sheet.match(/\([\d,]+\)\*?=\d+/g) ?? [];
      const shown = (await texts(items)).filter((item) => item !== "…");
      const alike = shown.map((item) => item.replace(" ", "="));
      assert.deepEqual(listed.slice(0, 16), alike, `step ${step}`);
    }
  });
}
