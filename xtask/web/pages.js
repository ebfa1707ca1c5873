// Writes pages with the programs that $PROGRAMS locates, and opens them in Chromium.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { after, afterEach } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const programs = JSON.parse(process.env.PROGRAMS);
const folder = mkdtempSync(join(tmpdir(), "pages-"));
const onPath = process.env.PATH.split(delimiter).map((place) => join(place, "chromium"));
const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
assert(executablePath, "put chromium on the PATH, or name it in CHROMIUM");
const browser = await chromium.launch({ executablePath });
/** Errors, messages and requests, of which a page should have none. */
const trouble = [];

afterEach(async () => {
  await Promise.all(browser.contexts().map((context) => context.close()));
  assert.deepEqual(trouble.splice(0), []);
});
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

/** The name of every input file. It has to come through as text. */
export const NAME = "<i>&amp;TITLE.in";

export const run = (problem, args) =>
  execFileSync(programs[problem], args.trim().split(" "), {
    cwd: folder,
    encoding: "utf8",
    stdio: "pipe",
    maxBuffer: 1e8,
  });

export const sample = (problem) =>
  readFileSync(new URL(`../../testdata/${problem}/sample.in`, import.meta.url), "utf8");

/** Runs in the page, and keeps each canvas's texts since it was last cleared. */
function recordTexts() {
  const pen = CanvasRenderingContext2D.prototype;
  const { clearRect, fillText } = pen;
  pen.clearRect = function (...args) {
    this.canvas.texts = [];
    clearRect.apply(this, args);
  };
  pen.fillText = function (text, x, y) {
    const { e, f } = this.getTransform();
    this.canvas.texts.push({ text, x: x + e, y: y + f, isLabel: e !== 0 });
    fillText.call(this, text, x, y);
  };
}

/** Opens the page of `input`, in which `/` stands for a line break. It waits for Play. */
export async function open(problem, input, { flags = "", ...options } = {}) {
  writeFileSync(join(folder, NAME), input.replaceAll("/", "\n"));
  run(problem, `show ${NAME} -o page.html ${flags}`);
  const page = await browser.newPage({ reducedMotion: "reduce", ...options });
  const url = pathToFileURL(join(folder, "page.html")).href;
  page.setDefaultTimeout(120_000);
  page.on("console", (message) => trouble.push(message.text()));
  page.on("pageerror", (error) => trouble.push(error.message));
  page.on("request", (request) => request.url().startsWith(url) || trouble.push(request.url()));
  await page.addInitScript(recordTexts);
  await page.goto(url);
  const texts = (selector) => page.locator(selector).allInnerTexts();
  const drawn = (panel) => page.$$eval("canvas", (all, index) => all[index].texts, panel);
  return {
    page,
    texts,
    drawn,
    bytes: readFileSync(join(folder, "page.html")).length,
    text: async (selector) => (await texts(selector))[0],
    seek: (step) => page.fill("#scrubber", String(step)),
    /** The numbers in a panel's cells, in reading order. */
    numbers: async (panel) =>
      (await drawn(panel))
        .filter(({ text, isLabel }) => !isLabel && /\d/.test(text))
        .sort((one, other) => one.y - other.y || one.x - other.x)
        .map(({ text }) => Number(text)),
    /** Gives the page the two frames in which it answers a new size. */
    resize: async (width, height) => {
      await page.setViewportSize({ width, height });
      await page.waitForFunction((high) => innerHeight === high, height);
      await page.evaluate(async () => {
        for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
      });
    },
  };
}
