// The picture of one search at one step: which marks it has, and in which order they are drawn.

import { cellColours } from "./colours.js";
import { isWall } from "./maze.js";
import { Painter } from "./painter.js";
import { wayTo } from "./replay.js";

/**
 * @typedef {import("./replay.js").Arrival} Arrival
 * @typedef {import("./replay.js").Moment} Moment
 * @typedef {import("./panel.js").View} View
 */

/** A cell whose side has fewer pixels than this has no room for a cross, stripes or a dot. */
const MARKED_SIDE = 8;
/** A cell needs a side of this many pixels to hold a number together with an arrow or a badge. */
const ROOMY_SIDE = 20;

/** Gives the canvas the size of the layout, and clears it.
 * @type {(canvas: HTMLCanvasElement, layout: import("./layout.js").Layout) => CanvasRenderingContext2D} */
const cleanPen = (canvas, { width, height }) => {
  const across = Math.round(width * devicePixelRatio);
  const down = Math.round(height * devicePixelRatio);
  if (canvas.width !== across) canvas.width = across;
  if (canvas.height !== down) canvas.height = down;
  canvas.style.height = `${height}px`;
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
  pen.clearRect(0, 0, width, height);
  pen.textBaseline = "middle";
  pen.lineJoin = "round";
  return pen;
};

/** The number to print for each state. Unless all are asked for, breadth-first search numbers its
 * queue, its current cell and its route, and the other searches number nothing.
 * @type {(now: Moment, view: View) => Map<number, number>} */
const numbersToPrint = ({ replay, current, reached, waiting, route, isPastSearch }, view) => {
  /** @type {Arrival[]} */
  let numbered = [];
  if (view.hasAllNumbers) numbered = reached;
  else if (replay.hasQueue) numbered = isPastSearch ? route : waiting.concat(current ?? []);
  // Backtracking comes back to a cell only by a way that is no longer, so the last number is least.
  return new Map(numbered.map(({ state, number }) => [state, number]));
};

/** @type {(painter: Painter, numbers: Map<number, number>) => void} */
const drawEnds = (painter, numbers) => {
  const { maze } = painter;
  const goal = { letter: maze.terms.goalLetter, paper: "route", ink: "card" };
  const start = maze.hasDots
    ? { letter: "", paper: "route", ink: "route" }
    : { letter: maze.terms.startLetter, paper: "card", ink: "ink" };
  // A search starts in the first layer, but it may reach a goal in any.
  for (const layer of maze.layers.keys()) {
    for (const cell of maze.goals) {
      const state = layer * maze.cells.length + cell;
      painter.drawBadge(state, goal, numbers.has(state));
    }
  }
  if (maze.hasDots && painter.side < MARKED_SIDE) return;
  for (const state of maze.starts) painter.drawBadge(state, start, numbers.has(state));
};

/**
 * Draws the picture, and tells whether its cells are large enough for numbers.
 * @param {HTMLCanvasElement} canvas
 * @param {import("./layout.js").Layout} layout
 * @param {Moment} now
 * @param {View} view
 * @param {Arrival[]} pointedWay The way to the cell that is pointed at.
 */
export function drawPicture(canvas, layout, now, view, pointedWay) {
  const { replay, maze, current, reached, added, route, isPastSearch, isDone } = now;
  const { palette, pointed } = view;
  const { side } = layout.large;
  const way = isDone || isPastSearch ? [] : wayTo(current);
  const pen = cleanPen(canvas, layout);
  const colours = cellColours(now, palette, side < MARKED_SIDE);
  const painter = new Painter(pen, layout.large, palette, colours);

  const font = painter.fontFor(maze.isOrdered ? replay.deepest + maze.atStart : replay.rounds);
  const numbers = font ? numbersToPrint(now, view) : new Map();
  const ends = [...maze.starts, ...maze.goals];
  if (side < ROOMY_SIDE) for (const state of ends) numbers.delete(state);
  // The cross that marks a student's wrong step may be on a cell that has been visited.
  if (isDone) for (const state of replay.unreached) numbers.delete(state);

  painter.drawFloor();
  painter.drawAxes();
  if (side >= MARKED_SIDE) {
    const walls = reached.map(({ state }) => state).filter((state) => isWall(maze, state));
    painter.drawStripes(walls);
    if (isDone) painter.drawCrosses(replay.unreached);
  }
  const width = Math.max(2, side * 0.11);
  painter.drawWay(route, "route", width);
  painter.drawWay(way, "faint", width / 2);
  painter.drawWay(pointedWay, "ink", width * 0.7, [4, 3]);
  if (side >= ROOMY_SIDE && maze.hasGoal) {
    // The arrows lead back to the start until the route is reversed, and from then on along it.
    if (isDone) painter.drawArrows(route, "route", "forward");
    else if (replay.hasQueue) painter.drawArrows(reached, "ink", "back");
  }
  if (current && !isDone) painter.drawRing(current.state, "ink");
  if (pointed !== null) painter.drawRing(pointed, "route", [4, 3]);
  painter.drawNumbers(numbers, font);
  painter.drawCrossings([...way, ...(isDone ? [] : added), ...pointedWay], "ink");
  painter.drawCrossings(route.slice(1), "route");
  const taken = new Set([...ends, ...numbers.keys()]);
  painter.drawStairs(way, "faint", taken);
  painter.drawStairs(route, "route", taken);
  painter.drawStairs(pointedWay, "ink", taken);
  drawEnds(painter, numbers);

  if (layout.strip) {
    const small = new Painter(pen, layout.strip, palette, colours);
    small.drawFloor();
    small.drawWay(route, "route", Math.min(2, small.side));
    // A route that only passes up or down through a level has no line there, so it gets a spot.
    const onRoute = route.map(({ state }) => state);
    if (replay.hasQueue) small.drawSpots(onRoute, "route");
    small.drawStripLabels(layout.large);
  }
  return font > 0;
}
