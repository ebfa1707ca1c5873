// One search: its picture, its counts, and its queue or stack.

import { MazeCanvas } from "./canvas.js";
import { cellName, countOf, place } from "./maze.js";
import { wayTo } from "./replay.js";

/** More cells of a queue or stack than this never fit on its line. */
const LISTED = 16;
/** The least side of a cell, in pixels, that holds a number. */
export const NUMBERED_SIDE = 15;

export const METHODS = {
  bfs: { name: "Breadth-first search", rule: "Takes the cell that has waited longest." },
  dfs: {
    name: "Depth-first search",
    rule: "Goes on from the newest cell, and backs out of dead ends.",
  },
  backtrack: { name: "Backtracking", rule: "Depth-first, but goes on to look for shorter ways." },
};

/**
 * What both panels show.
 * @typedef {object} View
 * @property {number} step
 * @property {string} level "all", "follow", or a level's index.
 * @property {boolean} numbers
 * @property {number | null} pointed
 * @property {import("./replay.js").Replay} survey
 */

export class Panel {
  /**
   * @param {HTMLElement} section
   * @param {import("./maze.js").Maze} maze
   * @param {keyof METHODS} method
   * @param {import("./replay.js").Replay} replay
   * @param {number} levels How many levels it shows at once.
   */
  constructor(section, maze, method, replay, levels) {
    this.section = section;
    this.maze = maze;
    this.method = METHODS[method];
    this.replay = replay;
    this.deepest = replay.arrivals.reduce((most, { moves }) => Math.max(most, moves), 1);
    this.canvas = /** @type {HTMLCanvasElement} */ (this.part("canvas"));
    this.picture = new MazeCanvas(this.canvas, maze, levels);
    this.part("h2").textContent = this.method.name;
    this.part(".store-name").textContent = replay.hasQueue ? "In the queue" : "On the stack";
  }

  /** @param {string} selector */
  part(selector) {
    return /** @type {HTMLElement} */ (this.section.querySelector(selector));
  }

  /** @param {View} view */
  show(view) {
    const { maze, replay } = this;
    const { current, visits } = replay.frame(view.step);
    const waiting = replay.waiting(view.step);
    const isDone = view.step >= replay.steps;
    const way = this.describePointed(view);
    this.draw(view, waiting, way);

    const found = replay.route ? `Route: ${countOf(replay.route.length - 1, "move")}` : "No route";
    const result = `${found}, after ${countOf(visits, "visit")}.`;
    this.part(".result").textContent = isDone ? result : this.method.rule;
    this.part(".result").classList.toggle("done", isDone);
    this.part(".visited").textContent = String(visits);
    this.part(".waiting").textContent = String(waiting.length);
    this.part(".current").textContent = current ? cellName(maze, current.cell) : "–";
    this.part(".depth").textContent = current ? String(current.moves) : "–";
    /** @type {(textContent: string, className?: string) => HTMLElement} */
    const item = (textContent, className = "") =>
      Object.assign(document.createElement("li"), { textContent, className });
    this.part(".store").replaceChildren(
      item(replay.hasQueue ? "Queue, front first:" : "Stack, top first:", "note"),
      ...waiting.slice(0, LISTED).map((cell) => item(cellName(maze, cell))),
    );
  }

  /** Says what is known of the cell under the pointer, and returns the way to it.
   * @param {View} view */
  describePointed({ pointed, survey, step }) {
    const label = this.part(".pointer");
    if (pointed === null) {
      label.textContent = "Point at a cell for its distance and the way to it.";
      return [];
    }
    const shortest = survey.visitTo(pointed, Infinity);
    const own = this.replay.visitTo(pointed, step);
    let text = this.maze.cells[pointed] === "#" ? "a wall" : "cannot be reached";
    if (shortest) text = `distance ${shortest.moves}`;
    if (own && own.moves !== shortest?.moves) text += `, but reached here in ${own.moves} moves`;
    label.textContent = `${cellName(this.maze, pointed)}: ${text}`;
    return wayTo(own ?? shortest);
  }

  /**
   * @param {View} view
   * @param {number[]} waiting
   * @param {number[]} pointedWay
   */
  draw(view, waiting, pointedWay) {
    const { maze, replay, picture } = this;
    const { wall, floor, near, far } = picture.palette;
    const { current, visits } = replay.frame(view.step);
    const isDone = view.step >= replay.steps;
    if (view.level === "follow") picture.first = place(maze, current?.cell ?? maze.start).level;
    else if (view.level !== "all") picture.first = Number(view.level);

    for (let cell = 0; cell < maze.cells.length; cell++) {
      picture.fill(cell, maze.cells[cell] === "#" ? wall : floor);
    }
    const visited = replay.arrivals.slice(0, visits);
    for (const { cell, moves } of visited) picture.fill(cell, near, far, moves / this.deepest);
    for (const cell of waiting) picture.fill(cell, picture.palette.waiting);
    picture.drawFloor();

    if (isDone) picture.drawWay(replay.route ?? [], "route", 0.11);
    else picture.drawWay(wayTo(current), "faint", 0.05);
    picture.drawWay(pointedWay, "ink", 0.07, true);
    if (current && !isDone) picture.drawOutline(current.cell);
    for (const goal of maze.goals) picture.drawBadge(goal, "E");
    picture.drawBadge(maze.start, "S");
    if (view.numbers && picture.side >= NUMBERED_SIDE) {
      picture.drawNumbers(new Map(visited.map(({ cell, moves }) => [cell, moves])));
    }
  }
}
