// Where the script begins. It reads the data in the page, and connects the controls, the keyboard
// and the page's address to the two panels. Whenever anything changes, `render` draws all again.

import { readPalette } from "./colours.js";
import { fillInWords } from "./legend.js";
import { mazeOf, place, stateAt } from "./maze.js";
import { Panel } from "./panel.js";
import { Player } from "./player.js";
import { Replay } from "./replay.js";
import { StudentPanel, StudentReplay } from "./student.js";
import { verdict } from "./words.js";

/** @type {(id: string) => HTMLInputElement & HTMLSelectElement & HTMLTemplateElement} */
const byId = (id) => /** @type {never} */ (document.getElementById(id));

const caseMenu = byId("case");
const methodMenu = byId("method");
const levelMenu = byId("level");
const numbersBox = byId("numbers");
const speedSlider = byId("speed");
const scrubber = byId("scrubber");
const panelRow = byId("panels");
const verdictLine = byId("verdict");

/**
 * @typedef {object} Data
 * @property {boolean} backtrack Whether the page opens with backtracking.
 * @property {boolean} numbers Whether the page opens with numbers in the cells.
 * @property {number} mostSteps The most steps of backtracking that a page holds.
 * @property {import("./maze.js").Problem} problem
 * @property {import("./maze.js").Case[]} cases
 */

/** @type {Data} */
const data = JSON.parse(byId("data").textContent ?? "");
const mazes = data.cases.map((it) => mazeOf(data.problem, it));
const prefersDark = matchMedia("(prefers-color-scheme: dark)");
const isPhone = matchMedia("(max-width: 700px)");
/** About how many pixels of the window's height the texts and controls around a picture take. */
const AROUND_PICTURE = 400;
/** A picture may always be this high. With less, the numbers of 12 rows are too small to project. */
const LEAST_ROOM = 380;
/** If the layers side by side have more columns than this, each panel takes the whole width. */
const MOST_COLUMNS_BESIDE = 20;

const TOO_LONG = `Backtracking takes over ${data.mostSteps.toLocaleString("en")} steps on this maze, which is too many to replay. Depth-first search is shown instead.`;

const sections = [0, 1].map(() => {
  panelRow.append(byId("panel").content.cloneNode(true));
  return /** @type {HTMLElement} */ (panelRow.lastElementChild);
});
const player = new Player(render);

/** @type {Panel[]} */
let panels = [];
let palette = readPalette();
/** The state that the mouse or the keyboard points at. @type {number | null} */
let pointed = null;
/** Where the mouse is, while it is on the maze of a panel.
 * @type {{panel: number, x: number, y: number} | null} */
let mouse = null;
/** Whether the focus came by a click. If it did, the keys play the page and not that control. */
let isClicked = false;

function render() {
  const { step, lastStep, isPlaying, speed } = player;
  const bfs = panels[0].replay;
  const level = levelMenu.value === "auto" ? null : Number(levelMenu.value);
  // A phone's height changes as it scrolls, so there the pictures go by its width.
  const room = Math.max(LEAST_ROOM, isPhone.matches ? innerWidth : innerHeight - AROUND_PICTURE);
  scrubber.max = String(lastStep);
  scrubber.value = String(step);
  byId("position").textContent = `Step ${step}`;
  byId("position").style.width = `${5 + String(lastStep).length}ch`;
  byId("rate").textContent = speed < 1 ? `÷${1 / speed}` : `×${speed}`;
  byId("play").textContent = isPlaying ? "Pause" : step < lastStep ? "Play" : "Replay";
  byId("output").classList.toggle("pending", step < Math.min(bfs.steps, lastStep));
  verdictLine.classList.toggle("pending", step < lastStep);
  for (const panel of panels) panel.arrange(player, level, room);
  // Another level may have come under a mouse that has not moved.
  if (mouse) pointed = panels[mouse.panel].layout?.large.stateUnder(mouse.x, mouse.y) ?? null;
  const view = { isPlaying, hasAllNumbers: numbersBox.checked, pointed, palette };
  for (const panel of panels) panel.show(view, bfs.route);
}

/** @type {(maze: import("./maze.js").Maze, wantsBacktrack: boolean) => Replay} */
const secondSearch = (maze, wantsBacktrack) => {
  if (maze.student) return new StudentReplay(maze, maze.student);
  if (wantsBacktrack && maze.backtrack) return new Replay(maze, "backtrack", maze.backtrack);
  return new Replay(maze, "dfs", maze.dfs);
};

/** Shows the case and the method that the menus name, from the first step. */
function openCase() {
  const maze = mazes[caseMenu.selectedIndex];
  const bfs = new Replay(maze, "bfs", maze.bfs);
  const wantsBacktrack = maze.hasGoal && methodMenu.value === "backtrack";
  const survey = maze.survey ? new Replay(maze, "bfs", maze.survey) : bfs;
  const other = secondSearch(maze, wantsBacktrack);
  const SecondPanel = maze.student ? StudentPanel : Panel;
  panels = [new Panel(sections[0], bfs, survey), new SecondPanel(sections[1], other, survey)];
  pointed = null;
  mouse = null;

  const layers = maze.layers.length;
  panelRow.classList.toggle("stacked", layers > 1 && layers * maze.cols > MOST_COLUMNS_BESIDE);
  verdictLine.textContent = verdict(bfs, other);
  notify(wantsBacktrack && !maze.backtrack ? TOO_LONG : "");
  listLevels(bfs);
  fillInWords(bfs, survey);
  player.load(bfs, maze.student?.goesWrong ? other.steps : Math.max(bfs.steps, other.steps));
  if (maze.student) {
    // A student comes for the finding, so the page opens with that, above the mazes.
    panelRow.before(verdictLine);
    player.seek(player.lastStep);
  }
}

/** Fills the Level menu. The level that was chosen stays chosen, if this case has it.
 * @param {Replay} bfs */
function listLevels({ maze, route }) {
  const onRoute = new Set(route.map(({ state }) => place(maze, state).level));
  const chosen = levelMenu.value;
  const options = new DocumentFragment();
  options.append(new Option("Automatic", "auto"));
  for (let level = 0; level < maze.levels; level++) {
    const name = `${level + maze.origin}${onRoute.has(level) ? " ● route" : ""}`;
    options.append(new Option(name, String(level)));
  }
  levelMenu.replaceChildren(options);
  levelMenu.value = Number.parseInt(chosen, 10) < maze.levels ? chosen : "auto";
}

/** Shows a message under the menus, or none if it is empty.
 * @param {string} message */
function notify(message) {
  byId("notice").textContent = message;
  byId("notice").hidden = message === "";
}

/** Shows the case and the method that the address names, as in `#3` or `#3-dfs`. */
function openAddress() {
  const [, number, method] = location.hash.match(/^#(\d+)(?:-(dfs|backtrack))?$/) ?? [];
  const index = mazes.findIndex((it) => it.number === Number(number));
  caseMenu.selectedIndex = Math.max(0, index);
  methodMenu.value = method ?? (data.backtrack ? "backtrack" : "dfs");
  openCase();
  if (location.hash && index < 0) notify(`This page has no case ${location.hash}.`);
}

/** @param {number | null} state */
function point(state) {
  mouse = null;
  pointed = state;
  render();
}

/** Moves the pointer by some levels, rows and columns, and brings its level into view. A move off
 * the right or the left of a grid leads into the next or the previous layer.
 * @param {Panel} panel
 * @param {number[]} move */
function movePointer({ replay, layout, canvas }, [levels, rows, cols]) {
  const { maze } = replay;
  canvas.scrollIntoView({ block: "nearest" });
  const shown = [...(layout?.large.corners.keys() ?? [])];
  const at = place(maze, pointed ?? maze.starts[0] ?? 0);
  /** @type {(value: number, count: number) => number} */
  const within = (value, count) => Math.max(0, Math.min(count - 1, value));
  const level = within((shown.includes(at.grid) ? at.level : shown[0]) + levels, maze.levels);
  const across = within(at.layer * maze.cols + at.col + cols, maze.layers.length * maze.cols);
  const grid = Math.floor(across / maze.cols) * maze.levels + level;
  if (!shown.includes(grid)) levelMenu.value = String(level);
  point(stateAt(maze, grid, within(at.row + rows, maze.rows), across % maze.cols));
}

/** @param {number} change */
function changeSpeed(change) {
  speedSlider.value = String(Number(speedSlider.value) + change);
  player.speed = 2 ** Number(speedSlider.value);
  render();
}

function restyle() {
  palette = readPalette();
  render();
}

/** @type {Record<string, () => void>} */
const KEYS = {
  " ": () => player.toggle(),
  ArrowLeft: () => player.seek(player.step - 1),
  ArrowRight: () => player.seek(player.step + 1),
  Home: () => player.seek(0),
  End: () => player.seek(player.lastStep),
  "+": () => changeSpeed(1),
  "=": () => changeSpeed(1),
  "-": () => changeSpeed(-1),
};

/** The levels, rows and columns by which a key moves the pointer.
 * @type {Record<string, number[]>} */
const POINTER_KEYS = {
  ArrowUp: [0, -1, 0],
  ArrowDown: [0, 1, 0],
  ArrowLeft: [0, 0, -1],
  ArrowRight: [0, 0, 1],
  PageUp: [1, 0, 0],
  PageDown: [-1, 0, 0],
};

document.addEventListener("pointerdown", () => (isClicked = true), { capture: true });
document.addEventListener("keydown", (event) => {
  const { key } = event;
  const target = /** @type {Element} */ (event.target);
  if (key === "Tab") isClicked = false;
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  // Someone who came to a control by Tab needs that control's own keys to work it.
  const owners = key === " " ? "button, select, summary, [type=checkbox]" : "select, #speed";
  const isOwned = !isClicked && target.matches(owners) && !"+=-".includes(key);
  // The arrows step the page after a click on a maze, but PgUp and PgDn have no other use there.
  const stepsPage = isClicked && key.startsWith("Arrow");
  const panel = panels.find(({ canvas }) => canvas === target);
  if (panel && POINTER_KEYS[key] && !stepsPage) movePointer(panel, POINTER_KEYS[key]);
  else if (KEYS[key] && !isOwned) KEYS[key]();
  else return;
  event.preventDefault();
});

sections.forEach((section, index) => {
  const canvas = /** @type {HTMLCanvasElement} */ (section.querySelector("canvas"));
  canvas.onpointermove = canvas.onpointerdown = ({ offsetX, offsetY }) => {
    mouse = { panel: index, x: offsetX, y: offsetY };
    render();
  };
  canvas.onpointerleave = ({ pointerType }) => {
    if (pointerType === "mouse") point(null);
  };
  canvas.onclick = ({ offsetX, offsetY }) => {
    const { replay, layout } = panels[index];
    const state = layout?.strip?.stateUnder(offsetX, offsetY) ?? null;
    if (state !== null) levelMenu.value = String(place(replay.maze, state).level);
    render();
  };
  canvas.onfocus = () => {
    if (!isClicked) movePointer(panels[index], [0, 0, 0]);
  };
  canvas.onblur = () => {
    if (!isClicked) point(null);
  };
});

byId("play").onclick = KEYS[" "];
byId("back").onclick = KEYS.ArrowLeft;
byId("forward").onclick = KEYS.ArrowRight;
scrubber.oninput = () => player.seek(Number(scrubber.value));
speedSlider.oninput = () => changeSpeed(0);
numbersBox.onchange = levelMenu.onchange = window.onresize = render;
caseMenu.onchange = methodMenu.onchange = () => {
  // The address keeps the choice for the Back button, a reload or a link.
  history.replaceState(null, "", `#${caseMenu.value}-${methodMenu.value}`);
  openCase();
};
window.onhashchange = openAddress;
prefersDark.onchange = restyle;
byId("theme").onclick = () => {
  const { dataset } = document.documentElement;
  const isDark = dataset.theme ? dataset.theme === "dark" : prefersDark.matches;
  dataset.theme = isDark ? "light" : "dark";
  restyle();
};

// After Back, a browser would restore the controls without telling the script.
for (const input of document.querySelectorAll("input, select")) {
  input.setAttribute("autocomplete", "off");
}
for (const { number, levels, rows, cols, hasLevels } of mazes) {
  const size = hasLevels ? [levels, rows, cols] : [rows, cols];
  caseMenu.add(new Option(`${number}: ${size.join("×")}`, String(number)));
}
numbersBox.checked = data.numbers;
openAddress();
