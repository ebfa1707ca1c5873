// The colour of every cell at one step of a search.

import { isWall } from "./maze.js";

/** Where there are many searches, they take these colours in turn. */
const GROUP_COLOURS = [1, 2, 3, 4, 5, 6].map((number) => `group-${number}`);
const COLOUR_NAMES = "ink faint wall floor near far unreached waiting route card".split(" ");

/** The red, green and blue of each colour, by its name in page.css.
 * @typedef {Record<string, number[]>} Palette */

/** Asks the browser for the colours, since they depend on whether the page is light or dark.
 * @type {() => Palette} */
export const readPalette = () => {
  const probe = document.head.appendChild(document.createElement("meta"));
  const entries = [...COLOUR_NAMES, ...GROUP_COLOURS].map((name) => {
    probe.style.color = `var(--${name})`;
    return [name, (getComputedStyle(probe).color.match(/\d+/g) ?? []).map(Number)];
  });
  probe.remove();
  return Object.fromEntries(entries);
};

/** Four bytes for each state: red, green, blue and opacity.
 * @type {(now: import("./replay.js").Moment, palette: Palette, hasSmallCells: boolean) => Uint8ClampedArray} */
export const cellColours = ({ replay, maze, visited, waiting, isDone }, palette, hasSmallCells) => {
  const states = maze.layers.length * maze.cells.length;
  const bytes = new Uint8ClampedArray(4 * states).fill(255);
  /** Colours a state a `share` of the way from one colour to another.
   * @type {(state: number, from: string, to?: string, share?: number) => void} */
  const fill = (state, from, to = from, share = 0) => {
    for (let part = 0; part < 3; part++) {
      const first = palette[from][part];
      bytes[4 * state + part] = first + (palette[to][part] - first) * share;
    }
  };
  for (let state = 0; state < states; state++) fill(state, isWall(maze, state) ? "wall" : "floor");
  for (const { state, moves, round } of visited) {
    if (maze.isOrdered) fill(state, "near", "far", moves / (replay.deepest || 1));
    else fill(state, GROUP_COLOURS[(round - 1) % GROUP_COLOURS.length]);
  }
  // The stack of a finished search is its route, which has a line of its own.
  if (replay.hasQueue || !isDone) {
    for (const { state } of waiting) fill(state, "waiting");
  }
  // A small cell has no room for its cross, so it needs a stronger colour to be noticed.
  for (const state of isDone ? replay.unreached : []) {
    fill(state, "unreached", "route", hasSmallCells ? 0.5 : 0);
  }
  // Dots may be many, and in small cells a colour is clearer and far quicker to draw.
  if (hasSmallCells && maze.hasDots) for (const start of maze.starts) fill(start, "route");
  return bytes;
};
