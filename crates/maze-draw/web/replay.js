// A trace unpacked so that any step can be shown at once. Nothing here searches.

import { offsets } from "./maze.js";

/**
 * One arrival of a search at a cell.
 * @typedef {{cell: number, moves: number, parent: Arrival | null, step: number}} Arrival
 * @typedef {{current: Arrival | null, visits: number, arrivals: number}} Frame
 */

export class Replay {
  /**
   * @param {import("./maze.js").Maze} maze
   * @param {import("./maze.js").Trace} trace
   */
  constructor(maze, trace) {
    const offset = offsets(maze);
    this.hasQueue = trace.steps.includes(".");
    /** In order, with the step at which each is visited. @type {Arrival[]} */
    this.arrivals = [];
    /** The state after each step. @type {Frame[]} */
    this.frames = [{ current: null, visits: 0, arrivals: 0 }];
    let frame = this.frames[0];
    for (const code of trace.steps) {
      const { current, visits } = frame;
      if (code !== "." && code !== "-") {
        const cell = current ? current.cell + offset[code] : maze.start;
        const moves = current ? current.moves + 1 : 0;
        frame.arrivals = this.arrivals.push({ cell, moves, parent: current, step: Infinity });
        if (this.hasQueue) continue;
      }
      if (code === "-") {
        frame = { ...frame, current: current?.parent ?? null };
      } else {
        this.arrivals[visits].step = this.frames.length;
        frame = { ...frame, current: this.arrivals[visits], visits: visits + 1 };
      }
      this.frames.push(frame);
    }
    this.steps = this.frames.length - 1;

    /** @type {number[] | null} */
    this.route = trace.route === null ? null : [maze.start];
    for (const code of trace.route ?? "") {
      this.route?.push(this.route[this.route.length - 1] + offset[code]);
    }
  }

  /** @param {number} step */
  frame(step) {
    return this.frames[Math.min(step, this.steps)];
  }

  /** The queue from its front, or the stack from its top.
   * @param {number} step */
  waiting(step) {
    const { current, visits, arrivals } = this.frame(step);
    if (!this.hasQueue) return wayTo(current).reverse();
    return this.arrivals.slice(visits, arrivals).map((arrival) => arrival.cell);
  }

  /** The latest visit to `cell` so far.
   * @param {number} cell
   * @param {number} step */
  visitTo(cell, step) {
    return this.arrivals.findLast((arrival) => arrival.cell === cell && arrival.step <= step);
  }
}

/** The cells from the start.
 * @type {(arrival: Arrival | null | undefined) => number[]} */
export const wayTo = (arrival) => {
  const cells = [];
  for (let at = arrival; at; at = at.parent) cells.push(at.cell);
  return cells.reverse();
};
