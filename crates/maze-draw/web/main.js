// The controls.

import { NUMBERED_SIDE, Panel } from "./panel.js";
import { Replay } from "./replay.js";

/** @type {(id: string) => HTMLInputElement & HTMLSelectElement & HTMLTemplateElement} */
const control = (id) => /** @type {never} */ (document.getElementById(id));

/** @type {{backtrack: boolean, numbers: boolean, cases: import("./maze.js").Maze[]}} */
const data = JSON.parse(control("data").textContent ?? "");
const prefersDark = matchMedia("(prefers-color-scheme: dark)");
/** How long a replay takes at the speed that it opens with. */
const SECONDS = 15;

let maze = data.cases[0];
/** @type {Panel[]} */
let panels = [];
/** @type {import("./panel.js").View} */
let view;
let lastStep = 0;
let animation = 0;

const rate = () => 2 ** Number(control("speed").value);

function render() {
  view.level = control("level").value;
  view.numbers = control("numbers").checked;
  control("scrubber").value = String(view.step);
  control("position").textContent = `Step ${view.step} of ${lastStep}`;
  control("rate").textContent = `${rate()}/s`;
  control("play").textContent = animation ? "Pause" : view.step < lastStep ? "Play" : "Replay";
  for (const panel of panels) panel.show(view);
}

/** Pauses at `step`. @param {number} step */
function seek(step) {
  cancelAnimationFrame(animation);
  animation = 0;
  view.step = Math.max(0, Math.min(lastStep, step));
  render();
}

function togglePlay() {
  if (animation) return seek(view.step);
  if (view.step === lastStep) view.step = 0;
  let [before, owed] = [performance.now(), 0];
  /** @param {number} now */
  const tick = (now) => {
    owed += (Math.max(0, Math.min(now - before, 250)) * rate()) / 1000;
    before = now;
    const steps = Math.floor(owed);
    if (view.step + steps >= lastStep) return seek(lastStep);
    animation = requestAnimationFrame(tick);
    view.step += steps;
    owed -= steps;
    if (steps > 0) render();
  };
  animation = requestAnimationFrame(tick);
  render();
}

/** Makes the panels anew, for the case, the method, the window's size and its colours. */
function layOut() {
  const second = control("method").value === "backtrack" ? "backtrack" : "dfs";
  const levels = control("level").value === "all" ? maze.levels : 1;
  const holder = control("panels");
  holder.replaceChildren(...[0, 1].map(() => control("panel").content.cloneNode(true)));
  panels = /** @type {const} */ (["bfs", second]).map((method, index) => {
    const section = /** @type {HTMLElement} */ (holder.children[index]);
    const panel = new Panel(
      section,
      maze,
      method,
      new Replay(maze, maze[method] ?? maze.dfs),
      levels,
    );
    /** @param {PointerEvent} event */
    const point = (event) => {
      const isGone = event.type === "pointerleave" && event.pointerType === "mouse";
      view.pointed = isGone ? null : panel.picture.cellAt(event.offsetX, event.offsetY);
      render();
    };
    panel.canvas.onpointermove = panel.canvas.onpointerdown = panel.canvas.onpointerleave = point;
    return panel;
  });
  control("numbers").disabled = panels[0].picture.side < NUMBERED_SIDE;
  lastStep = Math.max(...panels.map((panel) => panel.replay.steps));
  control("scrubber").max = String(lastStep);
  view.step = Math.min(view.step, lastStep);
  render();
}

function openCase() {
  maze = data.cases[control("case").selectedIndex];
  view = {
    step: 0,
    level: "all",
    numbers: false,
    pointed: null,
    survey: new Replay(maze, maze.survey),
  };
  control("level").replaceChildren(
    new Option("All", "all"),
    new Option("Follow the search", "follow"),
  );
  for (let level = 0; level < maze.levels; level++) {
    control("level").add(new Option(String(level + maze.origin), String(level)));
  }
  if (maze.levels > 64) control("level").value = "follow";
  control("level-choice").hidden = control("stairs").hidden = maze.levels === 1;
  control("names").textContent = `${maze.names} from ${maze.origin}`;
  const option = control("method").options[1];
  option.disabled = !maze.backtrack;
  option.text = maze.backtrack ? "Backtracking" : "Backtracking (too long here)";
  if (!maze.backtrack) control("method").value = "dfs";
  restart();
}

function restart() {
  layOut();
  control("speed").value = String(Math.max(2, Math.round(Math.log2(lastStep / SECONDS))));
  seek(0);
}

/** @param {number} change */
function changeSpeed(change) {
  control("speed").value = String(Number(control("speed").value) + change);
  render();
}

/** @type {Record<string, () => void>} */
const KEYS = {
  " ": togglePlay,
  ArrowLeft: () => seek(view.step - 1),
  ArrowRight: () => seek(view.step + 1),
  Home: () => seek(0),
  End: () => seek(lastStep),
  "+": () => changeSpeed(1),
  "=": () => changeSpeed(1),
  "-": () => changeSpeed(-1),
};

document.addEventListener("keydown", (event) => {
  // A control that has the focus keeps the keys that it uses itself.
  const owners = event.key === " " ? "button, select, [type=checkbox]" : "#speed";
  const isOwned =
    /** @type {Element} */ (event.target).matches(owners) && !"+=-".includes(event.key);
  if (!KEYS[event.key] || isOwned || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  KEYS[event.key]();
});
control("play").onclick = togglePlay;
control("back").onclick = KEYS.ArrowLeft;
control("forward").onclick = KEYS.ArrowRight;
control("scrubber").oninput = () => seek(Number(control("scrubber").value));
control("speed").oninput = control("numbers").onchange = render;
control("case").onchange = openCase;
control("method").onchange = restart;
control("level").onchange = window.onresize = prefersDark.onchange = layOut;
control("theme").onclick = () => {
  const { dataset } = document.documentElement;
  dataset.theme = (dataset.theme ? dataset.theme === "dark" : prefersDark.matches)
    ? "light"
    : "dark";
  layOut();
};

for (const { number, levels, rows, cols, names } of data.cases) {
  const size = (names.includes("level") ? [levels, rows, cols] : [rows, cols]).join("×");
  control("case").add(new Option(`${number}: ${size}`));
}
control("method").value = data.backtrack ? "backtrack" : "dfs";
control("numbers").checked = data.numbers;
openCase();
if (!matchMedia("(prefers-reduced-motion: reduce)").matches) togglePlay();
