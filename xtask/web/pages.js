// Writes pages with the programs, and opens them in a browser.
//
// `cargo xtask ci page` sets two variables. PROGRAMS is a JSON object with the path of each program,
// and PAGE_BROWSER is `chromium` or `firefox`.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, delimiter, join } from "node:path";
import { after, afterEach } from "node:test";
import { pathToFileURL } from "node:url";
import { isDeepStrictEqual } from "node:util";
import puppeteer from "puppeteer-core";

/** A wait ends as soon as its event comes, so only a test that fails ever takes this long. */
const TIMEOUT = 120_000;

/** The path in the environment variable `setting`, or else the first of `commands` on the PATH. */
function locate(setting, commands) {
  const folders = process.env.PATH.split(delimiter);
  const paths = commands.flatMap((command) => folders.map((folder) => join(folder, command)));
  const path = process.env[setting] ?? paths.find(existsSync);
  assert(path, `put ${commands[0]} on the PATH, or give its path in ${setting}`);
  return path;
}

const BROWSERS = {
  chromium: () => ({
    executablePath: locate("CHROMIUM", ["chromium"]),
    args: [
      "--disable-gpu",
      "--disable-component-update",
      // Chromium refuses to start as root with its sandbox on.
      ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
    ],
  }),
  firefox: () => ({
    browser: "firefox",
    executablePath: locate("FIREFOX", ["firefox-esr", "firefox"]),
    extraPrefsFirefox: {
      // Back has to load the page again, because Puppeteer cannot follow a page out of the cache.
      "browser.sessionhistory.max_total_viewers": 0,
    },
  }),
};

const programs = JSON.parse(process.env.PROGRAMS);
const folder = mkdtempSync(join(tmpdir(), "pages-"));
const browser = await puppeteer.launch({
  ...BROWSERS[process.env.PAGE_BROWSER ?? "chromium"](),
  timeout: TIMEOUT,
});
/** All the tests share one tab, because a new tab takes longer than most tests do. */
export const page = await browser.newPage();
/** The messages, errors and requests of the open page. A page should cause none. */
const trouble = [];
let pagesWritten = 0;

page.setDefaultTimeout(TIMEOUT);
page.on("console", (message) => trouble.push(message.text()));
page.on("pageerror", (error) => trouble.push(error.message));
page.on("request", (request) => {
  if (!/^(file:.*\.(html|svg)(#.*)?|data:.*|about:blank)$/.test(request.url()))
    trouble.push(request.url());
});
await page.evaluateOnNewDocument(recordDrawnTexts);

afterEach(() => assert.deepEqual(trouble.splice(0), []));
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

/** Runs in the page. It keeps the texts that each canvas has drawn since it was last cleared. */
function recordDrawnTexts() {
  const pen = CanvasRenderingContext2D.prototype;
  const { clearRect, fillText } = pen;
  pen.clearRect = function (...args) {
    this.canvas.texts = [];
    clearRect.apply(this, args);
  };
  pen.fillText = function (text, x, y) {
    const { e, f } = this.getTransform();
    const size = Number(this.font.match(/([\d.]+)px/)[1]);
    this.canvas.texts.push({ text, x: x + e, y: y + f, size, isLabel: e !== 0 });
    fillText.call(this, text, x, y);
  };
}

/** The name of every input file. It looks like HTML, and the page has to show it as text. */
export const NAME = "<i>&amp;TITLE.in";

/** These select the panel of breadth-first search, and the panel beside it. */
export const [BFS, OTHER] = ["section:first-of-type", "section:last-of-type"];

export const LAPTOP = { width: 1366, height: 768 };
export const PHONE = { width: 390, height: 700 };
export const SMALL_PHONE = { width: 320, height: 568 };

/** What a problem's program prints when it is run with `args`. */
export const run = (problem, args) =>
  execFileSync(programs[problem], args.trim().split(" "), {
    cwd: folder,
    encoding: "utf8",
    stdio: "pipe",
    maxBuffer: 1e8,
  });

const samplePath = (problem) => new URL(`../../testdata/${problem}/sample.in`, import.meta.url);

export const sample = (problem) => readFileSync(samplePath(problem), "utf8");

/** Every program that has a sample and offers a page, so that a new problem is tested too. */
export const withPages = () =>
  Object.keys(programs).filter(
    (problem) => existsSync(samplePath(problem)) && run(problem, "show --help").includes(".html"),
  );

/** Saves `input`, in which `/` stands for a line break, and returns a name for its page. */
function prepare(input, ending) {
  writeFileSync(join(folder, NAME), input.replaceAll("/", "\n"));
  // Each page gets a new address, or the browser would restore the last page's scroll position.
  return join(folder, `${++pagesWritten}.${ending}`);
}

async function load(file, screen) {
  await page.mouse.move(0, 0);
  if (!isDeepStrictEqual(page.viewport(), screen)) await page.setViewport(screen);
  await page.goto(pathToFileURL(file).href);
}

/** Opens the page of `input`, and returns its size in bytes. */
export async function open(problem, input, { flags = "", screen = LAPTOP, ending = "html" } = {}) {
  const file = prepare(input, ending);
  run(problem, `show ${NAME} -o ${basename(file)} ${flags}`);
  await load(file, screen);
  return readFileSync(file).length;
}

export const openSample = (problem, options) => open(problem, sample(problem), options);

/** Opens the page of what `gen` prints with `args`. */
export const openGenerated = (problem, args, options) =>
  open(problem, run(problem, `gen ${args}`), options);

/** Opens the page that `stress` writes for a program that prints these `cells`, and a wrong answer. */
export async function openStudents(problem, input, cells) {
  const file = prepare(input, "html");
  const script = `printf 'at %s\\n' "$@" >&2; echo 99`;
  const args = ["stress", "--input", NAME, "-o", file, "--", "sh", "-c", script, "sh", ...cells];
  const { status, stdout } = spawnSync(programs[problem], args, { cwd: folder, encoding: "utf8" });
  assert.equal(status, 1);
  await load(file, LAPTOP);
  return stdout;
}

/** The text that a reader can see in each element that matches `selector`. */
export const texts = (selector) =>
  // biome-ignore lint/performance/useDomNodeTextContent: hidden text must be left out.
  page.evaluate((all) => [...document.querySelectorAll(all)].map((it) => it.innerText), selector);

export const text = async (selector) => (await texts(selector))[0];

/** Asserts that the first element that matches `selector` has this text, or fits this pattern. */
export async function says(selector, expected) {
  const check = expected instanceof RegExp ? assert.match : assert.equal;
  check(await text(selector), expected);
}

/** Where each element that matches `selector` is on the screen. */
export const boxes = (selector) =>
  page.$$eval(selector, (all) => all.map((it) => it.getBoundingClientRect().toJSON()));

/** The value of a menu or a slider. */
export const value = (selector) =>
  page.evaluate((one) => document.querySelector(one).value, selector);

export const isShown = (selector) =>
  page.evaluate(
    (one) => document.querySelector(one).checkVisibility({ visibilityProperty: true }),
    selector,
  );

/** Presses each key in turn. */
export async function press(...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** Presses Tab until the element that matches `selector` has the focus. */
export async function tabTo(selector) {
  for (let presses = 0; !(await page.$(`${selector}:focus`)); presses++) {
    assert(presses < 20, `Tab never reaches ${selector}`);
    await press("Tab");
  }
}

/** Drags the scrubber to `step`. */
export const seek = (step) =>
  page.evaluate((value) => {
    Object.assign(document.getElementById("scrubber"), { value }).dispatchEvent(new Event("input"));
  }, step);

/** Goes through all the steps, and returns the text of the element `selector` at each. */
export const atEveryStep = (selector) =>
  page.evaluate((one) => {
    const scrubber = document.getElementById("scrubber");
    return Array.from({ length: Number(scrubber.max) + 1 }, (_, value) => {
      Object.assign(scrubber, { value }).dispatchEvent(new Event("input"));
      return document.querySelector(one).textContent;
    });
  }, selector);

/** The texts on the canvas of panel 0 or 1, each with its place and its size. */
export const drawn = (panel) =>
  page.evaluate((index) => document.querySelectorAll("canvas")[index].texts, panel);

/** Those of the texts on a panel that are numbers in its cells. */
export const drawnNumbers = async (panel) =>
  (await drawn(panel)).filter(({ text, isLabel }) => !isLabel && /\d/.test(text));

/** The numbers in the cells of panel 0 or 1, in reading order. */
export const numbers = async (panel) =>
  (await drawnNumbers(panel))
    .sort((one, other) => one.y - other.y || one.x - other.x)
    .map(({ text }) => Number(text));

/** Changes the size of the window, and waits for the two frames in which the page follows. */
export async function resize(screen) {
  await page.setViewport(screen);
  await page.waitForFunction(
    ({ width, height }) => innerWidth === width && innerHeight === height,
    {},
    screen,
  );
  await page.evaluate(async () => {
    for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
  });
}
